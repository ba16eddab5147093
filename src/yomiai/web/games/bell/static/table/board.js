// The table's layout, and how a view is drawn on it. screen.js decides when.

import { draw, h, icon, isAway, t, thinkingBar } from "#kit";
import { manifestStrip } from "../pieces/manifest.js";
import { weightsOf } from "../plays.js";
import { part, placed, Sea } from "../sea/sea.js";
import { Crew, rackPicture } from "./crew.js";
import { diveLog } from "./log.js";

/** @import { Hand } from "./hand.js" */
/** @import { Scene } from "../sea/sea.js" */
/** @import { BellView } from "../types.js" */

/** @typedef {"choosing" | "sending" | "diving"} Phase */

/**
 * What a page may add to the table.
 * @typedef {object} Extras
 * @property {{name: string, portrait?: Node, habit?: string}} [opponent]
 * @property {(string | null)[]} [plan] a play pencilled under each cargo
 * @property {{element: HTMLElement, update: (view: BellView, phase: Phase, drop: (play: string) => void) => void}} [pilot]
 *   a control on the sea that is told of each new view and phase, and may drop for the player
 * @property {(view: BellView) => Node | null} [afterword] goes on the usual result card
 * @property {(view: BellView, names: string[]) => Node} [result] takes the place of the usual result card
 * @property {boolean} [unrecorded] whether the game is to stay out of the records
 */

/** @param {BellView} view @param {Hand} hand @returns {Scene} */
function sceneOf(view, { picked, play }) {
  const { manifest, seat, over } = view;
  const total = play && view.legal.includes(play) ? view.weights[play] : null;
  const sides = view.sides.map(({ chosen, chains, buoyed, empty_handed }, side) => {
    const bare = over || empty_handed;
    const weights = bare ? [] : side === seat && picked.length ? picked : chosen ? [null] : [];
    return {
      tackle: { weights, awaited: !bare && !weights.length, chains, buoys: buoyed },
      spent: view.dives.flatMap(({ plays }) => weightsOf(plays[side])),
      lifted: manifest.filter((cargo) => cargo.lifted_by === side),
    };
  });
  return {
    pile: view.pile.map((place) => manifest[place]),
    sides,
    aim: seat === null || total === null ? null : { side: seat, weight: total },
    winner: view.winner,
  };
}

/** @param {BellView} view @param {number} side */
function noteOn({ sides, over, online, thinking, seat, seats }, side) {
  // The name says "(CPU)" too, but a long one is cut short before that.
  if (seats[side].stand_in) return t("bell.note.stand_in");
  if (over) return "";
  if (sides[side].empty_handed) return t("bell.note.empty");
  if (side === seat || !(online || thinking || seat === null)) return "";
  if (sides[side].chosen) return t("bell.note.chosen");
  return t(isAway(seats[side]) ? "friends.seat.away" : "bell.note.choosing");
}

export class Board {
  sea = new Sea();
  status = h("p", { class: "status" });
  result = h("section", { class: "result", tabindex: -1, "aria-label": t("bell.result") });
  #crews = { near: new Crew(), far: new Crew() };
  #near = 0;
  #farRack = part("far-rack");
  #nearRack = part("near-rack");
  #count = part("dive-count");
  #mark = h("mark", { class: "stage-mark" });
  #manifest = part("manifest-slot");
  #log = part("log-slot");
  #thinking = thinkingBar();
  #notes = part("stage-notes sea-scale");
  #hand;
  #extras;

  /**
   * @param {{hand: Hand, cover: Node, pointers: Node, shortcut: Node, seal: Node}} parts
   * @param {Extras} extras
   * @param {() => void} openMenu
   */
  constructor({ hand, cover, pointers, shortcut, seal }, extras, openMenu) {
    this.#hand = hand;
    this.#extras = extras;
    const { near, far } = this.#crews;
    const { habit } = extras.opponent ?? {};
    const menu = h(
      "button",
      { type: "button", class: "icon-button", "aria-label": t("bell.menu"), onclick: openMenu },
      icon("M4 7h16M4 12h16M4 17h16"),
    );
    this.#notes.append(part("waiting", this.#thinking), pointers, shortcut);
    const top = part("stage-top", this.#count, seal);
    const logbook = { class: "logbook", tabindex: 0, "aria-label": t("bell.log") };
    this.element = h(
      "div",
      { class: "bell-table" },
      h("h1", { class: "visually-hidden" }, t("bell.name")),
      h(
        "div",
        { class: "far on-dark" },
        part("far-top", menu, far.element),
        this.#farRack,
        habit && h("p", { class: "habit" }, habit),
      ),
      part(
        "stage",
        this.sea.element,
        top,
        this.#mark,
        extras.pilot?.element ?? "",
        part("stage-layer", this.#notes),
      ),
      part("papers", h("h2", {}, t("bell.manifest")), this.#manifest),
      part("orders", this.status),
      part("near on-dark", near.element, this.#nearRack, hand.element),
      cover,
      part("afterword", this.result, h("section", logbook, h("h2", {}, t("bell.log")), this.#log)),
    );
  }

  /** @param {number} side */
  crewOf(side) {
    return side === this.#near ? this.#crews.near : this.#crews.far;
  }

  /** Puts whatever is under the cover out of reach. @param {"none" | "hand" | "all"} covered */
  shield(covered) {
    for (const area of this.element.querySelectorAll("div")) {
      if (area.parentElement === this.element) area.inert = covered === "all";
    }
    this.#hand.element.inert = covered !== "none";
  }

  /** Stops the status line from resizing the sea in the middle of a dive. @param {boolean} still */
  holdStill(still) {
    this.status.style.height = still ? `${this.status.offsetHeight}px` : "";
  }

  /** @param {BellView} view @param {string[]} names @param {Phase} phase */
  draw(view, names, phase) {
    const { sides, manifest, pile, seat, over, reading, practice } = view;
    const { opponent, plan } = this.#extras;
    const [near, far] = seat === 1 ? [1, 0] : [0, 1];
    this.#near = near;
    this.element.classList.toggle("is-diving", phase === "diving");
    this.element.classList.toggle("is-watched", seat === null);
    this.#hand.element.hidden = seat === null;
    this.#hand.draw(view, near, phase);
    this.sea.draw(sceneOf(view, this.#hand));
    placed(this.#notes, { count: pile.length });
    this.#thinking.update(phase === "diving" ? null : view.thinking);

    for (const side of [near, far]) {
      const portrait = view.seats[side].kind === "person" ? undefined : opponent?.portrait;
      const note = phase === "diving" ? "" : noteOn(view, side);
      const who = { side, name: names[side], score: view.scores[side], note, portrait };
      this.crewOf(side).draw(who, sides[side]);
    }
    draw(this.#farRack, rackPicture(sides[far].rack, names[far], reading));
    draw(this.#nearRack, seat === null && rackPicture(sides[near].rack, names[near]));
    const dive = Math.min(view.turn + 1, manifest.length);
    const mark = practice ? "practice" : !view.held.length && "watching";
    this.#mark.textContent = mark ? t(`bell.${mark}`) : "";
    const of = h("small", {}, `/${manifest.length}`);
    draw(this.#count, h("b", {}, t("bell.dive", { n: dive }), of));
    draw(this.#manifest, manifestStrip(manifest, { pile: over ? [] : pile, names, plan }));
    draw(this.#log, diveLog(view, names));
  }
}
