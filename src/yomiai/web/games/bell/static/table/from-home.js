// A game that takes the home page's place, so that no second page has to load.

import { loadStrings, upgraded } from "../../../shared/api.js";
import { h, toast } from "../../../shared/dom.js";
import { page } from "../../../shared/page.js";
import { setSetting, setting } from "../../../shared/storage.js";
import { errorText, t } from "../../../shared/strings.js";
import { FIRST_LEVEL, LEVEL, newGame, sitAt } from "./sitting.js";

/** The table's styles, which the page has preloaded. They apply once their `media` is cleared.
 * @returns {Promise<HTMLLinkElement>} */
function loadStyles() {
  const href = document.querySelector("link[as=style][href*='bell/table/']")?.getAttribute("href");
  return new Promise((resolve, reject) => {
    const link = h("link", { rel: "stylesheet", href, media: "not all", onerror: reject });
    link.addEventListener("load", () => resolve(link));
    document.head.append(link);
  });
}

export async function playHere() {
  const last = setting(LEVEL);
  const level = page.cpus.bell.includes(`cpu:${last}`) ? last : FIRST_LEVEL;
  const making = newGame({ seats: ["you", `cpu:${level}`], options: {} }, { backToPage: true });
  const parts = Promise.all([loadStyles(), loadStrings("bell"), import("./screen.js")]);
  const [table, loaded] = await Promise.all([
    making.catch((error) => toast(errorText(error))),
    parts.catch(() => null),
  ]);
  if (!table) return;
  setSetting(LEVEL, level);
  // The address is the table's by now, and its own page has all that this one lacks.
  if (!loaded || upgraded()) return location.reload();
  const container = h("div", { id: "bell" });
  document.querySelector("link[href*='site/home.css']")?.remove();
  loaded[0].removeAttribute("media");
  document.title = `${t("bell.title")} | yomiai`;
  document.body.classList.add("bell-page", "playing");
  document.getElementById("main")?.replaceChildren(container);
  await sitAt(table, container);
}
