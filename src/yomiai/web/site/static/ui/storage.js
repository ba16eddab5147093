// The browser's storage. It may be blocked or full; nothing throws.

import { frameMemory } from "../offline/frame-memory.js";
import { toast } from "./messages.js";
import { t } from "./strings.js";

const PREFIX = "yomiai:";
const memory = frameMemory();
const store = () => memory ?? localStorage;
let warned = false;

/** @param {string} key */
export function readText(key) {
  try {
    return store().getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Store text, or with null remove it. False if the browser refused.
 * @param {string} key @param {string | null} text */
export function writeText(key, text) {
  try {
    if (text === null) store().removeItem(PREFIX + key);
    else store().setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

/** The keys that begin with `start`. @param {string} start */
export function keys(start) {
  try {
    const all = (memory?.keys() ?? Object.keys(localStorage)).filter((key) =>
      key.startsWith(PREFIX + start),
    );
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
