// One glance and at most one tap, by a player who takes the first choice on offer. See walk.py.

(tap) => {
  const find = (selectors) =>
    selectors
      .flatMap((selector) => [...document.querySelectorAll(selector)])
      .find((each) => each.getClientRects().length);
  const address = /\/t\/(?:\w+\/?\?id=)?(\w+)$/.exec(location.href);
  const id = address?.[1] ?? null;
  const table = id && JSON.parse(localStorage.getItem(`yomiai:table:/games:${id}`) ?? "null");
  const over = Boolean(id && find([".result-title", ".result"]));
  const offered = find([
    "dialog[open] .button.primary",
    ".not-kept .button",
    "main .notice .button, main .notice.bad + .button",
  ]);
  const move = find([
    ".is-skip, .skip-ahead, .dock .buzzer:enabled",
    ".hand-drop:enabled:not([aria-disabled=true])",
    ".hand .slot[aria-disabled=false]",
    ".start-play:enabled, .setup-go button:enabled",
  ]);
  // A player does not hammer a button that has just failed.
  const rested = performance.now() - (window.offerTakenAt ?? 0) > 1500;
  if (tap && offered && rested) {
    window.offerTakenAt = performance.now();
    offered.click();
  } else if (tap && !over && !find(["dialog[open]"]) && (id || rested)) {
    if (!id && move) window.offerTakenAt = performance.now();
    move?.click();
  }
  return { id, over, turn: table?.turn ?? 0, token: table?.token, canMove: Boolean(id && move) };
};
