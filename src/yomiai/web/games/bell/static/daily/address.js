// The briefing and its game share one document, so Back and Forward alone would change only the address.

const here = () => location.pathname + location.search;
let shown = here();

/** Call after changing the address, once the screen shows what belongs to it. */
export function showingThisAddress() {
  shown = here();
}

addEventListener("popstate", () => here() !== shown && location.reload());
