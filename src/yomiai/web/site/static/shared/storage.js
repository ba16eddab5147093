// The browser's storage, and the preferences kept there. It may be blocked or full; nothing throws.

import { toast } from "./dom.js";
import { t } from "./strings.js";

const PREFIX = "yomiai:";
let warned = false;

/** @param {string} key */
export function readText(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Store text, or with null remove it. False if the browser refused.
 * @param {string} key @param {string | null} text */
export function writeText(key, text) {
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

/** The keys that begin with `start`. @param {string} start */
export function keys(start) {
  try {
    const all = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return all.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** A stored JSON value, or null. @param {string} key @returns {any} */
export function load(key) {
  try {
    return JSON.parse(readText(key) ?? "null");
  } catch {
    return null;
  }
}

/** Store a JSON value. The first refusal is told to the player.
 * @param {string} key @param {unknown} value */
export function save(key, value) {
  const saved = writeText(key, JSON.stringify(value));
  if (!saved && !warned) {
    warned = true;
    toast(t("common.not_saved"));
  }
  return saved;
}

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
