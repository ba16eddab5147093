// What the server told this page, and addresses that work under a sub-path.

/** @type {{root: string, lang: string, tableId: string | null, strings: Record<string, string>} & Record<string, any>} */
export const page = JSON.parse(document.getElementById("page-data")?.textContent ?? "{}");

/** @param {string} path such as `/bell` */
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
