// Written by scripts/typedefs.py from yomiai.games.bell.table.view_types. No page loads it.

/**
 * @typedef {object} CargoView
 * @property {number} points
 * @property {"chain" | "buoy" | "chart" | "harpoon" | null} effect
 * @property {number | null} lifted_by
 */

/**
 * @typedef {object} SideView
 * @property {number[]} rack
 * @property {boolean} bell
 * @property {boolean} empty_handed
 * @property {number} chains
 * @property {number} buoys
 * @property {number} charts
 * @property {number} harpoons
 * @property {boolean} may_ring
 * @property {number} buoyed
 * @property {number} added
 * @property {number} taken
 * @property {boolean} chosen
 * @property {string | null} seal
 * @property {string} [forecast_seal]
 */

/**
 * @typedef {object} OpenedSeal
 * @property {string} choice
 * @property {string} salt
 */

/**
 * @typedef {object} GuessView
 * @property {string} forecast
 * @property {number} side
 * @property {string} play
 * @property {number} percent
 * @property {boolean} right
 * @property {number} among
 */

/**
 * @typedef {object} ReadsView
 * @property {number} right
 * @property {number} dives
 * @property {number} blind
 */

/**
 * @typedef {object} DiveView
 * @property {number} dive
 * @property {string[]} plays
 * @property {(number | null)[]} weights
 * @property {number[]} chains
 * @property {number[]} buoys
 * @property {number[]} added
 * @property {number[]} taken
 * @property {boolean[]} harpoons
 * @property {boolean} collision
 * @property {number[]} pile
 * @property {number} points
 * @property {number | null} lifted_by
 * @property {number | null} reader
 * @property {number[] | null} shown
 * @property {(OpenedSeal | null)[]} opened
 * @property {GuessView} [guess]
 */

/**
 * @typedef {object} DailyView
 * @property {string} date
 * @property {string} captain
 * @property {number} best
 * @property {boolean} on_its_day
 * @property {number} margin
 * @property {number | null} percent
 * @property {number | null} stars
 */

/**
 * @typedef {object} ScoreView
 * @property {number} won
 * @property {number} lost
 * @property {number} drawn
 * @property {number | null} lead
 * @property {number} games
 * @property {number | null} total
 */

/**
 * @typedef {object} ChallengeView
 * @property {string} id
 * @property {string} name
 * @property {ScoreView} score
 * @property {string | null} rally
 * @property {string | null} code
 */

/**
 * @typedef {object} BellView
 * @property {number | null} seat
 * @property {string[]} legal
 * @property {number[]} scores
 * @property {string} record
 * @property {boolean} over
 * @property {number | null} winner
 * @property {Record<string, number | null>} weights
 * @property {string | null} choice
 * @property {string} readings
 * @property {boolean} decided
 * @property {string | null} finishing_play
 * @property {number | null} bell_price
 * @property {string} cargo
 * @property {CargoView[]} manifest
 * @property {number[]} pile
 * @property {SideView[]} sides
 * @property {number | null} reader
 * @property {boolean} charts_cancel
 * @property {number[]} [reading]
 * @property {DiveView[]} dives
 * @property {boolean} practice
 * @property {DailyView | null} daily
 * @property {ChallengeView} [challenge]
 * @property {ReadsView} [reads]
 */

export {};
