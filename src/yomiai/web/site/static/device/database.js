// What the device keeps in IndexedDB, for `Storage` in device/storage.py and for a quick start.
// Only for workers: in WebKit, a page frozen in the Back button's cache keeps its transaction's lock.

import { openDB } from "idb";

const MOST_NOTES = 200;
const MOST_TABLES = 200;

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

/**
 * Tables never expire. When there are too many, the oldest finished one makes way, or else the
 * oldest. `until` orders them, and always rises, so that a wrong clock cannot put the newest first.
 * @param {string} id @param {number} after @param {string} lines @param {boolean} over
 */
const append = (id, after, lines, over) =>
  changing("tables", async (tables) => {
    const earlier = (await tables.get(id))?.lines ?? "";
    if (earlier.split("\n").length - 1 !== after) return false;
    const order = tables.index("until");
    const newest = Number((await order.openKeyCursor(null, "prev"))?.key ?? 0);
    if (!after && (await tables.count()) >= MOST_TABLES) {
      let old = await order.openCursor();
      while (old && !old.value.over) old = await old.continue();
      await (old ?? (await order.openCursor()))?.delete();
    }
    const until = Math.max(Date.now(), newest + 1);
    await tables.put({ lines: earlier + lines, until, over }, id);
    return true;
  });

export const storage = {
  /** @param {string} id @returns {Promise<string>} */
  log: (id) => connected(async (db) => (await db.get("tables", id))?.lines ?? ""),

  /** @type {typeof append} */
  append: (...move) =>
    append(...move).catch(async (error) => {
      if (error?.name !== "QuotaExceededError") throw error;
      await dropAllButTables();
      return append(...move);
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

/** @param {Uint8Array<ArrayBuffer>} memory */
const digestOf = async (memory) =>
  `${new Uint8Array(await crypto.subtle.digest("SHA-256", memory))}`;

/** Nothing if it is damaged, and then the next one replaces it.
 * @param {string} runtime all that it was made from @returns {Promise<Uint8Array<ArrayBuffer> | undefined>} */
export async function loadSnapshot(runtime) {
  const { memory, digest } = (await connected((db) => db.get("snapshots", runtime))) ?? {};
  return memory && digest === (await digestOf(memory)) ? memory : undefined;
}

/** It replaces any other runtime's. @param {string} runtime @param {Uint8Array<ArrayBuffer>} memory */
export async function saveSnapshot(runtime, memory) {
  const snapshot = { memory, digest: await digestOf(memory) };
  await changing("snapshots", (all) => Promise.all([all.clear(), all.put(snapshot, runtime)]));
}

/** Drop what only saves time. Tables stay, so that an unfinished game can go on. */
export const dropAllButTables = () =>
  Promise.all(["notes", "snapshots"].map((name) => changing(name, (store) => store.clear())));
