// What a table needs once other people can change it: hearing of them, and showing that we are here.

import { listen } from "../stream.js";
import { callWhileHidden } from "./calling.js";

/** @import { Table } from "../table.js" */
/** @import { View } from "../view.js" */

const POLL_MS = 2500;
/** Even beside a stream that works, since only a request is a sign of life. */
const QUIET_POLL_MS = 15_000;
const ATTENTION_MS = 30_000;
const BACK_MS = 150;

export class Company {
  /** @type {AbortController | null} */ #stream = null;
  /** The newest version that the stream has brought. A proxy may hold it back. */
  #streamed = -1;
  #touchedAt = Date.now();
  #askedBackAt = 0;
  /** How many moves a CPU had made for the player when they last tapped. */
  #tappedAfter = -1;

  /**
   * @param {Table} table
   * @param {object} line
   * @param {() => string} line.path of its events, from the version that it has
   * @param {() => string | null} line.token
   * @param {(view: View) => void} line.receive
   * @param {AbortSignal} line.signal
   */
  constructor(table, line) {
    this.table = table;
    this.line = line;
    /** @param {Event} event */
    const touch = ({ type }) => {
      if (type === "click" || type === "keydown") this.#tappedAfter = this.#cpuMoves;
      const wasIdle = this.idle;
      this.#touchedAt = Date.now();
      if (wasIdle && !this.idle) table.resync();
    };
    const options = { capture: true, passive: true, signal: line.signal };
    for (const type of ["pointerdown", "pointermove", "keydown", "click", "visibilitychange"]) {
      addEventListener(type, touch, options);
    }
    callWhileHidden(table, line.signal);
  }

  /** Whether nobody has touched the page lately. A seat that timed out waits to be asked back. */
  get idle() {
    const { tournament, seats, held } = this.table.view;
    const timedOut = tournament?.clock && held.some((seat) => seats[seat].stand_in);
    // Shorter than any run of time-outs, so that a look sent just before the last undoes nothing.
    const attention = Math.min(ATTENTION_MS, 1000 * (tournament?.clock ?? Infinity));
    const last = timedOut ? this.#askedBackAt : this.#touchedAt;
    return document.hidden || Date.now() - last > attention;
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

  hangUp() {
    this.#stream?.abort();
    this.#stream = null;
    this.#streamed = -1;
  }

  /** Listen as far as the view calls for it.
   * @param {View} view @returns {number} milliseconds until the next poll, or 0 for none */
  tend({ seats, held, over, online, version }) {
    if (over && !online) {
      this.hangUp();
      return 0;
    }
    this.#listen();
    if (!this.idle && held.some((seat) => seats[seat].away)) return BACK_MS;
    return this.#streamed >= version ? QUIET_POLL_MS : POLL_MS;
  }

  #listen() {
    if (this.#stream) return;
    this.#stream = new AbortController();
    const { path, token, receive } = this.line;
    /** @param {View} view */
    const onData = (view) => {
      this.#streamed = view.version;
      receive(view);
    };
    const onRefused = () => this.table.resync();
    listen({ path, token: token(), signal: this.#stream.signal, onData, onRefused });
  }
}
