// Hearing of a table's changes: by stream or by asking again, as far as the view calls for it.

import { listen } from "../stream.js";

/** @import { View } from "../view.js" */

const POLL_STEP_MS = 150;
const MOST_POLL_STEPS = 7;
const AFTER_FAILURE_MS = 3000;
const SIGN_OF_LIFE_MS = 30_000;

export class Transport {
  /** @type {AbortController | null} */ #stream = null;
  #poll = 0;
  #polls = 0;

  /**
   * @param {object} table
   * @param {() => string} table.path of its events, from the version that it has
   * @param {() => string | null} table.token
   * @param {(view: View) => void} table.receive
   * @param {() => Promise<unknown>} table.resync
   */
  constructor(table) {
    this.table = table;
  }

  get streaming() {
    return this.#stream !== null;
  }

  hangUp() {
    this.#stream?.abort();
    this.#stream = null;
  }

  stop() {
    this.hangUp();
    clearTimeout(this.#poll);
  }

  /** @param {View} view @param {boolean} inDoubt whether the last request for the view failed */
  tend(view, inDoubt) {
    const { seats, held, over, online, rematch, thinking, waiting_for } = view;
    const others = seats.some(({ kind }, n) => /person|open/.test(kind) && !held.includes(n));
    if (!others || (over && (!online || rematch))) this.hangUp();
    else this.#listen();

    // Only a request tells the server that we are here, and it also ends a stand-in's turn.
    const awaited = online && held.some((seat) => waiting_for.includes(seat));
    const missed = held.some((seat) => seats[seat].away);
    // Most thinking is over in a moment, and a long wait needs no more than a look a second.
    this.#polls = thinking || missed ? Math.min(this.#polls + 1, MOST_POLL_STEPS) : 0;
    const wait = inDoubt
      ? AFTER_FAILURE_MS
      : POLL_STEP_MS * this.#polls || (awaited && SIGN_OF_LIFE_MS);
    clearTimeout(this.#poll);
    if (wait) this.#poll = setTimeout(this.table.resync, wait);
  }

  #listen() {
    if (this.#stream) return;
    this.#stream = new AbortController();
    const { path, token, receive, resync } = this.table;
    const { signal } = this.#stream;
    listen({ path, token: token(), signal, onData: receive, onRefused: resync });
  }
}
