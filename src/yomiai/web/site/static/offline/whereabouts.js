// In the service worker: noticing that the site has ended or moved, and stepping aside.

import { read, write } from "./shelf.js";

const PATIENCE_MS = 10_000;
/** A bare 404 may be an upload in progress, or a proxy whose server is down. */
const GRACE_MS = 7 * 86_400_000;

/**
 * @typedef {object} Absence
 * @property {"gone" | "moved"} why
 * @property {number} since
 * @property {boolean} aside whether pages come from the host, and not from the copy
 */

/** @returns {Promise<Absence | null>} */
export const absence = () => read("absence");

/** @param {string} address @returns {Promise<Response | null>} */
const ask = (address) =>
  self
    .fetch(address, {
      cache: "no-cache",
      redirect: "manual",
      signal: AbortSignal.timeout(PATIENCE_MS),
    })
    .catch(() => null);

/** What the host says when asked for this worker. Silence and errors say nothing. */
async function hostSays() {
  const answer = await ask(location.href);
  if (answer?.type === "opaqueredirect") return "moved";
  if (answer && [404, 410].includes(answer.status)) return "gone";
  if (!answer?.ok) return null;
  // Some sites answer every address with their front page.
  return answer.headers.get("Content-Type")?.includes("html") ? "gone" : "here";
}

/** Whether another site has our front page. Every one of ours loads the kit. */
async function replaced() {
  const front = await ask("./");
  return Boolean(front?.ok && !(await front.text()).includes("/kit.js"));
}

/** Ask the host, and note its answer. @returns {Promise<boolean>} whether we are gone for good */
export async function lookForSite() {
  const why = await hostSays();
  const known = await absence();
  if (!why) return false;
  if (why === "here") {
    if (known) await write("absence", null);
    return false;
  }
  if (why !== known?.why) {
    // After a move, only the copy's pages can still reach the records at this address.
    await write("absence", { why, since: Date.now(), aside: why === "gone" });
    return false;
  }
  const waited = Date.now() - known.since > GRACE_MS;
  return known.aside && (waited || (why === "gone" && (await replaced())));
}

/** The player is leaving for the new address, so let the host's redirect through. */
export async function stepAside() {
  const known = await absence();
  if (known) await write("absence", { ...known, since: Date.now(), aside: true });
}
