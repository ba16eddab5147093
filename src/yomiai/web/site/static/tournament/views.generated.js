// Written by scripts/typedefs.py from yomiai.tournaments.core.view_types. No page loads it.

/**
 * @typedef {object} StandingView
 * @property {number} rank
 * @property {number} player
 * @property {string} name
 * @property {"in" | "sitting_out" | "away"} status
 * @property {number} points
 * @property {number} opponents
 * @property {number} margin
 */

/**
 * @typedef {object} PairingView
 * @property {number} number
 * @property {(number | null)[]} players
 * @property {number} progress
 * @property {boolean} over
 * @property {number | null} winner
 * @property {number[] | null} points
 * @property {number[]} resigned
 */

/**
 * @typedef {object} OwnView
 * @property {number} player
 * @property {string} name
 * @property {boolean} removed
 * @property {"in" | "sitting_out" | "away"} status
 */

/**
 * @typedef {object} RemovedView
 * @property {number} player
 * @property {string} name
 */

/**
 * @typedef {object} PublicView
 * @property {string} id
 * @property {string} code
 * @property {string} game
 * @property {number} version
 * @property {number} rounds
 * @property {number | null} clock
 * @property {number} round
 * @property {boolean} playing
 * @property {boolean} over
 * @property {string} kept_until
 * @property {StandingView[]} standings
 * @property {PairingView[]} tables
 */

/**
 * @typedef {object} TournamentView
 * @property {string} id
 * @property {string} code
 * @property {string} game
 * @property {number} version
 * @property {number} rounds
 * @property {number | null} clock
 * @property {number} round
 * @property {boolean} playing
 * @property {boolean} over
 * @property {string} kept_until
 * @property {StandingView[]} standings
 * @property {PairingView[]} tables
 * @property {boolean} host
 * @property {OwnView | null} you
 * @property {string | null} table
 * @property {RemovedView[]} removed
 */

export {};
