// Shorter names for the types in views.generated.js. No page loads this file.

/** @typedef {import("./views.generated.js").SeatView} Seat */
/** @typedef {import("./views.generated.js").ThinkingView} Thinking */
/** @typedef {import("./views.generated.js").TableView} TableFields */
/** @typedef {TableFields & Record<string, any>} View with the game's own fields */
/** @typedef {{type: string, version: number, scores: number[]} & Record<string, any>} TableEvent */

export {};
