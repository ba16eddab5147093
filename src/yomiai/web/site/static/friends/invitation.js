// Links out of a table: for a friend, for a watcher, and to carry a seat to another browser.

import { h } from "../ui/dom.js";
import { homeNote, invitationPath } from "../ui/home-network.js";
import { qrCode } from "../ui/qr.js";
import { sharePanel } from "../ui/share.js";
import { sheet } from "../ui/sheet.js";
import { errorText, t } from "../ui/strings.js";

/** @import { Table } from "../table/table.js" */
/** @typedef {{url: string, reach: "public" | "home" | "this-device", qr: {size: number, path: string}, homes: string[]}} Invitation */

/** The link, its QR code and the ways to send it. @param {Table} table */
export function invitation(table) {
  const text = t("common.invite.text", { game: t(`common.game.${table.view.game}`) });
  return linkPanel(table, {}, (url) => sharePanel({ text, url, ways: ["line", "share", "copy"] }));
}

/** Open a sheet with a private link to this browser's seat. @param {Table} table */
export function moveSeat(table) {
  return sheet({
    title: t("common.move.title"),
    body: [
      h("p", null, t("common.move.how")),
      h("p", { class: "notice" }, t("common.move.private")),
      linkPanel(table, { hand_over: "true" }, (url) => sharePanel({ url, ways: ["copy"] })),
    ],
  });
}

/** Open a sheet with a link that goes straight to watching. @param {Table} table */
export function inviteWatchers(table) {
  const text = t("friends.watch.text", { game: t(`common.game.${table.view.game}`) });
  const ways = (/** @type {string} */ url) =>
    sharePanel({ text, url, ways: ["line", "share", "copy"] });
  const body = [h("p", null, t("friends.watch.how")), linkPanel(table, { watch: "true" }, ways)];
  return sheet({ title: t("friends.watch.title"), body });
}

/** @param {Table} table @param {Record<string, string>} query @param {(url: string) => Node} ways */
function linkPanel(table, query, ways) {
  const panel = h("div", { class: "invitation" });
  const show = (/** @type {Invitation} */ link) => {
    if (link.reach === "this-device") {
      const command = h("code", null, "yomiai serve --host 0.0.0.0");
      panel.append(h("p", { class: "notice bad" }, t("common.invite.this_device"), command));
    } else panel.replaceChildren(qrCode(link.qr));
    panel.append(ways(link.url));
    if (link.reach === "home") panel.append(homeNote(link, ask));
  };
  function ask() {
    table
      .ask("GET", invitationPath(query))
      .then(show, (problem) => panel.append(h("p", { class: "notice bad" }, errorText(problem))));
  }
  ask();
  return panel;
}
