// Written by scripts/typedefs.py from yomiai.tables.core.view_types. No page loads it.

/**
 * @typedef {object} SeatView
 * @property {string} kind
 * @property {string | null} level
 * @property {string | null} name
 * @property {string | null} piece
 * @property {boolean} away
 * @property {boolean} out
 * @property {boolean} stand_in
 * @property {number} stood_in
 * @property {number} cpu_moves
 * @property {boolean} cpu_last
 * @property {boolean} resigned
 * @property {boolean} expected
 * @property {boolean} declined
 */

/**
 * @typedef {object} ThinkingView
 * @property {"queue" | "compile" | "solve" | "busy" | "failed"} stage
 * @property {number} progress
 * @property {number} ahead
 */

/**
 * @typedef {object} SeriesView
 * @property {number[]} wins
 * @property {number} draws
 */

/**
 * @typedef {object} PlaceView
 * @property {string} id
 * @property {number} round
 * @property {number} number
 * @property {number | null} clock
 * @property {number | null} seconds_left
 * @property {number | null} starts_in
 * @property {number[]} absent
 * @property {number[][]} by_cpu
 * @property {number[]} played_out
 * @property {number[]} removed
 */

/**
 * @typedef {object} TableView
 * @property {number | null} seat
 * @property {string[]} legal
 * @property {number[]} scores
 * @property {string} record
 * @property {boolean} over
 * @property {number | null} winner
 * @property {string} id
 * @property {string} game
 * @property {number} version
 * @property {number} turn
 * @property {number[]} waiting_for
 * @property {number[]} held
 * @property {boolean} host
 * @property {boolean} may_start
 * @property {number[]} may_free
 * @property {boolean} started
 * @property {boolean} online
 * @property {SeatView[]} seats
 * @property {boolean} of_two
 * @property {number[]} unmoved
 * @property {number[]} absent
 * @property {SeriesView} series
 * @property {string | null} rematch
 * @property {ThinkingView | null} thinking
 * @property {PlaceView} [tournament]
 * @property {Record<string, any>[]} [events]
 */

export {};
