// Staying in touch with a table or a tournament: a stream while the page is shown, and polls.

import { listen } from "./stream.js";

/**
 * @template {{version: number}} View
 * @typedef {object} Subject
 * @property {() => string} events the path of its stream
 * @property {() => string | null} token
 * @property {(view: View) => void} receive given each view that the stream brings
 * @property {() => Promise<unknown>} resync asks for the view
 * @property {() => void} wake the page has been hidden or shown, or the network is back
 * @property {() => boolean} [quiet] whether it is in the background, where a lost server is no news
 */

/** @template {{version: number}} View */
export class Connection {
  /** The newest version that the stream has brought, or -1. A proxy may hold it back. */
  streamed = -1;
  /** @type {AbortController | null} */ #stream = null;
  #life = new AbortController();
  #poll = 0;
  #subject;
  /** Aborts on closing. */
  signal = this.#life.signal;

  /** @param {Subject<View>} subject */
  constructor(subject) {
    this.#subject = subject;
    const { signal } = this;
    const wake = () => {
      this.hangUp();
      subject.wake();
    };
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", wake, { signal });
    addEventListener("pageshow", (event) => event.persisted && wake(), { signal });
  }

  /** Whether someone may be looking. Otherwise there is no stream and no poll. */
  get active() {
    return !document.hidden && !this.signal.aborted;
  }

  /** @param {{stream: boolean, pollIn: number}} wanted `pollIn` in milliseconds, or 0 for no poll */
  listen({ stream, pollIn }) {
    clearTimeout(this.#poll);
    if (this.active && pollIn) this.#poll = setTimeout(this.#subject.resync, pollIn);
    if (this.active && stream) this.#stream ??= this.#listen();
    else this.hangUp();
  }

  /** End the stream. The next `keep` opens another, with the path and token of that moment. */
  hangUp() {
    this.#stream?.abort();
    this.#stream = null;
    this.streamed = -1;
  }

  /** @param {unknown} [reason] for the signal */
  close(reason) {
    clearTimeout(this.#poll);
    this.hangUp();
    this.#life.abort(reason);
  }

  #listen() {
    const { events, token, receive, resync, quiet } = this.#subject;
    const stream = new AbortController();
    /** @param {View} view */
    const onData = (view) => {
      this.streamed = view.version;
      receive(view);
    };
    const source = { path: events, token: token(), signal: stream.signal, quiet: quiet?.() };
    listen({ ...source, onData, onRefused: resync });
    return stream;
  }
}
