// Whether the player is at the page, which the server wants to know among other people.

/** @import { Table } from "./table.js" */

const ATTENTION_MS = 30_000;

export class Attention {
  #touchedAt = Date.now();
  #askedBackAt = 0;
  /** How many moves a CPU had made for the player when they last tapped. */
  #tappedAfter = -1;

  /** @param {Table} table @param {AbortSignal} signal */
  constructor(table, signal) {
    this.table = table;
    /** @param {Event} event */
    const touch = ({ type }) => {
      if (type === "click" || type === "keydown") this.#tappedAfter = this.#cpuMoves;
      const wasIdle = this.idle;
      this.#touchedAt = Date.now();
      if (wasIdle && !this.idle) table.resync();
    };
    const options = { capture: true, passive: true, signal };
    for (const type of ["pointerdown", "pointermove", "keydown", "click", "visibilitychange"]) {
      addEventListener(type, touch, options);
    }
    addEventListener("visibilitychange", () => document.hidden && table.stepOut(), options);
    addEventListener("pagehide", () => table.stepOut(), options);
  }

  /** Whether nobody has touched the page lately. A seat that timed out waits to be asked back. */
  get idle() {
    const { tournament, seats, held } = this.table.view;
    const timedOut = tournament?.clock && held.some((seat) => seats[seat].stand_in);
    // At most one move's time. Otherwise a page that nobody touches could still be sending signs
    // of life at the third time-out, and would take its seat straight back from the CPU.
    const attention = Math.min(ATTENTION_MS, 1000 * (tournament?.clock ?? Infinity));
    const last = timedOut ? this.#askedBackAt : this.#touchedAt;
    // The old page's `step-out` can arrive after a reload. The new page must then correct it.
    const takenForClosed = held.some((seat) => seats[seat].out);
    return document.hidden || (!takenForClosed && Date.now() - last > attention);
  }

  get #cpuMoves() {
    const { seats, held } = this.table.view;
    return seats[held[0]]?.cpu_moves ?? 0;
  }

  /** Whether the player has tapped since the page opened, and since a CPU last moved for them. */
  get tapped() {
    return this.#tappedAfter === this.#cpuMoves;
  }

  hearFromPlayer() {
    this.#touchedAt = this.#askedBackAt = Date.now();
  }
}
