// The tournaments that this browser hosts or plays in, with their tokens. One key for each role.

import { saveMakingRoom } from "../records/room.js";
import { goTo, tokenInHistory, tokensInLink } from "../table/address.js";
import { page, url } from "../ui/page.js";
import { keys, load, save, writeText } from "../ui/storage.js";

const PREFIX = `tournament:${page.root}:`;
/** These keys mark the browser as playing in a tournament that is not over. */
const ENTERED = `entered:${page.root}:`;
/** How long the server stores a tournament after its last change. */
const LIFETIME_MS = 90 * 86_400_000;

/** @typedef {"host" | "player"} Role */
/** @typedef {{id: string, role: Role, token: string, at: number, game?: string, until?: number}} Stored */

/** @param {string} id @param {Role} role */
export const pathOf = (id, role) => `/tournaments/${id}${role === "host" ? "/host" : ""}`;

/** @param {string} id @param {Role} role @returns {string | null} */
export function storedToken(id, role) {
  const token = load(`${PREFIX}${id}:${role}`)?.token;
  return typeof token === "string" && /^[\w.~+/=-]+$/.test(token) ? token : null;
}

/** The tokens that may be good for this page, the likeliest first.
 * @param {string} id @param {Role} role */
export function tokensFor(id, role) {
  const tokens = [...tokensInLink(), tokenInHistory(id), storedToken(id, role)];
  return /** @type {string[]} */ ([...new Set(tokens.filter(Boolean))]);
}

/** @param {string} id @param {Role} role @param {string} token @param {string} [game] once it works */
export const storeToken = (id, role, token, game) =>
  saveMakingRoom(`${PREFIX}${id}:${role}`, { id, role, token, game, at: Date.now() });

/** Note how long the tournament is stored, and whether other pages are to listen for its rounds.
 * @param {import("./views.generated.js").TournamentView} view @param {Role} role @param {string} token */
export function noteExpiry({ id, over, kept_until }, role, token) {
  const key = `${PREFIX}${id}:${role}`;
  const [stored, until] = [load(key), Date.parse(kept_until)];
  if (stored?.token !== token) return;
  if (stored.until !== until) save(key, { ...stored, until });
  if (role === "player") writeText(ENTERED + id, over ? null : "1");
}

/** Stop listening for rounds, after the server has refused this token. @param {string} id @param {string} token */
export function leaveOff(id, token) {
  if (storedToken(id, "player") === token) writeText(ENTERED + id, null);
}

/** Those in which this browser may yet be called to a table, newest first. */
export function entered() {
  const playing = recent().filter(({ id, role }) => role === "player" && load(ENTERED + id));
  for (const key of keys(ENTERED)) {
    if (!playing.some(({ id }) => key === ENTERED + id)) writeText(key, null);
  }
  return playing;
}

/** Put the token in the tab's history, for a browser with no storage, and out of the address bar.
 * @param {string} id @param {string | null} token */
export const holdInTab = (id, token) =>
  history.replaceState({ ...history.state, id, token }, "", location.pathname);

/** @param {string} id @param {Role} role @param {string} token */
export const goToHall = (id, role, token) => goTo(url(pathOf(id, role)), { id, token });

/** Those that the server still has, newest first. @returns {Stored[]} */
export function recent() {
  /** @param {Stored | null} stored */
  const overdue = (stored) => Date.now() - (stored?.until ?? (stored?.at ?? 0) + LIFETIME_MS);
  // Play that this browser has not seen may have prolonged a tournament, so tokens go a lifetime late.
  for (const key of keys(PREFIX)) if (!(overdue(load(key)) < LIFETIME_MS)) writeText(key, null);
  return keys(PREFIX)
    .map(load)
    .filter((stored) => stored?.game && overdue(stored) < 0)
    .sort((a, b) => b.at - a.at);
}
