// How long each beat of a dive lasts, and the one place where beats are played or skipped.

/** @import { Dive } from "../types.js" */

const SHORTEST = 3750;
const LONGEST = 4500;
const HURRIED = 2150;
const FAST = 0.55;

/**
 * Milliseconds for each beat. They are stretched or squeezed together, so that a dive neither
 * flashes by nor drags, whatever happens in it.
 * @param {Dive} dive
 * @param {{decided: boolean, fast: boolean, last: boolean}} pace
 */
export function beats(dive, { decided, fast, last }) {
  const deepest = Math.max(...dive.weights.map((weight) => weight ?? 0));
  const lifted = dive.lifted_by !== null;
  const natural = {
    ready: dive.plays.some((play) => play.includes("+")) ? 750 : 220,
    sink: 450 + 120 * Math.min(deepest, 11),
    suspense: 260,
    reveal: 850,
    clang: dive.collision ? 650 : 0,
    spear: dive.harpoons.includes(true) ? 600 : 0,
    release: lifted ? 380 : 550,
    haul: lifted ? 750 : 0,
    stow: lifted ? 300 : 0,
    lower: last ? 0 : 480,
  };
  const total = Object.values(natural).reduce((sum, ms) => sum + ms);
  const usual = Math.min(LONGEST, Math.max(SHORTEST, total));
  const scale = ((decided ? HURRIED : usual) * (fast ? FAST : 1)) / total;
  const scaled = Object.entries(natural).map(([beat, ms]) => [beat, ms * scale]);
  return /** @type {typeof natural} */ (Object.fromEntries(scaled));
}

/** Plays one dive's beats. When calm, things take their places at once and the pauses remain. */
export class Tempo {
  skipped = false;
  /** @type {Animation[]} */
  #running = [];
  #due = performance.now();
  #wake = () => {};

  /** @param {boolean} calm */
  constructor(calm) {
    this.calm = calm;
  }

  get still() {
    return this.calm || this.skipped;
  }

  /**
   * Moves an element through the frames and leaves it at the last.
   * @param {HTMLElement | SVGElement} element
   * @param {Keyframe[]} frames
   * @param {number} duration
   * @param {KeyframeAnimationOptions} [options]
   */
  move(element, frames, duration, options) {
    const { offset, easing, ...end } = frames[frames.length - 1];
    Object.assign(element.style, end);
    if (this.still) return;
    const timing = { duration, easing: "ease-in-out", ...options };
    this.#running.push(element.animate(frames, { ...timing, fill: "backwards" }));
  }

  /**
   * Waits out a beat, counted from when the last one was due, so that a slow phone's delays do
   * not add up.
   * @param {number} ms
   * @returns {Promise<void>}
   */
  hold(ms) {
    this.#due += ms;
    return new Promise((resolve) => {
      this.#wake = resolve;
      if (this.skipped || document.hidden) resolve();
      else setTimeout(resolve, this.#due - performance.now());
    });
  }

  /** Ends the movements under way. */
  halt() {
    for (const animation of this.#running.splice(0)) animation.cancel();
  }

  skip() {
    this.skipped = true;
    this.halt();
    this.#wake();
  }
}
