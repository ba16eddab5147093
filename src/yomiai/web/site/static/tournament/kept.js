// The tournaments that this browser hosts or plays in, with their tokens. One key for each role.

import { saveMakingRoom } from "../records/room.js";
import { goTo, tokenInHistory, tokensInLink } from "../table/address.js";
import { page, url } from "../ui/page.js";
import { keys, load, save, writeText } from "../ui/storage.js";

const PREFIX = `tournament:${page.root}:`;
/** These keys mark the browser as playing in a tournament that is not over. */
const ENTERED = `entered:${page.root}:`;
/** How long the server keeps a tournament after its last change. */
const KEPT_MS = 90 * 86_400_000;

/** @typedef {"host" | "player"} Role */
/** @typedef {{id: string, role: Role, token: string, at: number, game?: string, until?: number}} Kept */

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
  saveMakingRoom(`${PREFIX}${id}:${role}`, { id, role, token, game, at: Date.now() });

/** Note how long the tournament is kept, and whether other pages are to listen for its rounds.
 * @param {import("./views.generated.js").TournamentView} view @param {Role} role @param {string} token */
export function keepUp({ id, over, kept_until }, role, token) {
  const key = `${PREFIX}${id}:${role}`;
  const [kept, until] = [load(key), Date.parse(kept_until)];
  if (kept?.token !== token) return;
  if (kept.until !== until) save(key, { ...kept, until });
  if (role === "player") writeText(ENTERED + id, over ? null : "1");
}

/** Stop listening for rounds, after the server has refused this token. @param {string} id @param {string} token */
export function leaveOff(id, token) {
  if (keptToken(id, "player") === token) writeText(ENTERED + id, null);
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

/** Those that the server still keeps, newest first. @returns {Kept[]} */
export function recent() {
  /** @param {Kept | null} kept */
  const overdue = (kept) => Date.now() - (kept?.until ?? (kept?.at ?? 0) + KEPT_MS);
  // Others may keep a tournament alive after our last look at it, so its tokens stay for longer.
  for (const key of keys(PREFIX)) if (!(overdue(load(key)) < KEPT_MS)) writeText(key, null);
  return keys(PREFIX)
    .map(load)
    .filter((kept) => kept?.game && overdue(kept) < 0)
    .sort((a, b) => b.at - a.at);
}
