// The shapes of games/million/view.py. Types only, so no page loads this file.

/** @typedef {"high" | "low" | "equal"} Call */

/**
 * @typedef {object} HouseRules
 * @property {number[]} rates
 * @property {string} later_laps
 * @property {string} rate_lap
 * @property {string} fold_pays
 * @property {number} start
 * @property {number} goal
 * @property {number} penalty
 */

/**
 * @typedef {object} Board
 * @property {number} turns
 * @property {number} mover
 * @property {number[]} squares
 * @property {number[]} laps
 * @property {number[]} rate_laps
 * @property {number[]} rates
 * @property {number[]} next_rates
 */

/**
 * @typedef {object} Battle
 * @property {number} caller
 * @property {number[]} defenders several only until one is picked
 * @property {boolean} final
 * @property {number} stake the rate, or in a final battle the penalty
 * @property {number | null} fold_price
 * @property {Record<Call, number>} prizes
 * @property {number[]} dice the defender's two, then the caller's
 * @property {[number, number] | null} range the least and most that the caller can total
 * @property {Record<Call, number[]> | null} winning_faces
 * @property {Call | null} call
 */

/**
 * @typedef {object} Outcome
 * @property {number} turn
 * @property {"at_once" | "fold" | "right" | "wrong"} ending
 * @property {number} payer
 * @property {number | null} paid
 * @property {number} amount
 */

/** @typedef {Battle & Outcome} Fought */

/**
 * @typedef {object} Result
 * @property {"final" | "laps"} by
 * @property {number} battles
 * @property {number[][]} history for each battle, its turn and then everyone's score
 * @property {[number, number][]} finals the turn and the millionaire of each final battle
 * @property {Fought[]} biggest
 * @property {number[][]} faces for each seat, how often it rolled each face
 * @property {number} as_uneven how often fair dice come out at least this unevenly
 */

/**
 * @typedef {object} Fields
 * @property {HouseRules} rules
 * @property {number} last_lap
 * @property {"move" | "pick" | "defend" | "attack" | "call" | "answer" | "decide" | "over"} phase
 * @property {number | null} actor
 * @property {Battle | null} battle
 * @property {Fought | null} last_battle
 * @property {Result | null} result
 */

/** @typedef {import("../../shared/view.js").TableFields & Board & Fields} View */

/** A seat as the page shows it. @typedef {{name: string, piece: string, mine: boolean, cpu: boolean}} Player */

export {};
