// What this browser knows of each challenge that it has opened, as a note in the records.

import { notes, saveNote, serverNow, setSetting, setting, spelt, within } from "#kit";

/** @import { Challenge, Score } from "../types.js" */

/**
 * @typedef {object} Try
 * @property {string} id the note's
 * @property {number} at
 * @property {string} name the sender's
 * @property {string | null} code
 * @property {string | null} rally
 * @property {Score} score
 * @property {string} [table] the id of the one table that counts
 * @property {string} [record] of the game so far, with its `readings`
 * @property {string} [readings]
 * @property {number[]} [scores] once it is over
 * @property {string} [reply] the line that was sealed in answer
 */

const PREFIX = "challenge:";
const SENT = "bell_challenges_sent";
const MOST_SENT = 100;

/** @type {Map<string, Try>} those that the browser refused to store */
const unsaved = new Map();

/** An imported file may hold anything. @param {any} note */
const isTry = ({ id, name, code, score, scores, table, record, readings, reply }) =>
  id.startsWith(PREFIX) &&
  spelt(name, /^.{0,40}$/) &&
  (code === null || spelt(code, /^\w{1,255}$/)) &&
  [score?.won, score?.lost, score?.drawn, score?.games].every((n) => within(n, 0, 1e6)) &&
  [score.lead, score.total].every((margin) => margin === null || within(margin, -99, 99)) &&
  [table, record, readings, reply].every((text) => spelt(text ?? "", /^.{0,400}$/)) &&
  (!scores || (record && [scores[0], scores[1]].every((n) => within(n, 0, 99))));

/** Oldest first. @returns {Try[]} */
export const tries = () => /** @type {any[]} */ (notes("bell")).filter(isTry);

/** @param {Challenge} challenge */
export const tryAt = ({ id }) => unsaved.get(id) ?? tries().find((each) => each.id === PREFIX + id);

/** @param {Challenge} challenge @param {Partial<Try>} [more] */
export function noteTry(challenge, more) {
  const { id, name, code, rally, score } = challenge;
  const before = tryAt(challenge);
  // Once the game is over, the score in its link is out of date.
  const standing = before?.scores ? before : { rally, score };
  const known = { ...before, ...standing, name, code: code ?? before?.code ?? null };
  const note = { ...known, ...more, game: "bell", id: PREFIX + id, at: serverNow().getTime() };
  if (saveNote(note)) unsaved.delete(id);
  else unsaved.set(id, note);
}

/** @returns {string[]} */
const sent = () => (Array.isArray(setting(SENT)) ? setting(SENT) : []);

/** @param {string} id */
export const noteSent = (id) => setSetting(SENT, [...new Set([...sent(), id])].slice(-MOST_SENT));

/** Whether this browser sealed it, and so knows its line. @param {Challenge} challenge */
export const isOwn = ({ id }) => sent().includes(id);

/** @param {string} code */
export const challengePath = (code) => `/bell?challenge=${code}`;
