// The shapes of games/bell/solver/review.py and of the page's data, for the type checker alone.

/** @import { Cargo, Dive, Side } from "../types.js" */

/**
 * @typedef {"forced" | "already_lost" | "already_won" | "mistake" | "slip" | "guess_won"
 *   | "guess_lost" | "sound"} Verdict
 */

/** @typedef {"opening" | "bell" | "charts" | "ending"} Theme */

/**
 * @typedef {object} Meeting
 * @property {string} play
 * @property {number | null} weight
 * @property {number | null} reply_weight
 * @property {"lifts" | "loses" | "stays" | "harpoons" | "harpooned"} result
 * @property {number} value
 */

/**
 * @typedef {object} Why
 * @property {string} reply
 * @property {number[] | null} reading
 * @property {Meeting} played
 * @property {number} worth
 * @property {string} better
 * @property {number} better_worth
 * @property {Meeting | null} instead
 */

/**
 * @typedef {object} PlayReview
 * @property {string} play
 * @property {number} probability
 * @property {number} worth
 * @property {number} outcome
 * @property {number} loss
 * @property {Why} [why]
 */

/** @typedef {{play: string, probability: number, worth: number, fair: boolean, words: string, ruledOut?: boolean}} Option */

/**
 * @typedef {object} SideReview
 * @property {string} play
 * @property {PlayReview[]} plays
 * @property {string} best
 * @property {number} expected
 * @property {number} worth
 * @property {number} loss
 * @property {Verdict} verdict
 * @property {boolean} forced_win
 * @property {Theme} theme
 * @property {Why | null} why
 */

/**
 * @typedef {object} DiveReview
 * @property {number} dive
 * @property {string} record
 * @property {number} before
 * @property {number | null} informed
 * @property {number} after
 * @property {number | null} reader
 * @property {number[] | null} reading
 * @property {SideReview[]} sides
 */

/**
 * @typedef {object} Review
 * @property {number[]} values
 * @property {{given: object, risked: number}[]} marks what a rank needs, by side
 * @property {DiveReview[]} dives
 * @property {{dive: number, side: number, cause: "mistake" | "guess"} | null} turning_point
 */

/**
 * @typedef {object} Standing
 * @property {string} record
 * @property {number} dive how many have been played
 * @property {Dive | null} last
 * @property {number[]} scores
 * @property {Side[]} sides
 * @property {Cargo[]} manifest
 * @property {number[]} pile
 * @property {number | null} reader
 * @property {boolean} over
 * @property {number | null} winner
 * @property {Record<string, number | null>[]} weights each legal play's effective weight, by side
 */

/** @typedef {Pick<Standing, "record" | "scores" | "manifest"> & {cargo: string, dives: Dive[], readings: string}} Game */

export {};
