// The sheets that keep the games on the phone, and move an iPhone's player to the home screen.

import {
  askKeeper,
  busyButton,
  copyFrom,
  device,
  followKeeper,
  h,
  inIPhoneTab,
  ledger,
  notes,
  page,
  sheet,
  staticUrl,
  t,
  wakeDevice,
} from "#kit";
import { formatFile } from "../logbook/file.js";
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
  const body = h("div", { class: "keep", tabindex: -1 });
  const bar = downloadBar();
  sheet({ title: t("keep.title"), body });

  /** @param {import("../ui/dom.js").Child[]} children */
  function put(...children) {
    const focused = body.contains(document.activeElement);
    body.replaceChildren(...h("div", null, children).childNodes);
    if (focused) body.focus();
  }

  async function remove() {
    // First, or it might save its snapshot again. A script still on its way has no Python to end.
    running.then(({ end }) => end(), console.warn);
    show(await askKeeper("remove"));
  }
  // Fetched now, since without the copy it may be out of reach.
  const running = device();

  /** @param {Status} status */
  function showLoading({ loaded, total }) {
    const sizes = { loaded: megabytes(loaded), size: megabytes(total) };
    bar.update(t("keep.loading", sizes), loaded / total);
    if (bar.parentNode) return;
    put(
      emblem(t("keep.meanwhile")),
      bar,
      !page.static && busyButton("quiet", t("keep.cancel"), remove),
    );
  }

  /** @param {"status" | "keep"} wish */
  async function follow(wish) {
    const status = await followKeeper(wish, showLoading);
    show(status);
    // So that the next page starts quickly, and the first hard game at once.
    if (wish === "keep" && status?.kept) wakeDevice({ solving: true });
  }

  /** @param {Status | null} status */
  function show(status) {
    /** @param {string} why */
    const failure = (why) =>
      h("p", { class: "notice bad", role: "alert" }, t(`keep.failed.${why}`));
    if (!status) return put(failure("browser"));
    if (status.kept) {
      // A static site is its download, which the next page would only begin again.
      const removal = !page.static && [
        busyButton("wide", t("keep.remove"), remove),
        h("p", { class: "muted" }, t("keep.remove.note")),
      ];
      return put(emblem(t("keep.kept")), removal, homeScreenOffer());
    }
    const label = status.failed
      ? t("keep.again")
      : t("keep.start", { size: megabytes(status.total) });
    put(
      emblem(t("keep.pitch")),
      status.failed && failure(status.failed),
      busyButton("primary wide", label, () => follow("keep")),
      homeScreenOffer(),
    );
  }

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
