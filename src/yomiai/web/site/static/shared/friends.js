// Playing by link, for any game. Load this with `import()` when `view.online`.

import { h } from "./dom.js";

export { moveSeat, moveSeatRow } from "./friends/invitation.js";
export { lobby } from "./friends/lobby.js";
export { accompany } from "./friends/presence.js";
export { rematchPanel } from "./friends/rematch.js";

// Importing ends when the styles are in, so nothing here is ever drawn bare.
await new Promise((done) => {
  const href = new URL("friends/friends.css", import.meta.url).href;
  document.head.append(h("link", { rel: "stylesheet", href, onload: done, onerror: done }));
});
