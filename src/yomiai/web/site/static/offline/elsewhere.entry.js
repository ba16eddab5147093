// Taking a player elsewhere with their records: out of a frame, or after a site has moved or ended.

import {
  askKeeper,
  BadFile,
  busyButton,
  frameCannotStore,
  h,
  inLanguage,
  livesOnDevice,
  onRecordsChange,
  page,
  parseFile,
  resumable,
  setSetting,
  setting,
  sheet,
  showNotice,
  t,
  toast,
  url,
} from "#kit";
import { addRecords, saveRecords } from "../logbook/moving.js";
import { hasRecords, parcel, unwrap } from "./parcel.js";

/** The choice of language is in the storage that is left behind. */
const front = `${url("/")}?lang=${page.lang}`;

/** A link to our own tab. It is made ahead, since Safari opens no tab after a wait.
 * @param {string} [look] */
export function ownTabLink(look) {
  const link = h("a", { class: look, href: front, target: "_blank" });
  async function pack() {
    link.textContent = t(hasRecords() ? "keep.own_tab.with_records" : "keep.own_tab");
    const fragment = await parcel();
    // A table that lives in this frame would not open there.
    const atTable = location.pathname.startsWith(`${page.root}/t/`);
    link.href = fragment || (atTable && page.static) ? front + fragment : inLanguage(page.lang);
  }
  onRecordsChange(pack);
  pack();
  return link;
}

/** A frame has storage of its own, or none, and most sites refuse to be opened in one. */
export function offerWayOut() {
  for (const link of document.querySelectorAll("a")) {
    if (link.origin !== location.origin) link.target = "_blank";
  }
  document.querySelector(".colophon nav")?.append(ownTabLink());
  if (!frameCannotStore() || setting("told.framed")) return;
  const onClose = () => setSetting("told.framed", true);
  showNotice(h("p", null, t("keep.framed"), " ", ownTabLink()), { look: "framed", onClose });
}

/** The host's redirect names the new address, which only a browser that follows it can learn. */
async function followSite() {
  const fragment = await parcel();
  await askKeeper("stepAside");
  // With the same query, a browser on the front page would only change its fragment.
  location.assign(`${front}&moved${fragment}`);
}

/** A table on the device is no record, and opens only at the address where it began. */
async function offerToFinishFirst() {
  const staying = resumable().filter(({ id }) => livesOnDevice(id));
  if (!staying.length) return followSite();
  const finish = h("a", { class: "button primary", href: staying[0].url }, t("keep.moved.finish"));
  sheet({
    title: t("keep.moved"),
    body: [
      h("p", null, t("keep.moved.unfinished", { n: staying.length })),
      h("div", { class: "buttons" }, finish, busyButton("", t("keep.moved.anyway"), followSite)),
    ],
  });
}

/** @param {"gone" | "moved"} why */
export function tellOfAbsence(why) {
  const save = () => {
    saveRecords();
    toast(t("keep.gone.saved"));
  };
  /** @type {(label: string, onclick: () => void) => Node} */
  const button = (label, onclick) =>
    h("button", { type: "button", class: "button small primary", onclick }, t(label));
  const go = hasRecords() ? "keep.moved.with_records" : "keep.moved.go";
  const action =
    why === "moved"
      ? busyButton("small primary", t(go), offerToFinishFirst)
      : hasRecords()
        ? button("keep.gone.save", save)
        : button("common.reload", () => location.assign(url("/")));
  showNotice([h("p", null, t(`keep.${why}`)), action], { look: "absent" });
}

/** @param {unknown} error */
function tellOfRefusal(error) {
  if (!(error instanceof BadFile)) throw error;
  showNotice(t(`keep.arrived.${error.code === "no_room" ? "no_room" : "bad"}`), { look: "bad" });
}

/** Add the records that a link has brought. @param {string} fragment */
export async function receive(fragment) {
  const file = await unwrap(fragment).then(parseFile).catch(tellOfRefusal);
  if (!file) return;
  const add = () => {
    try {
      const { games: n } = addRecords(file);
      toast(n ? t("keep.arrived", { n }) : t("keep.arrived.nothing_new"));
    } catch (error) {
      tellOfRefusal(error);
    }
  };
  // Anyone can make such a link, so it never mixes with a player's records unasked.
  if (!hasRecords()) return add();
  const onclick = () => {
    dialog.close();
    add();
  };
  const n = file.games.filter(({ scores }) => scores).length;
  const dialog = sheet({
    title: t("keep.arrived.title"),
    body: [
      h("p", null, t("keep.arrived.ask", { n })),
      h("button", { type: "button", class: "button primary wide", onclick }, t("keep.arrived.add")),
    ],
  });
}
