// What the device keeps in IndexedDB, for `Storage` in device/storage.py and for a quick start.
// Only for workers: in WebKit, a page frozen in the Back button's cache keeps its transaction's lock.

import { openDB } from "idb";

const MOST_NOTES = 200;

/** @type {import("idb").OpenDBCallbacks<unknown>} */
const callbacks = {
  upgrade(db) {
    db.createObjectStore("tables").createIndex("until", "until");
    db.createObjectStore("notes").createIndex("at", "at");
    db.createObjectStore("snapshots");
  },
};

/**
 * A connection for each use. Safari drops one that sits in a hidden tab, and one left open would
 * hold up a later release's upgrade.
 * @template T @param {(db: import("idb").IDBPDatabase) => Promise<T>} use
 */
async function connected(use) {
  const db = await openDB("yomiai", 1, callbacks);
  try {
    return await use(db);
  } finally {
    db.close();
  }
}

/**
 * Ends once the change is on disk.
 * @template T @param {string} name
 * @param {(store: import("idb").IDBPObjectStore<unknown, [string], string, "readwrite">) => Promise<T>} change
 */
const changing = (name, change) =>
  connected(async (db) => {
    const { store, done } = db.transaction(name, "readwrite", { durability: "strict" });
    // When the disk is full, only the transaction's own error says so.
    const [changed, saved] = await Promise.allSettled([change(store), done]);
    if (saved.status === "rejected") throw saved.reason;
    if (changed.status === "rejected") throw changed.reason;
    return changed.value;
  });

/** @param {{lines: string, until: number} | undefined} table @param {number} now */
const linesOf = (table, now) => (table && now <= table.until ? table.lines : "");

export const storage = {
  /** @param {string} id @param {number} now */
  log: (id, now) => connected(async (db) => linesOf(await db.get("tables", id), now)),

  /** @param {string} id @param {number} after @param {string} lines @param {number} now @param {number} until */
  append: (id, after, lines, now, until) =>
    changing("tables", async (tables) => {
      const earlier = linesOf(await tables.get(id), now);
      if (earlier.split("\n").length - 1 !== after) return false;
      const expired = await tables.index("until").getAllKeys(IDBKeyRange.upperBound(now, true));
      for (const old of expired) await tables.delete(old);
      await tables.put({ lines: earlier + lines, until }, id);
      return true;
    }),

  /** @param {string} key @returns {Promise<string>} */
  recall: (key) => connected(async (db) => (await db.get("notes", key))?.text ?? ""),

  /** @param {string} key @param {string} text */
  note: (key, text) =>
    changing("notes", async (notes) => {
      await notes.put({ text, at: Date.now() }, key);
      const oldestFirst = await notes.index("at").getAllKeys();
      for (const old of oldestFirst.slice(0, -MOST_NOTES)) await notes.delete(old);
    }),
};

/** @param {string} runtime all that it was made from @returns {Promise<Uint8Array<ArrayBuffer> | undefined>} */
export const loadSnapshot = (runtime) => connected((db) => db.get("snapshots", runtime));

/** It replaces any other runtime's. @param {string} runtime @param {Uint8Array} memory */
export const saveSnapshot = (runtime, memory) =>
  changing("snapshots", (all) => Promise.all([all.clear(), all.put(memory, runtime)]));

/** Drop what only saves time. Tables stay, so that an unfinished game can go on. */
export const dropAllButTables = () =>
  Promise.all(["notes", "snapshots"].map((name) => changing(name, (store) => store.clear())));
