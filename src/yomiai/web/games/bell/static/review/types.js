// The shapes of games/bell/review.py, and of what the page is given. Only the type checker reads this.

/** @import { Cargo, Dive, Side } from "../table/types.js" */

/**
 * @typedef {"forced" | "already_lost" | "already_won" | "mistake" | "slip" | "guess_won"
 *   | "guess_lost" | "sound"} Verdict
 */

/** @typedef {{play: string, probability: number, worth: number, outcome: number}} PlayReview */

/**
 * @typedef {object} SideReview
 * @property {string} play
 * @property {PlayReview[]} plays
 * @property {string} best
 * @property {number} expected
 * @property {number} worth
 * @property {number} loss
 * @property {Verdict} verdict
 */

/**
 * @typedef {object} DiveReview
 * @property {number} before
 * @property {number} after
 * @property {number | null} reader
 * @property {number[] | null} reading
 * @property {SideReview[]} sides
 */

/**
 * @typedef {object} Review
 * @property {number[]} values
 * @property {DiveReview[]} dives
 * @property {{dive: number, side: number, cause: "mistake" | "guess"} | null} turning_point
 */

/** @typedef {{record: string, scores: number[], sides: Side[], manifest: Cargo[]}} Standing */

/** @typedef {Standing & {dives: Dive[], readings: string, over: boolean}} Game */

export {};
