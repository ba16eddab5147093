// What the front page adds to its HTML: unfinished games.

import { h, icon } from "../shared/dom.js";
import { about, kindOf } from "../shared/games.js";
import { t } from "../shared/strings.js";
import { dismiss, unfinished } from "../shared/unfinished.js";

/** @import { Unfinished } from "../shared/unfinished.js" */

const MOST_OFFERED = 3;

/** @param {Unfinished} table */
function standing(table) {
  if (!table.started) return t("site.unfinished.waiting");
  const players = t("site.unfinished.players", { n: table.seats.length });
  return about(table.game).standing?.(table) ?? players;
}

/** @param {Unfinished} table */
function ticket(table) {
  const game = t(`common.game.${kindOf(table)}`);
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

function showUnfinished() {
  const tickets = unfinished().slice(0, MOST_OFFERED).map(ticket);
  const list = h("ul", { class: "tickets", "aria-label": t("site.unfinished.title") }, tickets);
  document.getElementById("unfinished")?.replaceChildren(tickets.length ? list : "");
}

showUnfinished();
// The Back button can bring this page back as it was before a game.
addEventListener("pageshow", (event) => event.persisted && showUnfinished());
