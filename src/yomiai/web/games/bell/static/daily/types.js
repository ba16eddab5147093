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
 * @typedef {object} Example the captain's first dive, from games/bell/daily/example.py
 * @property {number[]} play
 * @property {number[]} usual
 * @property {boolean | null} alert
 */

export {};
