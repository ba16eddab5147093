// Each player's desk: piece, name, score, lap and rate, and how near the goal it is.

import { h, t, write } from "#kit";
import { art, pieceArt, tint } from "../art.js";
import { Odometer } from "../odometer.js";
import { brief } from "../words.js";

/** @import { Board, Player } from "../types.js" */

export class Podiums {
  /** @param {Player[]} players @param {number} goal */
  constructor(players, goal) {
    this.goal = goal;
    this.desks = players.map(({ piece, mine }) => {
      const [name, lap, score] = [h("bdi"), h("span", { class: "podium-lap" }), new Odometer()];
      const look = { class: `podium ${mine ? "mine" : ""}`, style: tint(piece) };
      const tag = h("span", { class: "podium-tag" });
      return {
        name,
        tag,
        lap,
        score,
        element: h("li", look, pieceArt(piece), name, tag, score.element, lap),
      };
    });
    this.element = h(
      "ol",
      { class: "podiums", "data-seats": players.length, "aria-label": t("million.players") },
      this.desks.map(({ element }) => element),
    );
  }

  /** @param {Player[]} players */
  showNames(players) {
    for (const [seat, { name, tag }] of this.desks.entries()) {
      write(name, players[seat].short);
      tag.textContent = players[seat].tag;
    }
  }

  /** Light the desk of whoever must act, who in a battle is often not the mover.
   * @param {number | null} actor */
  light(actor) {
    for (const [seat, { element }] of this.desks.entries()) {
      element.setAttribute("aria-current", String(seat === actor));
    }
  }

  /** @param {Board} board */
  showBoard({ laps, rates }) {
    for (const [seat, { lap }] of this.desks.entries()) {
      lap.replaceChildren(
        h("span", null, t("million.lap", { lap: laps[seat] })),
        h("span", { class: "visually-hidden" }, t("million.rate")),
        h("span", null, art("coin"), brief(rates[seat])),
      );
    }
  }

  /** @param {number[]} scores @param {import("../scenes/pace.js").Pace} [pace] */
  showScores(scores, pace) {
    for (const [seat, { score, element }] of this.desks.entries()) {
      if (score.value !== scores[seat]) pace?.pop(score.element, 1.25);
      score.show(scores[seat], pace);
      element.style.setProperty("--near", String(Math.max(0, scores[seat] / this.goal)));
    }
  }
}
