// Noticing that this browser cannot run the device, so that nothing is tried in a loop.

import { deviceFailure, h, noteDeviceFailure, readText, sheet, t, writeText } from "#kit";

/** @import { Risk } from "../net/host.js" */

const KEY = "yomiai:risking";
const GAVE_UP = "device-gave-up";
/** Errors that say nothing about this browser. */
const PASSING = ["AbortError", "NetworkError", "TimeoutError"];

/** @type {Risk[]} */
const risks = [];
let explained = false;

/** A tab that runs out of memory is reloaded with no event, so it finds its own mark.
 * @param {Risk | undefined} risk @returns {Risk | null} the mark that was there */
function mark(risk) {
  // Frames on one page share this storage. They cannot loop, since Python waits for a touch there.
  if (window !== top) return null;
  try {
    const found = sessionStorage.getItem(KEY);
    if (risk) sessionStorage.setItem(KEY, risk);
    else sessionStorage.removeItem(KEY);
    return /** @type {Risk | null} */ (found);
  } catch {
    // With storage blocked there is no table to come back to, and so no loop.
    return null;
  }
}

// A phone ends hidden tabs as it likes, which is no crash of ours.
const markIfShown = () => mark(document.hidden ? undefined : risks[0]);
document.addEventListener("visibilitychange", markIfShown);
addEventListener("pagehide", () => mark(undefined));

/** @param {Risk} risk */
export function giveUp(risk) {
  noteDeviceFailure(risk);
  writeText(GAVE_UP, String(Date.now()));
}

/** Part of a snapshot's key, so that the next try starts afresh in case the snapshot was at fault. */
export const lastGaveUp = () => readText(GAVE_UP) ?? "";

const crashed = mark(undefined);
if (crashed) giveUp(crashed);

/**
 * Do what may be too much for this browser, unless it has been before.
 * @template T @param {Risk} risk @param {() => Promise<T>} work
 */
export async function risking(risk, work) {
  if ([risk, "start"].includes(deviceFailure() ?? "")) throw new Error(`${risk} failed earlier`);
  risks.push(risk);
  markIfShown();
  try {
    return await work();
  } catch (error) {
    if (!passes(error)) giveUp(risk);
    throw error;
  } finally {
    risks.splice(risks.indexOf(risk), 1);
    markIfShown();
  }
}

/** @param {any} error */
export const passes = (error) => PASSING.includes(error?.name);

/** Say what to do when no server can take over. Only the player ever asks for another try. */
export function explain() {
  const failure = deviceFailure();
  if (!failure || explained) return;
  explained = true;
  const onclick = () => {
    noteDeviceFailure(null);
    location.reload();
  };
  sheet({
    title: t(`common.device.${failure}_failed`),
    body: [
      h("p", null, t(`common.device.${failure}_advice`)),
      h("button", { type: "button", class: "button primary", onclick }, t("common.device.retry")),
    ],
  });
}
