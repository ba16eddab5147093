// Splashes, bubbles and sparks: ornaments that tell nothing, and that the calm version leaves out.

import { bellIcon } from "../pieces/art.js";
import { burst } from "./scenery.js";
import { part } from "./sea.js";

/** @import { Tempo } from "./tempo.js" */
/** @typedef {{x: number, y: number}} Point in pixels from the sea's top left corner */

export class Flourish {
  /** @param {HTMLElement} layer @param {Tempo} tempo @param {number} unit the sea's, in pixels */
  constructor(layer, tempo, unit) {
    this.layer = layer;
    this.tempo = tempo;
    this.unit = unit;
  }

  /** @param {HTMLElement} element @param {Point} at */
  put(element, { x, y }) {
    Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
    this.layer.append(element);
    return element;
  }

  /**
   * @param {HTMLElement} element
   * @param {Point} at
   * @param {Keyframe[]} frames
   * @param {number} ms
   * @param {number} [delay]
   */
  #flash(element, at, frames, ms, delay = 0) {
    if (this.tempo.still) return;
    const [first, ...rest] = frames;
    const faded = [
      { ...first, opacity: 0 },
      { opacity: 1, offset: 0.08 },
      { opacity: 1, offset: 0.45 },
      ...rest.slice(0, -1),
      { ...rest.at(-1), opacity: 0 },
    ];
    this.tempo.move(this.put(element, at), faded, ms, { delay, easing: "ease-out" });
  }

  /** @param {number} x @param {number} y in the sea's units @param {number} [scale] */
  #by(x, y, scale = 1) {
    return { transform: `translate(${x * this.unit}px, ${y * this.unit}px) scale(${scale})` };
  }

  /** @param {Point} at @param {number} [delay] */
  splash(at, delay = 0) {
    this.#flash(part("sea-ripple"), at, [this.#by(0, 0, 0.2), this.#by(0, 0, 1.3)], 800, delay);
    for (const [x, y] of [-8, -5, -2, 3, 6, 9].map((x) => [x, Math.abs(x) - 14])) {
      const top = { ...this.#by(x * 0.8, y), offset: 0.55 };
      const frames = [this.#by(x / 3, 0), top, this.#by(x * 1.2, -1, 0.5)];
      this.#flash(part("sea-drop"), at, frames, 700, delay);
    }
  }

  /** A trail behind something that sinks. @param {Point} from @param {number} to @param {number} ms */
  bubbles(from, to, ms) {
    const count = Math.min(7, Math.floor((to - from.y) / (6 * this.unit)));
    for (let nth = 1; nth <= count; nth++) {
      const drift = nth % 2 ? 4 : -4;
      const at = { x: from.x, y: from.y + ((to - from.y) * nth) / count };
      const frames = [this.#by(drift, -6, 0.4), this.#by(drift * 1.5, -13, 0.6 + (nth % 3) / 3)];
      this.#flash(part("sea-bubble"), at, frames, 800, (ms * nth) / count);
    }
  }

  /** @param {Point} at @param {number} [delay] */
  sand(at, delay = 0) {
    for (const x of [-9, -5, 5, 9]) {
      const frames = [this.#by(x / 3, 0, 0.3), this.#by(x, Math.abs(x) / 2 - 7, 1.2)];
      this.#flash(part("sea-puff"), at, frames, 750, delay);
    }
  }

  /** @param {Point} at @param {number} [delay] */
  sparks(at, delay = 0) {
    const frames = [this.#by(0, 0, 0.3), this.#by(0, 0, 1.3)];
    this.#flash(part("sea-sparks", burst()), at, frames, 450, delay);
    this.#flash(part("sea-ring"), at, [this.#by(0, 0, 0.2), this.#by(0, 0, 2)], 600, delay);
  }

  /** The bell stays for the dive, calm or not. @param {Point} at @param {number} ms */
  ring(at, ms) {
    const swings = [0, 32, -30, 24, -18, 10, 0].map((turn) => ({
      transform: `rotate(${turn}deg)`,
    }));
    this.tempo.move(this.put(part("sea-bell", bellIcon()), at), swings, ms * 1.6);
    for (const delay of [0, ms / 3, ms / 1.5]) {
      this.#flash(part("sea-ring"), at, [this.#by(0, 0, 0.4), this.#by(0, 0, 2.4)], 800, delay);
    }
  }
}
