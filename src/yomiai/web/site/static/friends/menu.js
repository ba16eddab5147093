// What a player can do about their place at a table: share it, move it, leave it or resign.

import { button, h } from "../ui/dom.js";
import { url } from "../ui/page.js";
import { sheet } from "../ui/sheet.js";
import { t } from "../ui/strings.js";
import { inviteWatchers, moveSeat } from "./invitation.js";
import { busyButton, ownerName } from "./parts.js";

/** @import { Table } from "../table/table.js" */

/** Buttons for a game's settings sheet, and what happens to an empty chair. @param {Table} table */
export function tableActions(table) {
  const { seats, held, over, may_free, tournament } = table.view;
  const playing = held.length > 0 && !over && !seats[held[0]].resigned;
  /** @param {string} label @param {(table: Table) => unknown} act */
  const action = (label, act) => {
    const onclick = () => {
      panel.closest("dialog")?.close();
      act(table);
    };
    return button(label, onclick, "small");
  };
  const freeable = may_free.filter((seat) => !held.includes(seat));
  const buttons = [
    !tournament && action(t("friends.watch.title"), inviteWatchers),
    playing && !tournament && action(t("common.move.title"), moveSeat),
    freeable.map((seat) => action(freeLabel(table, seat), () => free(table, seat))),
    playing &&
      (may_free.includes(held[0])
        ? action(t("friends.leave.do"), leave)
        : action(t("friends.resign.do"), resign)),
  ];
  const panel = h(
    "div",
    { class: "table-actions" },
    h("div", { class: "buttons" }, buttons),
    playing && h("p", { class: "muted" }, t("friends.stand_in_rule")),
  );
  return panel;
}

/** @param {Table} table @param {number} seat */
export const freeLabel = (table, seat) =>
  t("friends.free.title", { name: ownerName(table.view, seat) });

/** @param {Table} table @param {number} seat */
export function free(table, seat) {
  const work = () => table.send("DELETE", `/seats/${seat}`);
  confirm(freeLabel(table, seat), t("friends.free.text"), t("friends.free.do"), work);
}

/** @param {Table} table */
export function leave(table) {
  confirm(t("friends.leave.title"), t("friends.leave.text"), t("friends.leave.do"), async () => {
    const left = await table.leave();
    if (left) location.replace(url(`/${table.view.game}`));
    return left;
  });
}

/** @param {Table} table */
function resign(table) {
  const { seats, held } = table.view;
  const rest = seats.filter(({ resigned }, seat) => !resigned && !held.includes(seat));
  const text = t(rest.length > 1 ? "friends.resign.plays_on" : "friends.resign.ends");
  confirm(t("friends.resign.title"), text, t("friends.resign.do"), () =>
    table.send("POST", "/resign"),
  );
}

/** After a refusal the sheet stays open, since the reason is shown inside it.
 * @param {string} title @param {string} text @param {string} label
 * @param {() => Promise<boolean>} work false if refused */
function confirm(title, text, label, work) {
  const close = () => dialog.close();
  const buttons = [
    button(t("friends.cancel"), close),
    busyButton("primary", label, () => work().then((done) => done && close())),
  ];
  const dialog = sheet({
    title,
    body: [h("p", null, text), h("div", { class: "buttons" }, buttons)],
  });
}
