// The page that stands in for one that did not come. It opens that one as soon as it can.

const PROBE_MS = 2000;
const PATIENCE_MS = 10_000;

/** Opened at its own address, it would find itself there and reload for ever. */
const standsInForNothing = /\/offline(\/kept)?\/?(index\.html)?$/.test(location.pathname);

const retry = () => location.reload();

/** The `online` event says nothing of a server that restarts, or of Wi-Fi with no way out. */
async function probe() {
  if (document.hidden || standsInForNothing) return;
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const asked = self.fetch(location.href, { cache: "no-store", redirect: "manual", signal });
  const answer = await asked.catch(() => null);
  if (answer && answer.status < 500) retry();
}

async function probeAgainAndAgain() {
  await probe();
  // The jitter keeps a whole classroom from coming back in the same instant.
  setTimeout(probeAgainAndAgain, PROBE_MS * (0.5 + Math.random()));
}

document.getElementById("retry")?.addEventListener("click", retry);
addEventListener("online", probe);
document.addEventListener("visibilitychange", probe);
setTimeout(probeAgainAndAgain, PROBE_MS / 2);
