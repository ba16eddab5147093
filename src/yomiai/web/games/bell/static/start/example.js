// The dive on the start screen.

import { calm } from "#kit";
import { DiveScene } from "../sea/dive.js";
import { Sea } from "../sea/sea.js";
import { beats, Tempo } from "../sea/tempo.js";

/** @import { Dive } from "../types.js" */

/** @type {Dive} */
const EXAMPLE = {
  dive: 1,
  plays: ["7", "4"],
  weights: [7, 4],
  chains: [0, 0],
  buoys: [0, 0],
  added: [0, 0],
  taken: [0, 0],
  harpoons: [false, false],
  collision: false,
  pile: [0],
  points: 5,
  lifted_by: 0,
  reader: null,
  shown: null,
  opened: [null, null],
};

/** One dive, shown once, says what the game is. @param {Element} place */
export function showExample(place) {
  const sea = new Sea();
  /** @param {boolean} after */
  const draw = (after) =>
    sea.draw({
      pile: [after ? { points: 3, effect: "chart" } : { points: 5 }],
      sides: [7, 4].map((n, side) => ({
        tackle: { weights: [side ? null : after ? 2 : n], chains: 0, buoys: 0 },
        spent: after ? [n] : [],
        lifted: after && !side ? [{ points: 5 }] : [],
      })),
    });
  place.replaceChildren(sea.element);
  draw(false);
  if (calm()) return;
  const quiet = () => {};
  const cues = { revealed: quiet, decided: quiet, scored: quiet, finished: () => draw(true) };
  const ms = beats(EXAMPLE, { decided: false, fast: false, last: false });
  setTimeout(() => {
    if (sea.element.isConnected) new DiveScene(sea, EXAMPLE, new Tempo(false), ms, {}).play(cues);
  }, 900);
}
