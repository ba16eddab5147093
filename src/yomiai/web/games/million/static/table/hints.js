// A newcomer's hints: each is shown once, above the board, so that it never hides the dice.

import { announce, crossButton, h, setSetting, setting, t } from "#kit";
import { pieceArt } from "../art.js";
import { brief } from "../words.js";

/** @import { Player, View } from "../types.js" */

const SEEN = "million.hints";

/** @returns {string[]} */
const seen = () => (Array.isArray(setting(SEEN)) ? setting(SEEN) : []);

/** The hints that suit the choice on offer, most wanted first. @param {View} view */
function suiting({ phase, battle, laps, mover, rates, next_rates }) {
  if (battle?.final) return ["final"];
  // House rules can have rates that never rise.
  const rising = laps[mover] > 1 && next_rates[mover] > rates[mover];
  if (phase === "move") return rising ? ["move", "rate"] : ["move"];
  return ["defend", "attack", "call", "answer"].filter((name) => name === phase);
}

export class Hints {
  element = h("div", { class: "hint", hidden: true });
  #showing = "";

  /** @param {View} view @param {Player[]} players */
  show(view, players) {
    const name = view.legal.length && suiting(view).find((each) => !seen().includes(each));
    this.element.hidden = !name;
    if (!name || name === this.#showing) return;
    this.#showing = name;
    const text = t(`million.hint.${name}`, { goal: brief(view.rules.goal) });
    this.element.replaceChildren(
      pieceArt(players[view.actor ?? 0].piece),
      h("p", null, text),
      crossButton(t("common.close"), () => this.done()),
    );
    announce(text);
  }

  /** A hint counts as read once the player has acted on it or closed it. */
  done() {
    const name = this.#showing;
    this.#showing = "";
    this.element.hidden = true;
    if (name) setSetting(SEEN, [...seen(), name]);
  }
}
