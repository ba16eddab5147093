// One dive, beat by beat: sink, reveal, collide, haul, and the next crate coming down.

import { h, t } from "#kit";
import { weight } from "../pieces/art.js";
import { weightsOf } from "../plays.js";
import { sumTerms } from "../words.js";
import { Flourish } from "./flourish.js";
import { spear } from "./scenery.js";
import { atDepth, DEEPEST, heapSlot, load, part } from "./sea.js";
import { sounds } from "./sounds.js";

/** @import { Point } from "./flourish.js" */
/** @import { Sea } from "./sea.js" */
/** @import { beats, Tempo } from "./tempo.js" */
/** @import { Dive } from "../types.js" */

/**
 * The rest of the screen is told of each thing only when the sea shows it.
 * @typedef {object} Cues
 * @property {() => void} revealed the numbers show
 * @property {() => void} decided it is plain who lifts the pile, if anyone does
 * @property {(side: number) => void} scored one more point is aboard
 * @property {() => void} finished the sea should now be drawn as the dive has left it
 */

const SIDES = [0, 1];
/** How far below the derrick a weight's ring hangs, and a weight's height, in the sea's units. */
const REST = 5;
const HEIGHT = 12.6;

/** A line's end: how far it is paid out, and its swing. @param {number} length @param {number} [angle] */
const pose = (length, angle = 0) => ({ transform: `rotate(${angle}rad) translateY(${length}px)` });
const POP = [{ transform: "scale(0.3)" }, { transform: "scale(1.2)" }, { transform: "scale(1)" }];

export class DiveScene {
  /**
   * @param {Sea} sea
   * @param {Dive} dive
   * @param {Tempo} tempo
   * @param {ReturnType<typeof beats>} ms
   * @param {Partial<typeof sounds>} [audible]
   */
  constructor(sea, dive, tempo, ms, audible = sounds) {
    this.audible = audible;
    this.sea = sea;
    this.dive = dive;
    this.tempo = tempo;
    this.ms = ms;
    this.frame = sea.element.getBoundingClientRect();
    this.tips = sea.berths.map((berth) => this.#middle(berth.rig));
    this.unit = this.#probe(part("sea-unit")).height / 100;
    this.surface = this.#probe(atDepth(part("sea-probe"), -1)).y;
    this.sand = this.#probe(atDepth(part("sea-probe"), DEEPEST)).y;
    this.feet = dive.weights.map((depth) => this.#probe(atDepth(part("sea-probe"), depth ?? 0)).y);
    this.rest = REST * this.unit;
    /** How far each line is paid out at the bottom of the dive. A bare one just dips. */
    this.lengths = SIDES.map((side) => {
      const height = dive.weights[side] === null ? 0 : HEIGHT * this.unit;
      return this.feet[side] - height - this.tips[side].y;
    });
    this.flourish = new Flourish(sea.spray, tempo, this.unit);
  }

  /** @param {Cues} cues */
  async play(cues) {
    const { dive, tempo } = this;
    await this.#ready();
    await this.#sink();
    cues.revealed();

    await this.#reveal();
    if (dive.collision) await this.#clang();
    if (dive.harpoons.includes(true)) await this.#spear();
    cues.decided();
    // With nothing moving, the numbers stay where they can be read until the dive is over.
    if (!tempo.calm) this.#release();
    if (dive.lifted_by === null) await tempo.hold(this.ms.release);
    else await this.#haul(dive.lifted_by, cues.scored);
    tempo.halt();
    this.sea.tidy();
    cues.finished();
    if (this.ms.lower) await this.#lower();
  }

  /** @param {Element} element */
  #middle(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2 - this.frame.x, y: y + height / 2 - this.frame.y, width, height };
  }

  /** Asks the style sheet where something would be. @param {HTMLElement} element */
  #probe(element, parent = this.sea.spray) {
    parent.append(element);
    const middle = this.#middle(element);
    element.remove();
    return middle;
  }

