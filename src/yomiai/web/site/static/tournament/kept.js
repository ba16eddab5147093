// The tournaments that this browser hosts or plays in, with their tokens. One key for each role.

import { page, url } from "../shared/page.js";
import { keys, load, save, writeText } from "../shared/storage.js";
import { tokenInHistory, tokensInLink } from "../shared/table/address.js";

const PREFIX = `tournament:${page.root}:`;
const DAY_MS = 86_400_000;

/** @typedef {"host" | "player"} Role */
/** @typedef {{id: string, role: Role, token: string, at: number, game?: string}} Kept */

/** @param {string} id @param {Role} role */
export const pathOf = (id, role) => `/tournaments/${id}${role === "host" ? "/host" : ""}`;

/** @param {string} id @param {Role} role @returns {string | null} */
export function keptToken(id, role) {
  const token = load(`${PREFIX}${id}:${role}`)?.token;
  return typeof token === "string" && /^[\w.~+/=-]+$/.test(token) ? token : null;
}

/** The tokens that may be good for this page, the likeliest first.
 * @param {string} id @param {Role} role */
export function tokensFor(id, role) {
  const tokens = [...tokensInLink(), tokenInHistory(id), keptToken(id, role)];
  return /** @type {string[]} */ ([...new Set(tokens.filter(Boolean))]);
}

/** @param {string} id @param {Role} role @param {string} token @param {string} [game] once it works */
export const keepToken = (id, role, token, game) =>
  save(`${PREFIX}${id}:${role}`, { id, role, token, game, at: Date.now() });

/** Put the token in the tab's history, for a browser with no storage, and out of the address bar.
 * @param {string} id @param {string | null} token */
export const holdInTab = (id, token) =>
  history.replaceState({ ...history.state, id, token }, "", location.pathname);

/** @param {string} id @param {Role} role @param {string | null} token */
export function goToHall(id, role, token) {
  history.pushState({ id, token }, "", url(pathOf(id, role)));
  location.reload();
}

/** Those of the last week, newest first. Tokens are cleared after a month. @returns {Kept[]} */
export function recent() {
  const age = (/** @type {Kept | null} */ kept) => Date.now() - (kept?.at ?? 0);
  for (const key of keys(PREFIX)) if (!(age(load(key)) < 30 * DAY_MS)) writeText(key, null);
  return keys(PREFIX)
    .map(load)
    .filter((kept) => kept?.game && age(kept) < 7 * DAY_MS)
    .sort((a, b) => b.at - a.at);
}
