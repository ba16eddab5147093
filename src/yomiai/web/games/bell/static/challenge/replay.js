// The game that a reply carries, played out on the usual screen for the friend who sealed its line.

import { button, h, t } from "#kit";
import { outcome } from "../result/result.js";
import { playTable } from "../table/screen.js";
import { scoreboard } from "./score.js";

/** @import { Table } from "#site/table/table.js" */
/** @import { BellView } from "../types.js" */
/** @import { Letter } from "./letter.js" */

/** Long enough to see the next cargo, and the two weights that hang over it. */
const PAUSE_MS = 900;

/** As much of a `Table` as the screen needs to show a game that nobody can move in. */
class Recording {
  id = "recording";
  #views;
  #next = 1;

  /** @param {BellView[]} views one before each dive, and one at the end */
  constructor(views) {
    this.#views = views;
    this.view = views[0];
    this.skipping = new AbortController();
  }

  /** @param {(view: BellView, events: [], hurry: AbortSignal) => unknown} draw */
  async follow(draw) {
    const { signal } = this.skipping;
    await draw(this.view, [], signal);
    while (!this.view.over) {
      if (!signal.aborted) await new Promise((done) => setTimeout(done, PAUSE_MS));
      this.view = this.#views[signal.aborted ? this.#views.length - 1 : this.#next++];
      await draw(this.view, [], signal);
    }
  }
}

/** @param {Letter} letter @param {BellView} view the game's part, which has no seats */
const seated = (letter, view) => ({
  ...view,
  challenge: letter,
  turn: view.dives.length,
  held: [0],
  absent: [],
  waiting_for: [],
  seats: [{ kind: "person" }, { kind: "challenger" }],
  sides: view.sides.map((side) => ({ ...side, chosen: !view.over })),
});

/**
 * @param {Letter} letter @param {HTMLElement} container
 * @param {() => Node} onward the button under the result
 */
export function replay(letter, container, onward) {
  const views = (letter.answered ?? []).map((view) => seated(letter, view));
  const recording = new Recording(/** @type {any} */ (views));
  const skip = button(
    t("bell.challenge.to_result"),
    () => recording.skipping.abort(),
    "small pilot",
  );
  playTable(/** @type {Table} */ (/** @type {unknown} */ (recording)), container, {
    unrecorded: true,
    pilot: { element: skip, update: ({ over }) => skip.toggleAttribute("hidden", over) },
    result: (view, names) =>
      h(
        "div",
        null,
        outcome(view, names),
        scoreboard(letter.score),
        h("div", { class: "result-actions" }, onward()),
      ),
  });
}
