// Shorter names for the types in views.generated.js, and the page's own. No page loads this file.

/** @typedef {import("./views.generated.js").BattleView} Battle */
/** @typedef {import("./views.generated.js").BoardView} Board */
/** @typedef {import("./views.generated.js").FoughtView} Fought */
/** @typedef {import("./views.generated.js").ResultView} Result */
/** @typedef {import("./views.generated.js").RulesView} HouseRules */
/** @typedef {import("./views.generated.js").Review} Review */
/** @typedef {import("./views.generated.js").Decision} Decision */
/** @typedef {keyof Battle["prizes"]} Call */
/** @typedef {import("#site/table/types.js").TableFields & import("./views.generated.js").MillionView} View */

/**
 * A seat as the page shows it.
 * @typedef {object} Player
 * @property {string} name
 * @property {string} short the name without its tag, for a narrow card
 * @property {string} tag that it is the reader's own seat, or a CPU's; else empty
 * @property {string} piece
 * @property {boolean} mine
 * @property {boolean} cpu
 */

export {};
