// A game's review, reopened from the records. Its table may be long gone.

import { draw, h, ledger, linkButton, t, url } from "#kit";
import { PIECES } from "../art.js";
import { nameIn, seatScores } from "../summary.js";
import { luckOrChoice } from "./luck.js";
import { panel } from "./panel.js";

const entry = ledger().entries.get(new URLSearchParams(location.search).get("game") ?? "");

/** @param {import("#site/records/ledger.js").Entry} entry */
function review(entry) {
  const players = (entry.scores ?? []).map((_, seat) => ({
    name: nameIn(entry, seat),
    piece: entry.played.pieces[seat] ?? PIECES[seat],
  }));
  return [panel("scores", seatScores(entry)), panel("luck", luckOrChoice(entry.played, players))];
}

draw(
  /** @type {HTMLElement} */ (document.querySelector(".result-story")),
  entry?.played ? review(entry) : h("p", { class: "notice" }, t("million.review.missing")),
  h(
    "div",
    { class: "buttons" },
    linkButton(t("common.new_game"), url("/million"), "primary"),
    linkButton(t("common.nav.records"), url("/records")),
  ),
);
