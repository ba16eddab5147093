// Picks the language of a page that holds them all, as render/languages.py does on a server.
// It is no module, so that it runs before the page is drawn.

import "./first-aid.js";
import { frameMemory } from "./frame-memory.js";

{
  const LANGUAGES = ["ja", "en"];
  const KEY = "yomiai:lang";
  const html = document.documentElement;
  const { cookiePath } = /** @type {HTMLElement} */ (document.currentScript).dataset;
  const known = (/** @type {string | null | undefined} */ lang) => LANGUAGES.includes(lang ?? "");

  let chosen = [new URLSearchParams(location.search).get("lang")?.slice(0, 2)].find(known);
  try {
    const storage = frameMemory() ?? localStorage;
    // A server's own pages set only the cookie, and Safari soon drops one that a script has set.
    const cookie = cookiePath && /(?:^|; )lang=(\w+)/.exec(document.cookie)?.[1];
    chosen ??= [cookie, storage.getItem(KEY)].find(known) ?? undefined;
    if (chosen) storage.setItem(KEY, chosen);
    if (chosen && cookiePath && chosen !== cookie) {
      // biome-ignore lint/suspicious/noDocumentCookie: iOS 16 has no cookieStore
      document.cookie = `lang=${chosen}; path=${cookiePath}; max-age=31536000; samesite=lax`;
    }
  } catch {
    // With storage blocked, the choice lasts for this page.
  }
  const lang = chosen ?? navigator.languages.map((tag) => tag.split("-")[0]).find(known) ?? "en";

  const translate = () => {
    const other = document.querySelector(`body > template[lang=${lang}]`);
    if (other instanceof HTMLTemplateElement) {
      // The first language has already asked for the same scripts.
      for (const script of other.content.querySelectorAll("script[src]")) script.remove();
      document.title = other.dataset.title ?? "";
      document.body.replaceChildren(other.content);
      html.lang = lang;
    }
    // Each file's own switch leads to it with no query.
    for (const link of document.querySelectorAll("a[hreflang]")) {
      const query = new URLSearchParams(location.search);
      query.set("lang", link.getAttribute("hreflang") ?? "");
      link.setAttribute("href", `?${query}`);
    }
    // Modules do not load from a disk, so this is the only script that can say so.
    document.querySelector(".from-disk")?.toggleAttribute("hidden", location.protocol !== "file:");
    html.style.removeProperty("opacity");
  };
  if (lang !== html.lang) html.style.opacity = "0";
  // This comes when the page has been read, and before any module runs.
  document.addEventListener("readystatechange", translate, { once: true });
}
