// Making room when the browser's storage is full.

import { keys, load, readText, save, writeText } from "../ui/storage.js";

/** The key of a note that its game can work out again. */
const ANALYSIS = /^note:[\w-]+:analysis:/;
/** They go many at a time, since finding the oldest means reading them all. */
const AT_ONCE = 200;

/** @param {string} key */
export const isAnalysis = (key) => ANALYSIS.test(key);

/** Writes to storage that can be undone together. */
export class Batch {
  /** @type {[string, string | null][]} */
  #before = [];

  /**
   * Store a value, deleting the oldest analyses if that is the only way to fit it in.
   * @param {string} key @param {unknown} value
   * @returns {boolean} false if storage refused, which the player has been told
   */
  save(key, value) {
    const text = JSON.stringify(value);
    if (this.write(key, text)) return true;
    const oldestFirst = keys("note:")
      .filter(isAnalysis)
      .map((each) => ({ each, at: Number(load(each)?.at) || 0 }))
      .sort((a, b) => a.at - b.at);
    while (oldestFirst.length) {
      for (const { each } of oldestFirst.splice(0, AT_ONCE)) this.write(each, null);
      if (this.write(key, text)) return true;
    }
    return save(key, value);
  }

  /** Store text only if it fits as things are. @param {string} key @param {string | null} text */
  write(key, text) {
    const before = readText(key);
    const written = writeText(key, text);
    if (written) this.#before.push([key, before]);
    return written;
  }

  undo() {
    for (const [key, text] of this.#before.splice(0).reverse()) writeText(key, text);
  }
}

/** Like `save`, for what matters more than an old analysis. @param {string} key @param {unknown} value */
export function saveMakingRoom(key, value) {
  const batch = new Batch();
  const saved = batch.save(key, value);
  if (!saved) batch.undo();
  return saved;
}