  /** @param {keyof typeof sounds} name @param {number} [ms] from now */
  #sound(name, ms = 0) {
    if (!this.tempo.skipped) this.audible[name]?.(ms / 1000);
  }

  /** @param {number} side @returns {Point} the middle of a weight where it has stopped */
  #stopped(side) {
    return { x: this.tips[side].x, y: this.feet[side] - (HEIGHT * this.unit) / 2 };
  }

  async #ready() {
    const { dive, unit } = this;
    for (const [side, berth] of this.sea.berths.entries()) {
      const weights = weightsOf(dive.plays[side]).map(() => null);
      const tackle = { weights, chains: dive.chains[side], buoys: dive.buoys[1 - side] };
      berth.load.replaceChildren(...load(tackle));
      const heave = [pose(this.rest), pose(this.rest - 2 * unit), pose(this.rest)];
      for (const end of [berth.rope, berth.load]) this.tempo.move(end, heave, this.ms.ready);
      if (weights.length < 2) continue;
      const { x, y } = this.tips[side];
      this.flourish.ring({ x: x + (side ? 15 : -15) * unit, y: y + 5 * unit }, this.ms.ready);
      this.#sound("bell");
    }
    await this.tempo.hold(this.ms.ready);
  }

  async #sink() {
    const { dive, tempo, flourish, rest } = this;
    const speed = (Math.max(...this.lengths) - rest) / this.ms.sink;
    for (const [side, berth] of this.sea.berths.entries()) {
      const [length, depth, { x }] = [this.lengths[side], dive.weights[side], this.tips[side]];
      const ms = (length - rest) / speed;
      // A buoy tugs its weight back up; anything else only gives a little on its line.
      const give = this.unit * (dive.buoys[1 - side] ? 3 : 0.8);
      const total = ms + this.ms.suspense;
      const frames = [
        pose(rest),
        { ...pose(length), offset: ms / total, easing: "ease-out" },
        { ...pose(length + give), offset: (ms + this.ms.suspense / 3) / total, easing: "ease" },
        pose(length),
      ];
      for (const end of [berth.rope, berth.load]) {
        tempo.move(end, frames, total, { easing: "linear" });
      }
      if (depth === null) continue;
      flourish.splash({ x, y: this.surface }, (2 * this.unit) / speed);
      flourish.bubbles({ x, y: this.surface + 8 * this.unit }, this.feet[side], ms);
      this.#sound(depth >= DEEPEST ? "thud" : "stop", ms);
      if (depth < DEEPEST) continue;
      const landing = ms - (this.feet[side] - this.sand) / speed;
      flourish.sand({ x, y: this.sand }, landing);
      if (depth === DEEPEST) continue;
      const pit = atDepth(part(`sea-pit side-${side}`), depth);
      berth.heap.append(pit);
      const dug = [{ transform: "scaleY(0)" }, { transform: "scaleY(1)" }];
      tempo.move(pit, dug, ms - landing, { delay: landing, easing: "linear" });
    }
    if (dive.weights.some((depth) => depth !== null)) this.#sound("splash");
    await tempo.hold(this.ms.sink + this.ms.suspense);
  }

  async #reveal() {
    const { dive, tempo } = this;
    for (const [side, berth] of this.sea.berths.entries()) {
      const numbers = weightsOf(dive.plays[side]);
      for (const [nth, lead] of [...berth.load.querySelectorAll(".sea-lead")].entries()) {
        const stamped = weight(numbers[nth]);
        lead.replaceChildren(stamped);
        tempo.move(stamped, [{ transform: "scaleX(0.1)" }, ...POP.slice(1)], this.ms.reveal / 3);
      }
      const depth = dive.weights[side];
      const heavier = !dive.collision && dive.lifted_by === side;
      if (heavier) {
        const halo = part("sea-halo");
        berth.load.prepend(halo);
        tempo.move(halo, POP, this.ms.reveal / 2);
      }
      const terms = sumTerms(dive.plays[side], dive.added[side], dive.taken[side]);
      // A single weight with no effect needs no sum: its own number shows.
      if (terms.join() === `${depth}`) continue;
      const sum = [...terms.map((term) => h("span", {}, term, " ")), h("b", {}, `= ${depth}`)];
      const tag = part(`sea-tag side-${side}`, ...(depth === null ? [t("bell.empty_hand")] : sum));
      tag.classList.toggle("is-heavier", heavier);
      tag.classList.toggle("is-pair", numbers.length > 1);
      const { x, y } = this.#stopped(side);
      const inView = Math.min(y, this.frame.height - 11 * this.unit);
      tempo.move(this.flourish.put(tag, { x, y: inView }), POP, this.ms.reveal / 3);
    }
    this.#sound("reveal");
    await tempo.hold(this.ms.reveal);
  }

  async #clang() {
    const { ms, unit } = this;
    const x = (this.tips[0].x + this.tips[1].x) / 2;
    for (const [side, berth] of this.sea.berths.entries()) {
      const length = this.lengths[side];
      const gap = Math.abs(x - this.tips[side].x) - 4.5 * unit;
      const angle = Math.atan(gap / (length + (HEIGHT * unit) / 2)) * (side ? 1 : -1);
      const frames = [
        { ...pose(length), easing: "ease-in" },
        { ...pose(length, angle), easing: "ease-out", offset: 0.25 },
        { ...pose(length, -angle / 3), easing: "ease-in-out", offset: 0.6 },
        { ...pose(length, angle / 6), easing: "ease-in-out", offset: 0.85 },
        pose(length),
      ];
      for (const end of [berth.rope, berth.load]) {
        this.tempo.move(end, frames, ms.clang, { easing: "linear" });
      }
    }
    const { y } = this.#stopped(0);
    this.flourish.sparks({ x, y }, ms.clang / 4);
    this.#sound("clang", ms.clang / 4);
    await this.tempo.hold(ms.clang / 4);
    const shout = this.flourish.put(part("sea-shout", t("bell.clang")), { x, y: y - 13 * unit });
    this.tempo.move(shout, POP, ms.clang / 3);
    await this.tempo.hold(ms.clang * 0.75);
  }

  async #spear() {
    const { ms, tempo, unit } = this;
    this.sea.spray.querySelector(".sea-shout")?.remove();
    const snap = !this.dive.harpoons.includes(false);
    const top = this.#middle(this.sea.pile.lastElementChild ?? this.sea.pile);
    const target = { x: top.x, y: snap ? this.surface + 14 * unit : top.y - 3 * unit };
    for (const side of SIDES.filter((holder) => this.dive.harpoons[holder])) {
      const [dx, dy] = [(side ? -30 : 30) * unit, target.y - this.surface];
      const turn = `rotate(${Math.atan2(dy, dx)}rad)`;
      const shaft = part("sea-harpoon", spear(), ...(snap ? [spear()] : []));
      const flight = [`translate(${-dx}px, ${-dy}px)`, "translate(0, 0)"];
      const frames = flight.map((at) => ({ transform: `${at} ${turn}` }));
      tempo.move(this.flourish.put(shaft, target), frames, ms.spear * 0.4, { easing: "ease-in" });
      if (!snap) continue;
      for (const [nth, half] of [...shaft.querySelectorAll("svg")].entries()) {
        const broken = `translate(${(nth ? -3 : -5) * unit}px, 0) rotate(${nth ? 38 : -26}deg)`;
        const halves = [{ transform: "none" }, { transform: broken }];
        tempo.move(half, halves, ms.spear * 0.4, { delay: ms.spear * 0.4, easing: "ease-out" });
      }
    }
    this.flourish.sparks(target, ms.spear * 0.4);
    this.#sound(snap ? "snap" : "spear", ms.spear * 0.4);
    await tempo.hold(ms.spear);
  }

  /** The weights are let go onto their heaps, and a line with nothing to lift is wound in. */
  #release() {
    const { tempo, ms } = this;
    const fade = [{ opacity: 1 }, { opacity: 0 }];
    for (const passing of this.sea.spray.querySelectorAll("div")) {
      if (passing.matches(".sea-tag, .sea-shout, .sea-harpoon")) {
        tempo.move(passing, fade, ms.release);
      }
    }
    for (const [side, berth] of this.sea.berths.entries()) {
      const spent = berth.heap.querySelectorAll(".sea-spent").length;
      for (const [nth, lead] of [...berth.load.querySelectorAll("div.sea-lead")].entries()) {
        const [from, to] = [this.#middle(lead), this.#probe(heapSlot(spent + nth), berth.heap)];
        const there = `translate(${to.x - from.x}px, ${to.y - from.y}px) scale(${to.width / from.width})`;
        const frames = [{ transform: "none" }, { transform: there }];
        tempo.move(/** @type {HTMLElement} */ (lead), frames, ms.release + ms.haul / 2);
      }
      for (const extra of [...berth.load.children].filter(
        (child) => !child.matches(".sea-leads"),
      )) {
        tempo.move(/** @type {HTMLElement} */ (extra), fade, ms.release / 2);
      }
      if (this.dive.lifted_by === side) continue;
      tempo.move(berth.rope, [pose(this.lengths[side]), pose(this.rest)], ms.release + ms.haul);
    }
  }

  /** @param {number} side @param {Cues["scored"]} scored */
  async #haul(side, scored) {
    const { tempo, ms, unit, rest } = this;
    const [{ rope, hull }, tip, { pile }] = [this.sea.berths[side], this.tips[side], this.sea];
    const top = this.#middle(pile.lastElementChild ?? pile);
    const [dx, dy] = [top.x - tip.x, top.y - top.height / 2 - tip.y];
    const hooked = pose(Math.hypot(dx, dy), -Math.atan2(dx, dy));
    if (!tempo.calm) tempo.move(rope, [pose(this.lengths[side]), hooked], ms.release);
    await tempo.hold(ms.release);

    // From here on the pile hangs from the hook, so the two cannot part.
    const haul = /** @type {HTMLElement} */ (pile.cloneNode(true));
    const gain = part(`sea-gain side-${side}`, `+${this.dive.points}`);
    pile.replaceChildren();
    if (!tempo.calm) {
      rope.append(haul);
      tempo.move(rope, [hooked, pose(rest)], ms.haul);
    }
    this.flourish.sand({ x: top.x, y: this.sand + 3 * unit });
    this.flourish.splash({ x: tip.x, y: this.surface }, ms.haul * 0.7);
    this.flourish.put(gain, { x: top.x, y: tip.y + 8 * unit });
    tempo.move(gain, [{ transform: "scale(0)" }, ...POP.slice(1)], 300, { delay: ms.haul / 3 });
    this.#sound("haul");
    for (let point = 0; point < this.dive.points; point++) {
      await tempo.hold(ms.haul / this.dive.points);
      scored(side);
    }

    const aboard = `translate(${(side ? 12 : -12) * unit}px, ${6 * unit}px) scale(0.25)`;
    tempo.move(haul, [{ transform: "none" }, { transform: aboard }], ms.stow);
    const dip = [0, 0, unit, 0].map((y) => ({ translate: `0 ${y}px` }));
    tempo.move(hull, dip, ms.stow);
    this.#sound("aboard");
    await tempo.hold(ms.stow);
  }

  async #lower() {
    const { ms, unit } = this;
    const next = this.sea.pile.lastElementChild;
    if (!(next instanceof HTMLElement)) return;
    // The screen has just been drawn again, so the sea may have changed its size.
    this.frame = this.sea.element.getBoundingClientRect();
    const { x, y, height } = this.#middle(next);
    const frames = [
      { transform: `translateY(${Math.min(0, this.surface - y)}px) rotate(-9deg)`, opacity: 0 },
      { opacity: 1, offset: 0.25 },
      { transform: "translateY(0) rotate(0)", offset: 0.8 },
      { transform: `translateY(${-unit}px) rotate(0)`, offset: 0.9 },
      { transform: "none", opacity: 1 },
    ];
    this.tempo.move(next, frames, ms.lower, { easing: "linear" });
    if (!next.previousSibling) this.flourish.sand({ x, y: y + height / 2 }, ms.lower * 0.8);
    this.#sound("thud", ms.lower * 0.8);
    await this.tempo.hold(ms.lower);
  }
}
