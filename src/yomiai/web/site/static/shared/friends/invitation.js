// Links out of a table: one that invites a friend, and one that carries a seat to another browser.

import { h, sheet, svg } from "../dom.js";
import { sharePanel } from "../share.js";
import { errorText, t } from "../strings.js";

/** @typedef {import("../table.js").Table} Table */
/** @typedef {{url: string, reach: "public" | "home" | "this-device", qr: {size: number, path: string}}} Invitation */

/** The link, its QR code and the ways to send it. @param {Table} table */
export function invitation(table) {
  const text = t("common.invite.text", { game: t(`common.game.${table.view.game}`) });
  return linkPanel(table, "", (url) => sharePanel({ text, url, ways: ["line", "share", "copy"] }));
}

/** Open a sheet with a private link to this browser's seat. @param {Table} table */
export function moveSeat(table) {
  return sheet({
    title: t("common.move.title"),
    body: [
      h("p", null, t("common.move.how")),
      h("p", { class: "notice" }, t("common.move.private")),
      linkPanel(table, "?move=true", (url) => sharePanel({ url, ways: ["copy"] })),
    ],
  });
}

/** A row for `settingsSheet`; nothing for a watcher. @param {Table} table */
export function moveSeatRow(table) {
  if (!table.view.held.length) return null;
  const open = { type: "button", class: "button small", onclick: () => moveSeat(table) };
  const words = h("span", null, t("common.move.title"), h("small", null, t("common.move.hint")));
  return h("div", { class: "setting" }, words, h("button", open, t("common.move.show")));
}

/** @param {Table} table @param {string} query @param {(url: string) => Node} ways */
function linkPanel(table, query, ways) {
  const panel = h("div", { class: "invitation" });
  table.ask("GET", `/invitation${query}`).then(
    (/** @type {Invitation} */ { url, reach, qr }) => {
      if (reach === "this-device") {
        const command = h("code", null, "yomiai serve --host 0.0.0.0");
        panel.append(h("p", { class: "notice bad" }, t("common.invite.this_device"), command));
      } else panel.append(qrCode(qr));
      panel.append(ways(url));
      if (reach === "home") panel.append(h("p", { class: "muted" }, t("common.invite.home")));
    },
    (problem) => panel.append(h("p", { class: "notice bad" }, errorText(problem))),
  );
  return panel;
}

/** @param {Invitation["qr"]} qr */
const qrCode = ({ size, path }) =>
  svg(
    "svg",
    {
      class: "qr",
      viewBox: `0 0 ${size} ${size}`,
      role: "img",
      "aria-label": t("common.invite.qr"),
    },
    svg("rect", { width: size, height: size, fill: "#fff" }),
    svg("path", { d: path, stroke: "#091a2b", "shape-rendering": "crispEdges" }),
  );
