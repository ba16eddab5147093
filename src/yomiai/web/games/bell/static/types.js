// Short names for the types in views.generated.js. Only the type checker reads this file.

/** @import * as Views from "./views.generated.js" */

/** @typedef {NonNullable<Views.CargoView["effect"]>} Effect */
/** @typedef {Pick<Views.CargoView, "points"> & Partial<Views.CargoView>} Cargo */
/** @typedef {Views.SideView} Side */
/** @typedef {Views.DiveView} Dive */
/** @typedef {Views.GuessView} Guess */
/** @typedef {Views.ReadsView} Reads */
/** @typedef {Views.ChallengeView} Challenge */
/** @typedef {Views.ScoreView} Score */
/** @typedef {import("#site/table/types.js").View & Omit<Views.BellView, "daily">} BellView */

export {};
