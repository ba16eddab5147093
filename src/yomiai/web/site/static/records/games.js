// What each game tells the shared pages about itself, from its own summary.js.

import { page } from "../ui/page.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { Entry } from "./entry.js" */
/** @import { Unfinished } from "../table/unfinished.js" */
/** @import { View } from "../table/types.js" */

/**
 * A game may have several kinds of table. A kind has its page at `/KIND` and its name in
 * `common.game.KIND`, and can be described like a game.
 * @typedef {object} Description
 * @property {(table: Record<string, any>) => string} [kind] of a view, a stored table or an entry
 * @property {(view: View) => object} [stored] what to store of an unfinished table, beside the usual
 * @property {(table: Unfinished) => string} [standing] how an unfinished table stands
 * @property {(view: View, entries: Entry[]) => object} [fields] the game's own part of an entry
 * @property {(table: Unfinished) => string} [title] what to call an unfinished table, if not by its kind
 * @property {(view: View, seat: number) => string} [seatName] if not the usual one
 * @property {(entry: Entry) => {score?: Child, whom?: Child, extra?: Child}} [line] for the log
 * @property {() => boolean} [worthCopying] whether the records hold something sad to lose
 * @property {(against: string, won: boolean) => Child} [medal] nothing for the usual one
 */

/** @type {Map<string, Description>} */
const descriptions = new Map();

/** @param {string} name @returns {Description} */
export const about = (name) => descriptions.get(name) ?? {};

/** Add to what is known of a game. @param {string} name @param {Description} more */
export const describeGame = (name, more) => descriptions.set(name, { ...about(name), ...more });

/** @param {{game: string}} table a view, a stored table or an entry */
export const kindOf = (table) => about(table.game).kind?.(table) ?? table.game;

/** A game's CPU levels, weakest first. @param {string} game @returns {string[]} */
export const levels = (game) =>
  /** @type {string[]} */ (page.cpus[game] ?? []).flatMap((seat) => seat.split(":").slice(1));
