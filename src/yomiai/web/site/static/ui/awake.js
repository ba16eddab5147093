// Keeping the screen on while a game is on it. A browser drops the lock when the tab is hidden.

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
let wanted = false;

/** @param {boolean} on */
export function stayAwake(on) {
  wanted = on;
  if (on && !lock) {
    // Plain HTTP has no lock, and a low battery refuses it. The screen then sleeps as usual.
    lock = navigator.wakeLock?.request("screen").catch(() => null) ?? null;
    lock?.then((held) => held?.addEventListener("release", forget));
  } else if (!on) {
    lock?.then((held) => held?.release());
    lock = null;
  }
}

function forget() {
  if (document.hidden) lock = null;
}

// Safari grants the lock only after a tap, so a refusal is tried again at the next one.
addEventListener("click", async () => {
  const held = await lock;
  if (!wanted || (held && !held.released)) return;
  lock = null;
  stayAwake(true);
});
