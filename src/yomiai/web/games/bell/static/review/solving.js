// Asking the solver, and showing the wait.

import { button, errorText, h, request, t, thinkingBar } from "#kit";

/** @import { Thinking } from "#site/table/types.js" */

const POLL_MS = 200;

/** @param {number} ms */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Ask until the answer comes.
 * @param {string} path @param {object} body
 * @param {{signal?: AbortSignal, every?: number, onThinking?: (thinking: Thinking) => void}} [options]
 * @returns {Promise<any>}
 */
export async function solved(path, body, { signal, every = POLL_MS, onThinking } = {}) {
  for (;;) {
    const answer = await request("POST", path, { body, signal });
    if (!answer.stage) return answer;
    onThinking?.(answer);
    await pause(every);
  }
}

/**
 * Like `solved`, with the progress shown in `place`. A refusal is shown there too, with a button to
 * try again, so the promise only ever resolves, and not at all once `signal` has been aborted.
 * @param {Element} place @param {string} path @param {object} body @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function solvedIn(place, path, body, signal) {
  for (;;) {
    const bar = thinkingBar();
    const box = h("div", { class: "awaited" }, bar);
    place.replaceChildren(box);
    bar.update({ stage: "solve", progress: 0, ahead: 0 });
    try {
      const answer = await solved(path, body, { signal, onThinking: bar.update });
      box.remove();
      return answer;
    } catch (problem) {
      await new Promise((retry) => {
        if (signal?.aborted) return box.remove();
        const why = h("p", { role: "alert" }, errorText(problem));
        box.replaceChildren(why, button(t("review.retry"), retry, "small"));
      });
    }
  }
}
