// When the server cannot be reached: telling the player, and waiting to try again.

import { h } from "../ui/dom.js";

/** @type {Map<object, string>} */
const troubles = new Map();
const banner = h("p", { class: "connection" });

/** Keep the connection banner up for as long as anyone has trouble.
 * @param {object} whose @param {string | null} text */
export function reportTrouble(whose, text) {
  if (text) troubles.set(whose, text);
  else troubles.delete(whose);
  const [first] = troubles.values();
  if (!first) return banner.remove();
  if (banner.textContent !== first) banner.textContent = first;
  if (!banner.isConnected) document.querySelector("body > .toasts")?.prepend(banner);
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
