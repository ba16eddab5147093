// The front page's ticket back to an unfinished game.

import { about, dismiss, h, icon, kindOf, resumable, t } from "#kit";

/** @import { Unfinished } from "../table/unfinished.js" */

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

/** Only the newest is offered. Putting it away brings up the one before. */
export function showUnfinished() {
  const [newest] = resumable();
  const list = { class: "tickets", "aria-label": t("site.unfinished.title") };
  document
    .getElementById("unfinished")
    ?.replaceChildren(newest ? h("ul", list, ticket(newest)) : "");
}
