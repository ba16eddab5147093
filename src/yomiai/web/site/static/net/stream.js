// Server-sent events, read with `fetch` because `EventSource` cannot send a token.

import { t } from "../ui/strings.js";
import { transport } from "./transport.js";
import { backOff, reportTrouble } from "./trouble.js";

// The server is never silent for over 15 s, so this much silence is a dead connection.
const SILENCE_MS = 35_000;

/**
 * Listen until `signal` aborts, reconnecting as often as it takes.
 * @param {object} source
 * @param {() => string} source.path asked anew for each connection
 * @param {string | null} source.token
 * @param {AbortSignal} source.signal
 * @param {boolean} [source.quiet] whether to say nothing of a lost server
 * @param {(data: any) => void} source.onData
 * @param {() => Promise<unknown>} source.onRefused a chance to catch up by other means
 */
export async function listen({ path, token, signal, quiet, onData, onRefused }) {
  signal.addEventListener("abort", () => reportTrouble(signal, null));
  for (let failures = 0; !signal.aborted; failures++) {
    const connection = new AbortController();
    const hangUp = () => connection.abort();
    signal.addEventListener("abort", hangUp, { signal: connection.signal });
    let watchdog = setTimeout(hangUp, SILENCE_MS);
    let response;
    try {
      response = await transport("GET", path(), { token, signal: connection.signal });
      reportTrouble(signal, null);
      if (response.ok && response.body) {
        for await (const line of lines(response.body)) {
          clearTimeout(watchdog);
          watchdog = setTimeout(hangUp, SILENCE_MS);
          if (!line.startsWith("data:") || signal.aborted) continue;
          failures = 0;
          onData(JSON.parse(line.slice(5)));
        }
      } else await onRefused();
    } catch {
      // One broken connection is everyday life on a phone, and not worth a word.
      if (failures && !quiet && !signal.aborted) reportTrouble(signal, t("common.offline"));
    }
    clearTimeout(watchdog);
    hangUp();
    if (!signal.aborted) await backOff(failures, response);
  }
}

/** @param {ReadableStream<Uint8Array>} body */
async function* lines(body) {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const whole = (rest + decoder.decode(chunk.value, { stream: true })).split("\n");
    rest = whole.pop() ?? "";
    yield* whole;
  }
}
