// When the server cannot be reached: telling the player, and waiting to try again.

import { showNotice } from "../ui/messages.js";

/** @type {Map<object, string>} */
const troubles = new Map();
/** @type {{text: string, remove: () => void} | null} */
let shown = null;

/** Keep a notice up for as long as anyone has trouble.
 * @param {object} whose @param {string | null} text */
export function reportTrouble(whose, text) {
  if (text) troubles.set(whose, text);
  else troubles.delete(whose);
  const [first] = troubles.values();
  if (first === shown?.text) return;
  shown?.remove();
  shown = first ? { text: first, remove: showNotice(first, { look: "connection bad" }) } : null;
}

/**
 * Wait before another try: as long as the server asked, or else longer with each failure, but only
 * until the network or the player is back.
 * @param {number} failures @param {Response} [response]
 * @returns {Promise<void>}
 */
export function backOff(failures, response) {
  const asked = 1000 * Number(response?.headers.get("Retry-After"));
  const wait = asked > 0 ? asked : Math.min(250 * 2 ** failures, 5000);
  return new Promise((resolve) => {
    const waiting = new AbortController();
    const wake = () => {
      waiting.abort();
      resolve();
    };
    // The jitter keeps a whole classroom from coming back in the same instant.
    setTimeout(wake, wait + 400 * Math.random());
    if (asked > 0) return;
    addEventListener("online", wake, { signal: waiting.signal });
    document.addEventListener("visibilitychange", wake, { signal: waiting.signal });
  });
}
