// Links out of a table: for a friend, for a watcher, and to carry a seat to another browser.

import { h } from "../ui/dom.js";
import { draw } from "../ui/draw.js";
import { homeNote, invitationPath } from "../ui/home-network.js";
import { qrCode } from "../ui/qr.js";
import { sharePanel } from "../ui/share.js";
import { sheet } from "../ui/sheet.js";
import { errorText, t } from "../ui/strings.js";

/** @import { Table } from "../table/table.js" */
/** @typedef {{url: string, reach: "public" | "home" | "this-device", qr: {size: number, path: string}, homes: string[]}} Invitation */

/** The ways to send a link under these words. @param {Table} table @param {string} key */
const sending = (table, key) => (/** @type {string} */ url) => {
  const text = t(key, { game: t(`common.game.${table.view.game}`) });
  return sharePanel({ text, url, ways: ["line", "share", "copy"] });
};

/** The link, its QR code and the ways to send it. @param {Table} table */
export function invitation(table) {
  return linkPanel(table, {}, sending(table, "common.invite.text"));
}

/** Open a sheet that sends a friend word that it is their turn. @param {Table} table @param {string} name */
export function tellTurn(table, name) {
  const ways = sending(table, "friends.tell.text");
  const body = [
    linkPanel(table, {}, ways, { qr: false }),
    h("p", { class: "muted lobby-aside" }, t("friends.tell.how")),
  ];
  return sheet({ title: t("friends.tell.title", { name }), body });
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
  const ways = sending(table, "friends.watch.text");
  const body = [h("p", null, t("friends.watch.how")), linkPanel(table, { watch: "true" }, ways)];
  return sheet({ title: t("friends.watch.title"), body });
}

/** @param {Table} table @param {Record<string, string>} query @param {(url: string) => Node} ways */
function linkPanel(table, query, ways, { qr = true } = {}) {
  const panel = h("div", { class: qr ? "invitation with-qr" : "invitation" });
  const show = (/** @type {Invitation} */ link) =>
    draw(
      panel,
      link.reach === "this-device" ? shutIn() : qr && qrCode(link.qr),
      ways(link.url),
      link.reach === "home" && homeNote(link, ask),
    );
  function ask() {
    table
      .ask("GET", invitationPath(query))
      .then(show, (problem) => draw(panel, h("p", { class: "notice bad" }, errorText(problem))));
  }
  ask();
  return panel;
}

/** Says that a link works on this machine alone, and what to do about it. */
export function shutIn() {
  const command = h("code", null, "yomiai serve --host 0.0.0.0");
  return h("p", { class: "notice bad reach" }, t("common.invite.this_device"), " ", command);
}
