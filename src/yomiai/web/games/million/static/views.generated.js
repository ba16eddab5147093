// Written by scripts/typedefs.py from yomiai.games.million.table.view_types. No page loads it.

/**
 * @typedef {object} BoardView
 * @property {number} turns
 * @property {number} mover
 * @property {number[]} squares
 * @property {number[]} laps
 * @property {number[]} rate_laps
 * @property {number[]} rates
 * @property {number[]} next_rates
 */

/**
 * @typedef {object} BattleView
 * @property {number} caller
 * @property {number[]} defenders
 * @property {boolean} final
 * @property {number} stake
 * @property {number | null} fold_price
 * @property {Record<"high" | "low" | "equal", number>} prizes
 * @property {number[]} dice
 * @property {number[] | null} range
 * @property {Record<"high" | "low" | "equal", number[]> | null} winning_faces
 * @property {"high" | "low" | "equal" | null} call
 */

/**
 * @typedef {object} FoughtView
 * @property {number} caller
 * @property {number[]} defenders
 * @property {boolean} final
 * @property {number} stake
 * @property {number | null} fold_price
 * @property {Record<"high" | "low" | "equal", number>} prizes
 * @property {number[]} dice
 * @property {number[] | null} range
 * @property {Record<"high" | "low" | "equal", number[]> | null} winning_faces
 * @property {"high" | "low" | "equal" | null} call
 * @property {number} turn
 * @property {"at_once" | "fold" | "right" | "wrong"} ending
 * @property {number} payer
 * @property {number | null} paid
 * @property {number} amount
 */

/**
 * @typedef {object} ResultView
 * @property {"final" | "laps"} by
 * @property {number} battles
 * @property {number[][]} history
 * @property {number[][]} finals
 * @property {FoughtView | null} deciding
 */

/**
 * @typedef {object} MillionView
 * @property {number | null} seat
 * @property {string[]} legal
 * @property {number[]} scores
 * @property {string} record
 * @property {boolean} over
 * @property {number | null} winner
 * @property {number} turns
 * @property {number} mover
 * @property {number[]} squares
 * @property {number[]} laps
 * @property {number[]} rate_laps
 * @property {number[]} rates
 * @property {number[]} next_rates
 * @property {RulesView} rules
 * @property {number} last_lap
 * @property {"move" | "pick" | "defend" | "attack" | "call" | "answer" | "decide" | "over"} phase
 * @property {number | null} actor
 * @property {BattleView | null} battle
 * @property {FoughtView | null} last_battle
 * @property {ResultView | null} result
 */

/**
 * @typedef {object} Decision
 * @property {number} seat
 * @property {number} turn
 * @property {"move" | "pick" | "defend" | "attack" | "call" | "answer" | "decide" | "over"} phase
 * @property {boolean} final
 * @property {number} stake
 * @property {number[]} dice
 * @property {"high" | "low" | "equal" | null} call
 * @property {string} made
 * @property {string} best
 * @property {number} chance
 * @property {number} loss
 */

/**
 * @typedef {object} Review
 * @property {Decision[]} decisions
 * @property {number[]} start
 * @property {number[]} luck
 * @property {number[]} lost
 * @property {number[]} gifts
 * @property {number[]} end
 * @property {number[][]} luck_by_turn
 */

/**
 * @typedef {object} RulesView
 * @property {number[]} rates
 * @property {string} later_laps
 * @property {string} rate_lap
 * @property {string} fold_pays
 * @property {number} start
 * @property {number} goal
 * @property {number} penalty
 */

export {};
