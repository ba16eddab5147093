// Tables for a frame that is refused all storage, as in Chrome's private windows.
// A window's name outlasts a reload and a link, so a game goes on until the blog's page is closed.

import { writeText } from "#kit";

const MOST_TABLES = 8;

export const frameCannotStore = () => window !== top && !writeText("probe", null);

/** @returns {[id: string, lines: string][]} the newest last */
const tables = () => (window.name.startsWith('[["') ? JSON.parse(window.name) : []);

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
    window.name = JSON.stringify([...others, [id, earlier + lines]].slice(-MOST_TABLES));
    return true;
  },

  recall: async (key) => notes.get(key) ?? "",

  note: async (key, text) => void notes.set(key, text),
};
