// The player's preferences.

import { load, save } from "./storage.js";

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
