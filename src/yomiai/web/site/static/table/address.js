// A table in the address bar and the tab's history.

import { whenServerAnswers } from "../net/api.js";
import { livesOnDevice } from "../net/host.js";
import { kindOf } from "../records/games.js";
import { inLanguage, url } from "../ui/page.js";

/** @typedef {{game: string}} Like anything that tells a table's kind: a view or a stored table */

/** A table's page. Only the device's tables need `like`. @param {string} id @param {Like} [like] */
export const tableUrl = (id, like) =>
  like && livesOnDevice(id) ? `${url(`/t/${kindOf(like)}`)}?id=${id}` : url(`/t/${id}`);

const place = () => `${location.pathname} ${new URLSearchParams(location.search).get("id")}`;

// A table can share a document with the page that began it, or with its rematch. Back and Forward
// would then change only the address.
let shown = place();
addEventListener("popstate", () => place() !== shown && location.reload());

/** The token in a link that moves a seat here, and the same without a full stop glued to it. */
export function tokensInLink() {
  const token = /^#seat=([\w.~+/=-]+)/.exec(location.hash)?.[1];
  return token ? [...new Set([token, token.replace(/\.+$/, "")])] : [];
}

/** Whether the link asks for its seat to be taken from the browser that has it. */
export const linkTakesSeat = () => /^#seat=.*&take/.test(location.hash);

/** Whether this tab has chosen to watch a table. @param {string} id */
export function watching(id) {
  try {
    return Boolean(history.state?.watching || sessionStorage.getItem(`watching:${id}`));
  } catch {
    return false;
  }
}

/** @param {string} id */
export function startWatching(id) {
  history.replaceState({ ...history.state, watching: true }, "");
  try {
    // A change of language is a new history entry.
    sessionStorage.setItem(`watching:${id}`, "1");
  } catch {
    // With storage blocked, the choice lasts as long as this history entry.
  }
}

/** The history entry holds the token too, so a reload works with storage blocked.
 * @param {string} id @returns {string | null} */
export const tokenInHistory = (id) => (history.state?.id === id ? history.state.token : null);

/**
 * Go to a table or a tournament once its host answers, leaving this page for the Back button.
 * @param {string} address @param {{id: string, token: string | null}} state
 * @param {AbortSignal} [signal] calls it off
 */
export async function goTo(address, state, signal) {
  if (!livesOnDevice(state.id) && !(await whenServerAnswers({ signal }))) return;
  if (history.state?.id !== state.id) history.pushState(state, "", address);
  if (!state.token) startWatching(state.id);
  location.reload();
}

/** Load a server's page afresh, once the server answers. */
export const reloadWhenServed = () => whenServerAnswers().then(() => location.reload());

/** Make this tab's address the table's. @param {Like & {id: string}} view @param {string | null} token */
export function showAddress(view, token) {
  const { id } = view;
  if (location.hash.startsWith("#watch")) startWatching(id);
  history.replaceState({ ...history.state, id, token }, "", tableUrl(id, view));
  shown = place();
  for (const link of document.querySelectorAll("a[hreflang]")) {
    link.setAttribute("href", inLanguage(link.getAttribute("hreflang") ?? ""));
  }
}
