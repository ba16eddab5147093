// The home page's Play button. It imports nothing, so that it is ready for the earliest tap.

const play = /** @type {HTMLAnchorElement} */ (document.querySelector(".game-bell .primary"));

play.addEventListener("click", async (event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  if (play.hasAttribute("aria-busy")) return;
  play.setAttribute("aria-busy", "true");
  // After an upgrade this page's scripts are gone, and the link leads to the new ones.
  await import("./table/from-home.js").then(
    ({ playHere }) => playHere(),
    () => location.assign(play.href),
  );
  play.removeAttribute("aria-busy");
});

// Forward from here to that game would change only the address.
addEventListener("popstate", () => play.isConnected && history.state?.id && location.reload());
