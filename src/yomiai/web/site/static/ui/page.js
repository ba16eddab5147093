// What the server told this page, and addresses that work under a sub-path.

/** @type {{root: string, lang: string, tableId: string | null, strings: Record<string, string | string[]>} & Record<string, any>} */
export const page = { root: "", lang: "ja", tableId: null, strings: {} };
for (const { textContent } of document.querySelectorAll("script.page-data")) {
  const { strings, ...facts } = JSON.parse(textContent);
  Object.assign(page, facts);
  Object.assign(page.strings, strings);
}

// Every table of a kind on the device has the same page, which a plain file server can serve.
if (page.tableId === "device") page.tableId = new URLSearchParams(location.search).get("id") || "0";

/** Some hosts, such as itch.io, serve no folders. If this page is an index.html, its links name one too. */
const INDEX = location.pathname.endsWith("/index.html") ? "index.html" : "";

/** On a static site a page is a folder. @param {string} path such as `/records` */
export const url = (path) =>
  page.root.replace(/\/$/, "") +
  (page.static ? path.replace(/^([^.?#]*?)\/?(?=$|[?#])/, `$1/${INDEX}`) : path);

// A static site can be in any folder, so its links are relative. They are made whole now, before a
// table changes the address.
if (page.static) {
  page.root = new URL("../..", import.meta.url).pathname.slice(0, -1);
  const templates = [...document.querySelectorAll("template")].map(({ content }) => content);
  for (const part of [document, ...templates]) {
    for (const link of part.querySelectorAll("a, form, img, script, [rel*=icon], [rel=manifest]")) {
      for (const each of link.attributes) {
        if (!["href", "action", "src"].includes(each.name)) continue;
        if (each.value.startsWith(".")) each.value = url(each.value.replace(/^[./]+/, "/"));
      }
    }
  }
}

/** @param {string} path */
export const absolute = (path) => location.origin + url(path);

/** Where a shared result leads: to the publisher's own page, if they have named one.
 * @param {string} path */
export const advertised = (path) => page.share || absolute(path);

/** A picture's address. This code is served in kit.js, at the top of the static files.
 * @param {string} name such as `icons/icon.svg` */
export const staticUrl = (name) => new URL(name, import.meta.url).href;

/** The address now in the address bar, in another language. @param {string} lang */
export function inLanguage(lang) {
  const here = new URL(location.href);
  here.searchParams.set("lang", lang);
  return here.pathname + here.search;
}

/** Whether the player came by a link that starts a game at once, with no set-up. */
export const playNow = location.hash === "#play";
