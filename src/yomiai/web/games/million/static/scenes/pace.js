// How fast the show runs. Every animation and pause goes through here, so a tap can cut it short.

import { calm, setting } from "#kit";

const FAST = 0.55;
const AMONG_CPUS = 0.5;

export class Pace {
  /** Whether only CPUs are on, which nobody wants to watch for long. */
  brisk = false;
  skipping = false;
  /** @type {Set<Animation>} */
  #running = new Set();
  #wake = () => {};

  /** Whether to leave out animations. Reduced motion still has the pauses. */
  get still() {
    return calm() || this.silent;
  }

  get silent() {
    return this.skipping || document.hidden;
  }

  /** @param {number} ms */
  scaled(ms) {
    return ms * (setting("fast") ? FAST : 1) * (this.brisk ? AMONG_CPUS : 1);
  }

  /**
   * Animate an element that already stands where it will end.
   * @param {Element} element @param {Keyframe[] | PropertyIndexedKeyframes} frames
   * @param {number} ms @param {{easing?: string, delay?: number, pseudoElement?: string}} [timing]
   */
  play(element, frames, ms, { easing = "ease-out", delay = 0, pseudoElement } = {}) {
    if (this.still) return;
    const timing = { duration: this.scaled(ms), delay: this.scaled(delay), easing, pseudoElement };
    const animation = element.animate(frames, { ...timing, fill: "backwards" });
    this.#running.add(animation);
    animation.onfinish = animation.oncancel = () => this.#running.delete(animation);
  }

  /** @param {Element} element */
  pop(element, from = 0.3) {
    const easing = "cubic-bezier(.3,1.7,.5,1)";
    this.play(element, { scale: [String(from), "1"] }, 360, { easing });
  }

  /** @param {number} ms @returns {Promise<void>} */
  hold(ms) {
    return new Promise((resolve) => {
      this.#wake = resolve;
      if (this.silent) resolve();
      else setTimeout(resolve, this.scaled(ms));
    });
  }

  skip() {
    this.skipping = true;
    for (const animation of this.#running) animation.finish();
    this.#wake();
  }
}
