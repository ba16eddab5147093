// The shapes that the daily puzzle's scripts share. Only the type checker reads this file.

/**
 * @typedef {object} Puzzle as `GET /api/bell/daily` gives it
 * @property {string} date
 * @property {string} cargo
 * @property {string} captain
 * @property {number} best
 * @property {number} [grade]
 * @property {number[]} star_margins
 * @property {string} today
 * @property {string} now
 * @property {string} next_at
 */

/**
 * @typedef {object} Plan A row is one play for each dive, in the notation, or null where blank.
 * @property {(string | null)[]} you
 * @property {(string | null)[]} captain
 */

/**
 * @typedef {object} PlanRules what the server lets the planner offer
 * @property {number[]} weights
 * @property {boolean[]} may_ring for each dive
 * @property {string} after_bell the play that a bell forces next
 */

export {};
