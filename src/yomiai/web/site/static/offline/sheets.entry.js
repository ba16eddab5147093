// The sheets that keep the games on the phone, and move an iPhone's player to the home screen.

import {
  askKeeper,
  busyButton,
  copyFrom,
  device,
  draw,
  followKeeper,
  formatFile,
  h,
  inIPhoneTab,
  ledger,
  notes,
  page,
  sheet,
  staticUrl,
  t,
  wakeDevice,
  whyNotKept,
} from "#kit";
import { downloadBar, megabytes } from "./bar.js";

/** @import { Status } from "./keeper.js" */

/** @param {string} words */
const emblem = (words) =>
  h(
    "div",
    { class: "keep-emblem" },
    h("img", { src: staticUrl("icons/icon.svg"), alt: "", width: 64, height: 64 }),
    h("p", { role: "status" }, words),
  );

const homeScreenOffer = () =>
  inIPhoneTab() &&
  h(
    "div",
    { class: "keep-aside" },
    h("p", null, t("keep.home.offer")),
    h(
      "button",
      { type: "button", class: "button small", onclick: homeScreenSheet },
      t("keep.home.title"),
    ),
  );

export async function keepSheet() {
  if (document.querySelector(".keep")) return;
  const body = h("div", { class: "keep" });
  const bar = downloadBar();
  sheet({ title: t("keep.title"), body });
  // Fetched now, since without the copy it may be out of reach.
  const running = device();

  async function remove() {
    // First, or it might save its snapshot again. A script still on its way has no Python to end.
    running.then(({ end }) => end(), console.warn);
    show(await askKeeper("remove"));
  }

  /** @param {"status" | "keep"} wish */
  async function follow(wish) {
    const status = await followKeeper(wish, show);
    show(status);
    // So that the next page starts quickly.
    if (wish === "keep" && status?.kept) wakeDevice();
  }

  /** Each state has one main button, which takes over the focus from the last.
   * @param {string} look @param {string} label @param {() => Promise<unknown>} work */
  function action(look, label, work) {
    const button = busyButton(look, label, work);
    button.dataset.key = "action";
    return button;
  }

  /** @param {string} words */
  const failure = (words) => h("p", { class: "notice bad", role: "alert" }, words);

  /** @param {Status} status @returns {import("../ui/dom.js").Child[]} */
  function parts(status) {
    const { kept, loading, failed, loaded, total } = status;
    const size = megabytes(total);
    bar.update(t("keep.loading", { loaded: megabytes(loaded), size }), loaded / total);
    // A static site is its download, which the next page would only begin again.
    const removable = !page.static;
    if (loading && !kept) {
      const cancel = removable && action("quiet", t("keep.cancel"), remove);
      return [emblem(t("keep.meanwhile")), bar, cancel];
    }
    const label = failed ? t("keep.again") : t("keep.start", { size });
    const start = action("primary wide", label, () => follow("keep"));
    const why = failed && failure(whyNotKept(status));
    if (!kept) return [emblem(t("keep.pitch")), why, start, homeScreenOffer()];
    return [
      emblem(t(failed ? "keep.kept.outdated" : "keep.kept")),
      loading && bar,
      failed && [why, start],
      removable && action("wide", t("keep.remove"), remove),
      removable && h("p", { class: "muted" }, t("keep.remove.note")),
      homeScreenOffer(),
    ];
  }

  /** @param {Status | null} status */
  const show = (status) => draw(body, status ? parts(status) : failure(t("keep.failed.browser")));

  await follow("status");
}

export function homeScreenSheet() {
  if (document.querySelector(".keep-steps")) return;
  const text = formatFile([...ledger().entries.values()], notes());
  const box = h(
    "textarea",
    { readonly: true, rows: 1, "aria-label": t("common.share.text") },
    text,
  );
  const copy = { type: "button", class: "button primary wide", onclick: () => copyFrom(box) };
  const steps = h(
    "ol",
    { class: "keep-steps" },
    h("li", null, t("keep.home.copy"), box, h("button", copy, t("keep.home.copy.button"))),
    h("li", null, t("keep.home.add")),
    h("li", null, t("keep.home.paste")),
  );
  const body = h("div", { class: "keep" }, emblem(t("keep.home.offer")), steps);
  sheet({ title: t("keep.home.title"), body });
}
