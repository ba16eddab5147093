// The front page's tickets back to unfinished games.

import { about, dismiss, h, icon, kindOf, t, unfinished } from "../kit.js";

/** @import { Unfinished } from "../table/unfinished.js" */

const MOST_OFFERED = 8;

/** @param {Unfinished} table */
function standing(table) {
  if (!table.started) return t("site.unfinished.waiting");
  const players = t("site.unfinished.players", { n: table.seats.length });
  return about(table.game).standing?.(table) ?? players;
}

/** @param {Unfinished} table */
function ticket(table) {
  const kind = kindOf(table);
  const game = about(kind).title?.(table) ?? t(`common.game.${kind}`);
  const remove = () => {
    dismiss(table.id);
    showUnfinished();
    document.querySelector("main")?.focus();
  };
  return h(
    "li",
    null,
    h(
      "a",
      { href: table.url },
      h("span", null, h("strong", null, game), " ", standing(table)),
      h("span", { class: "button small sea" }, t("site.unfinished.resume")),
    ),
    h(
      "button",
      {
        type: "button",
        class: "icon-button",
        "aria-label": t("site.unfinished.dismiss", { game }),
        onclick: remove,
      },
      icon("M7 7l10 10M17 7 7 17"),
    ),
  );
}

export function showUnfinished() {
  const tickets = unfinished().slice(0, MOST_OFFERED).map(ticket);
  const list = (/** @type {HTMLElement[]} */ items) =>
    h("ul", { class: "tickets", "aria-label": t("site.unfinished.title") }, items);
  // Only the newest is shown, so that the games' own buttons stay on a small screen.
  const [newest, ...older] = tickets;
  const open = document.querySelector(".older-tickets[open]") !== null;
  const summary = h("summary", null, t("site.unfinished.older", { n: older.length }));
  const folded = h("details", { class: "older-tickets", open }, summary, list(older));
  document
    .getElementById("unfinished")
    ?.replaceChildren(newest ? list([newest]) : "", older.length ? folded : "");
}
