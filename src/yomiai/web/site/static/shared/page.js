// What the server told this page, and addresses that work under a sub-path.

/** @type {{root: string, lang: string, tableId: string | null, strings: Record<string, string | string[]>} & Record<string, any>} */
export const page = { root: "", lang: "ja", tableId: null, strings: {} };
for (const { textContent } of document.querySelectorAll("script.page-data")) {
  const { strings, ...facts } = JSON.parse(textContent);
  Object.assign(page, facts);
  Object.assign(page.strings, strings);
}

/** The device's time when the server's was `page.now`. */
export const loadedAt = Date.now();

/** @param {string} path such as `/records` */
export const url = (path) => page.root.replace(/\/$/, "") + path;

/** @param {string} path */
export const absolute = (path) => location.origin + url(path);

/** The address now in the address bar, in another language. @param {string} lang */
export function inLanguage(lang) {
  const here = new URL(location.href);
  here.searchParams.set("lang", lang);
  return here.pathname + here.search;
}

/** Whether the player came by a link that starts a game at once, with no set-up. */
export const playNow = location.hash === "#play";

/** How the storage keys begin that mark this browser as playing in a tournament that is not over. */
export const ENTERED = `entered:${page.root}:`;

// Every page calls an entrant to their table, and nobody else pays for the code.
function listenForCall() {
  try {
    const entered = Object.keys(localStorage).some((key) => key.startsWith(`yomiai:${ENTERED}`));
    if (entered) import("../tournament/on-call.js").then(({ standBy }) => standBy());
  } catch {
    // With storage blocked, only the tournament's own pages know of it.
  }
}
listenForCall();
addEventListener("storage", listenForCall);
addEventListener("pageshow", listenForCall);
