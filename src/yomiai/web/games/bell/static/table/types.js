// The shapes of what the server sends for Salvage Bell. Only the type checker reads this file.

/** @typedef {"chain" | "buoy" | "chart" | "harpoon"} Effect */

/** @typedef {{points: number, effect?: Effect | null, lifted_by?: number | null}} Cargo */

/**
 * @typedef {object} Side
 * @property {number[]} rack
 * @property {boolean} bell
 * @property {boolean} empty_handed
 * @property {number} chains
 * @property {number} buoys
 * @property {number} charts
 * @property {number} harpoons
 * @property {boolean} may_ring
 * @property {boolean} chosen
 * @property {string | null} seal
 */

/**
 * @typedef {object} Dive
 * @property {number} dive counted from 1
 * @property {string[]} plays
 * @property {(number | null)[]} weights
 * @property {number[]} chains
 * @property {number[]} buoys
 * @property {boolean[]} harpoons
 * @property {boolean} collision
 * @property {number[]} pile
 * @property {number} points
 * @property {number | null} lifted_by
 * @property {number | null} reader
 * @property {number[] | null} shown
 * @property {({choice: string, salt: string} | null)[]} opened
 */

/**
 * @typedef {object} BellFields
 * @property {Record<string, number | null>} weights each legal play's effective weight
 * @property {string | null} choice
 * @property {string} readings
 * @property {boolean} decided
 * @property {string} cargo
 * @property {Cargo[]} manifest
 * @property {number[]} pile
 * @property {Side[]} sides
 * @property {number | null} reader
 * @property {number[]} [reading]
 * @property {Dive[]} dives
 * @property {boolean} practice
 */

/** @typedef {import("../../../shared/view.js").View & BellFields} BellView */

export {};
