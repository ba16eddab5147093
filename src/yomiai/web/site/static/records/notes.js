// What a game keeps in the records beside finished games, such as an analysis or a puzzle tried.
// Notes move with an export. Of two with one id, the later is kept.

import { keys, load, readText, save, writeText } from "../ui/storage.js";
import { spelt, within } from "./fields.js";
import { recordsChanged } from "./ledger.js";

const PREFIX = "note:";

/** @typedef {{game: string, id: string, at: number} & Record<string, any>} Note */

/** The game checks the rest of a note when it reads it. @param {any} note @returns {note is Note} */
export const isNote = (note) =>
  spelt(note?.game, /^[\w-]{1,64}$/) && spelt(note.id, /^.{1,200}$/) && within(note.at, 0, 8e15);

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
  return save(keyFor(note), note);
}

/**
 * Add notes, all or none.
 * @param {Note[]} more
 * @returns {{added: number, undo: () => void} | null} null if storage refused
 */
export function mergeNotes(more) {
  /** @type {[string, string | null][]} */
  const before = [];
  const undo = () => {
    for (const [key, text] of before.reverse()) writeText(key, text);
  };
  for (const note of more) {
    const kept = load(keyFor(note));
    if (isNote(kept) && kept.at >= note.at) continue;
    before.push([keyFor(note), readText(keyFor(note))]);
    if (saveNote(note)) continue;
    undo();
    return null;
  }
  return { added: before.length, undo };
}
