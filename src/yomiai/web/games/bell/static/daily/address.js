// The briefing and its game share one document, so Back and Forward alone would change only the address.

const here = () => location.pathname + location.search;
let shown = here();

/** Call when the screen has come to stand for the present address. */
export function showingThisAddress() {
  shown = here();
}

addEventListener("popstate", () => here() !== shown && location.reload());
