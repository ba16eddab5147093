// What a full memo comes to, if the captain drops as the player has pencilled.

import { errorText, h, Problem, request, t } from "#kit";
import { signed } from "../marks.js";
import { loadPlan } from "./plan.js";

/** @import { Puzzle } from "../types.js" */

export class MemoScore {
  element = h("p", { class: "memo-score", role: "status" });
  #record = "";
  #puzzle;

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.#puzzle = puzzle;
  }

  async draw() {
    const { you, captain, reckoned } = loadPlan(this.#puzzle);
    const dives = you.map((play, dive) => `${play}:${captain[dive]}`).join(" ");
    const full = reckoned && [...you, ...captain].every(Boolean);
    const record = full ? `${this.#puzzle.cargo} | ${dives}` : "";
    if (record === this.#record) return;
    this.#record = record;
    this.element.textContent = "";
    try {
      const text = record && (await scored(record));
      if (record === this.#record) this.element.textContent = text;
    } catch (error) {
      if (record !== this.#record) return;
      this.element.textContent = errorText(error);
      // So that the next drawing asks again.
      this.#record = "failed";
    }
  }
}

/** @param {string} record */
async function scored(record) {
  try {
    const [own, theirs] = (await request("POST", "/api/bell/standing", { body: { record } }))
      .scores;
    return t("daily.memo_score", { own, theirs, margin: signed(own - theirs) });
  } catch (error) {
    if (error instanceof Problem && error.status === 422) return t("daily.memo_illegal");
    throw error;
  }
}
