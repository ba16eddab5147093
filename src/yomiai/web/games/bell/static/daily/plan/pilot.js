// "Play my plan": drops the pencilled plays one by one, and can be stopped between dives.

import { button, h, icon, t, toast } from "#kit";

/** @import { BellView } from "../../types.js" */
/** @import { Row } from "../../planner/pencil.js" */

/** Long enough to read how the last dive ended, and to reach Stop. */
const PAUSE_MS = 900;

export class Pilot {
  #plays;
  #running;
  #timer = 0;
  #droppedIn = -1;
  /** @type {Parameters<Pilot["update"]> | null} */ #last = null;
  #go = h("span", null, icon("M7 4v16l13-8z"), t("daily.play_plan"));
  #stop = h("span", null, icon("M8 5v14M16 5v14"), t("daily.stop_plan"));
  element = button([this.#go, this.#stop], () => this.#run(!this.#running), "small pilot");

  /** @param {Row} plays @param {boolean} running */
  constructor(plays, running) {
    this.#plays = plays;
    this.#running = running;
    // Reaching for a weight or the bell takes the game back.
    addEventListener("click", ({ target }) => {
      const reached = target instanceof Element && target.closest(".hand .slot, .hand-bell");
      if (reached && this.#running) this.#run(false);
    });
  }

  /**
   * @param {BellView} view @param {"choosing" | "sending" | "diving"} phase
   * @param {(play: string) => void} drop
   */
  update(view, phase, drop) {
    this.#last = [view, phase, drop];
    clearTimeout(this.#timer);
    const play = this.#plays[view.turn] ?? "";
    if (view.over) this.element.hidden = true;
    else if (phase === "choosing" && view.legal.length) {
      const fits = view.legal.includes(play);
      if (this.#running && !fits) toast(t("daily.plan_ends"));
      // To be offered the same dive again means that the drop was refused.
      this.#running &&= fits && this.#droppedIn !== view.turn;
      this.element.hidden = !fits;
      if (this.#running) this.#timer = setTimeout(() => this.#drop(view, play, drop), PAUSE_MS);
    }
    this.element.classList.toggle("is-running", this.#running);
    this.#go.hidden = this.#running;
    this.#stop.hidden = !this.#running;
  }

  /** @param {BellView} view @param {string} play @param {(play: string) => void} drop */
  #drop(view, play, drop) {
    if (document.hidden || document.querySelector("dialog[open]")) return this.#run(false);
    this.#droppedIn = view.turn;
    drop(play);
  }

  /** @param {boolean} running */
  #run(running) {
    this.#running = running;
    this.#droppedIn = -1;
    if (this.#last) this.update(...this.#last);
  }
}
