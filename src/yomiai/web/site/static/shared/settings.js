// The player's preferences, and the sheet that changes them.

import { h, sheet } from "./dom.js";
import { inLanguage, page } from "./page.js";
import { load, save } from "./storage.js";
import { t } from "./strings.js";

/** What storage refused still holds for this page. @type {Map<string, unknown>} */
const unsaved = new Map();
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * `sound`, `fast`, `calm`, `name`, or any name of a game's own; null if it was never set.
 * @param {string} name @returns {any}
 */
export const setting = (name) => (unsaved.has(name) ? unsaved.get(name) : load(`setting:${name}`));

/** Remember any JSON value. The window gets a `setting` event with the name as its `detail`.
 * @param {string} name @param {unknown} value */
export function setSetting(name, value) {
  if (save(`setting:${name}`, value)) unsaved.delete(name);
  else unsaved.set(name, value);
  markCalm();
  dispatchEvent(new CustomEvent("setting", { detail: name }));
}

/** Whether to keep motion low. While so, `<html>` has the class `calm`. @returns {boolean} */
export const calm = () => setting("calm") ?? reducedMotion.matches;

const markCalm = () => document.documentElement.classList.toggle("calm", calm());
reducedMotion.addEventListener("change", markCalm);
markCalm();

/** A switch for a setting. @param {string} name @param {string} label @param {string} [hint] */
export function switchRow(name, label, hint, on = Boolean(setting(name))) {
  const input = h("input", { type: "checkbox", role: "switch", class: "switch", checked: on });
  input.addEventListener("change", () => setSetting(name, input.checked));
  const words = h("span", null, label, hint && h("small", null, hint));
  return h("label", { class: "setting" }, words, input);
}

/** @param {import("./dom.js").Child} [extra] a game's own rows, such as `switchRow`s */
export function settingsSheet(extra) {
  const languages = Object.entries({ ja: "日本語", en: "English" }).map(([lang, label]) =>
    h("a", { lang, href: inLanguage(lang), "aria-current": lang === page.lang }, label),
  );
  return sheet({
    title: t("common.settings"),
    body: [
      switchRow("sound", t("common.sound")),
      switchRow("fast", t("common.fast"), t("common.fast_hint")),
      switchRow("calm", t("common.calm"), t("common.calm_hint"), calm()),
      h(
        "div",
        { class: "setting" },
        h("span", null, t("common.language")),
        h("span", { class: "segments" }, languages),
      ),
      extra,
    ],
  });
}
