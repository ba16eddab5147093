// The page's hold on one Worker. No call to it waits for ever.

import { wrap } from "comlink";
import { staticUrl } from "#kit";
import { lastGaveUp } from "./failures.js";

/** @import { Download } from "./parts.js" */
/** @import { Calls } from "./worker.entry.js" */

/** Counted only while the page is shown, since a phone freezes a hidden one. */
const SILENT_SECONDS = 90;

/** @type {Set<(download: Download) => void>} */
export const downloadWatchers = new Set();

export class Interpreter {
  /** How much of its job is done. */
  done = 0;
  #worker = new Worker(staticUrl("device/worker.js"), { type: "module", name: lastGaveUp() });
  /** @type {import("comlink").Remote<Calls>} */
  #calls = wrap(this.#worker);
  #life = new AbortController();
  #messages = 0;
  ended = this.#life.signal;

  constructor() {
    this.#worker.addEventListener("message", ({ data }) => {
      this.#messages++;
      this.done = data.done ?? this.done;
      if (data.download) for (const watcher of downloadWatchers) watcher(data.download);
    });
    this.#worker.addEventListener("error", (event) => {
      event.preventDefault();
      // A script that never came has no message, and one that was cut short does not parse.
      const came = event.message && !event.message.includes("SyntaxError");
      const name = came ? "OperationError" : "NetworkError";
      this.end(new DOMException(event.message ?? "could not fetch the Worker", name));
    });
    this.#worker.addEventListener("messageerror", () =>
      this.end(new DOMException("an answer could not be read", "DataCloneError")),
    );
  }

  /** @template T @param {(calls: import("comlink").Remote<Calls>) => Promise<T>} ask @returns {Promise<T>} */
  call(ask) {
    const settled = new AbortController();
    let [heard, silence] = [this.#messages, 0];
    const watch = setInterval(() => {
      if (heard !== this.#messages) [heard, silence] = [this.#messages, 0];
      if (!document.hidden && ++silence > SILENT_SECONDS) {
        this.end(new DOMException("the Worker does not answer", "TimeoutError"));
      }
    }, 1000);
    /** @type {Promise<T>} */
    const answer = new Promise((resolve, reject) => {
      this.ended.throwIfAborted();
      this.ended.addEventListener("abort", () => reject(this.ended.reason), settled);
      ask(this.#calls).then(resolve, reject);
    });
    return answer.finally(() => {
      clearInterval(watch);
      settled.abort();
    });
  }

  /** Free its memory. @param {unknown} [reason] what its calls throw; by default an `AbortError` */
  end(reason) {
    this.#worker.terminate();
    this.#life.abort(reason);
  }
}
