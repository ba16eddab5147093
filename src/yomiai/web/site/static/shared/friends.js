// Playing by link, for any game. Load this with `import()` when `view.online`.

import { dressed } from "./friends/parts.js";

export { lobby } from "./friends/lobby.js";
export { tableActions } from "./friends/menu.js";
export { accompany } from "./friends/presence.js";
export { rematchPanel } from "./friends/rematch.js";

// Importing ends when the styles and strings are in, so nothing here is ever drawn bare.
await dressed();
