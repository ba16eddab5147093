// What a game stores in the records beside finished games, such as an analysis or a puzzle tried.
// Notes move with an export. Of two with one id, the later stays.

import { keys, load } from "../ui/storage.js";
import { isNote } from "./entry.js";
import { recordsChanged } from "./ledger.js";
import { Batch, isAnalysis, saveMakingRoom } from "./room.js";

/** @typedef {import("./entry.js").Note} Note */

const PREFIX = "note:";

/** @param {Note} note */
const keyFor = ({ game, id }) => `${PREFIX}${game}:${id}`;

/** A game's notes, or everyone's, oldest first. @param {string} [game] @returns {Note[]} */
export const notes = (game) =>
  keys(game ? `${PREFIX}${game}:` : PREFIX)
    .map(load)
    .filter(isNote)
    .sort((a, b) => a.at - b.at);

/** False if storage refused. @param {Note} note */
export function saveNote(note) {
  recordsChanged();
  return saveMakingRoom(keyFor(note), note);
}

/**
 * Add notes, all or none, except that analyses are left out if they do not fit.
 * @param {Note[]} more
 * @returns {{added: number, undo: () => void} | null} null if storage refused
 */
export function mergeNotes(more) {
  recordsChanged();
  const batch = new Batch();
  let added = 0;
  for (const note of [...more].sort((a, b) => b.at - a.at)) {
    const key = keyFor(note);
    const here = load(key);
    if (isNote(here) && here.at >= note.at) continue;
    if (isAnalysis(key)) added += Number(batch.write(key, JSON.stringify(note)));
    else if (batch.save(key, note)) added++;
    else {
      batch.undo();
      return null;
    }
  }
  return { added, undo: () => batch.undo() };
}
