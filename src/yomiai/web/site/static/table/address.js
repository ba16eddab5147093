// A table in the address bar and the tab's history.

import { inLanguage, url } from "../ui/page.js";

// A table can share a document with the page that began it, or with its rematch. Back and Forward
// would then change only the address.
let shown = location.pathname;
addEventListener("popstate", () => location.pathname !== shown && location.reload());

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

/** Go to another table, leaving this one for the Back button. @param {string} id @param {string | null} token */
export function goToTable(id, token) {
  history.pushState({ id, token }, "", url(`/t/${id}`));
  if (!token) startWatching(id);
  location.reload();
}

/** Make this tab's address the table's. @param {string} id @param {string | null} token */
export function showAddress(id, token) {
  if (location.hash.startsWith("#watch")) startWatching(id);
  history.replaceState({ ...history.state, id, token }, "", url(`/t/${id}`));
  shown = location.pathname;
  for (const link of document.querySelectorAll("a[hreflang]")) {
    link.setAttribute("href", inLanguage(link.getAttribute("hreflang") ?? ""));
  }
}
