// Short pointers for a first game, each shown when its subject first comes up.

import { announce, draw, h, setSetting, setting, t } from "#kit";
import { crate, iconOf, weight } from "../pieces/art.js";

/** @import { BellView, Effect } from "../types.js" */

const SWITCH = "bell_pointers";
const SEEN = "bell_pointers_seen";

/** @param {BellView} view @param {Effect} effect */
const atStake = (view, effect) => view.pile.some((place) => view.manifest[place].effect === effect);

/** @type {Effect[]} */
const EFFECTS = ["chain", "buoy", "chart", "harpoon"];

/** @type {{name: string, art: () => Node, text?: string, when: (view: BellView) => boolean}[]} most pressing first */
const POINTERS = [
  { name: "goal", art: () => weight(5), when: () => true },
  { name: "tower", art: () => crate({ points: 3 }), when: ({ pile }) => pile.length > 1 },
  {
    name: "empty",
    art: () => iconOf("bell"),
    when: ({ sides }) => sides.some((side) => side.empty_handed),
  },
  ...EFFECTS.map((effect) => ({
    name: effect,
    art: () => iconOf(effect),
    when: (/** @type {BellView} */ view) => atStake(view, effect),
  })),
  { name: "budget", art: () => crate({ points: 5 }), when: ({ turn }) => turn >= 1 && turn < 7 },
  {
    name: "bell",
    art: () => iconOf("bell"),
    when: ({ turn, legal }) => turn >= 2 && legal.some((play) => play.includes("+")),
  },
];

const pointersOn = () => setting(SWITCH) !== false;

/** @returns {string[]} */
const seen = () => (Array.isArray(setting(SEEN)) ? setting(SEEN) : []);

/** Switching them on brings back those already seen. @param {boolean} on */
function setPointers(on) {
  if (on) setSetting(SEEN, []);
  setSetting(SWITCH, on);
}

export class Pointers {
  element = h("div", { class: "pointers" });
  /** @type {string | undefined} */ #showing;
  #turn = -1;
  /** The turn in which one was dismissed; the next waits for another dive. */
  #quietIn = -1;
  #dismissed;

  /** @param {() => void} dismissed */
  constructor(dismissed) {
    this.#dismissed = dismissed;
  }

  /** @param {BellView | null} view null while the player has no choice to make */
  draw(view) {
    // From the second dive on, a pointer would cover what the rival says.
    const rivalSpeaks = view?.turn && view.seats.some(({ level }) => level === "rival");
    const due =
      view && !rivalSpeaks && !view.decided && pointersOn() && view.turn !== this.#quietIn
        ? POINTERS.find(({ name, when }) => !seen().includes(name) && when(view))
        : undefined;
    this.#showing = due?.name;
    this.#turn = view?.turn ?? -1;
    const text = due && t(`bell.pointer.${due.name}`);
    const off = this.#button("off", () => setPointers(false));
    const ok = this.#button("ok", () => {
      this.#quietIn = this.#turn;
      this.retire();
    });
    const card =
      due &&
      h("div", { class: "pointer card" }, due.art(), h("p", {}, text), h("div", {}, off, ok));
    if (draw(this.element, card) && text) announce(text);
  }

  /** @param {"off" | "ok"} name @param {() => void} act */
  #button(name, act) {
    const onclick = () => {
      act();
      this.#dismissed();
    };
    const button = { type: "button", class: `pointer-${name}`, onclick };
    return h("button", button, t(`bell.pointer.${name}`));
  }

  /** The pointer on show has done its work. */
  retire() {
    if (this.#showing) setSetting(SEEN, [...seen(), this.#showing]);
  }

  bringBack() {
    this.#quietIn = -1;
    setPointers(true);
  }
}
