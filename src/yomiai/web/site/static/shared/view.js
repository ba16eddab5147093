// The shapes that the table API answers with. Types only, so no page loads this file.

/**
 * @typedef {object} Seat
 * @property {"person" | "open" | "cpu" | "captain"} kind
 * @property {string | null} level
 * @property {string | null} name
 * @property {string | null} piece
 * @property {boolean} away
 * @property {boolean} stand_in
 * @property {number} stood_in how often it has been handed to a CPU
 */

/** @typedef {{stage: "queue" | "compile" | "solve", progress: number, ahead: number}} Thinking */

/**
 * @typedef {object} TableFields
 * @property {string} id
 * @property {string} game
 * @property {number} version
 * @property {number} turn
 * @property {number | null} seat null for a watcher
 * @property {number[]} held
 * @property {string[]} legal
 * @property {number[]} waiting_for
 * @property {number[]} scores
 * @property {string} record
 * @property {boolean} over
 * @property {number | null} winner
 * @property {boolean} started
 * @property {boolean} online
 * @property {boolean} host
 * @property {Seat[]} seats
 * @property {{wins: number[], draws: number}} series
 * @property {string | null} rematch
 * @property {Thinking | null} thinking
 */

/** @typedef {TableFields & Record<string, any>} View with the game's own fields */
/** @typedef {{type: string, version: number, scores: number[]} & Record<string, any>} TableEvent */

export {};
