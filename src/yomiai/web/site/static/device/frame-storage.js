// Tables for a frame that is refused all storage. They share its memory: offline/frame-memory.js.

import { frameCannotStore, load, save } from "#kit";

const KEY = "frame-tables";
const MOST_TABLES = 8;

export { frameCannotStore };

/** @returns {[id: string, lines: string][]} the newest last */
const tables = () => load(KEY) ?? [];

/** @param {string} id */
const linesOf = (id) => tables().find(([each]) => each === id)?.[1] ?? "";

/** @type {Map<string, string>} */
const notes = new Map();

/** @type {typeof import("./database.js").storage} */
export const frameStorage = {
  log: async (id) => linesOf(id),

  async append(id, after, lines) {
    const earlier = linesOf(id);
    if (earlier.split("\n").length - 1 !== after) return false;
    const others = tables().filter(([each]) => each !== id);
    return save(KEY, [...others, [id, earlier + lines]].slice(-MOST_TABLES));
  },

  recall: async (key) => notes.get(key) ?? "",

  note: async (key, text) => void notes.set(key, text),
};
