// A page's side of keeping the games on the phone: asking the service worker, and believing it.

import { deviceFailure, isKept, isRestoring, setKept, setRestoring } from "../net/host.js";
import { h } from "../ui/dom.js";
import { showNotice, toast } from "../ui/messages.js";
import { page, staticUrl, url } from "../ui/page.js";
import { load, writeText } from "../ui/storage.js";
import { t } from "../ui/strings.js";
import { elsewhere } from "./frames.js";

/** @import { Status } from "./keeper.js" */
/** @typedef {"status" | "keep" | "remove" | "check" | "stepAside"} Wish */

export * from "./frames.js";

const PATIENCE_MS = 15_000;
const POLL_MS = 250;
const DAY_MS = 86_400_000;
const UPDATE_TOLD = `update-told:${page.root}`;

// Only a whole copy has pages made ahead, and its download may have ended with no page open.
if (page.now === null && !page.static && !isKept()) setKept(true);

/** After the page's own files, so that a first visit is no slower. */
const registered = new Promise((resolve) => addEventListener("load", resolve))
  .then(register)
  // Plain HTTP has no service worker, and a frame may be refused one.
  .catch(() => null);

async function register() {
  // Under `--reload`, pages must come from the files being edited.
  if (page.edited) return null;
  const workers = navigator.serviceWorker;
  const registration = await workers.register(url("/service-worker.js"), {
    updateViaCache: "none",
  });
  const first = registration.active ? null : (registration.installing ?? registration.waiting);
  if (first) {
    await new Promise((resolve) => {
      first.onstatechange = () => /activated|redundant/.test(first.state) && resolve(null);
    });
  }
  workers.addEventListener("controllerchange", checkCopy);
  // An app on the home screen may stay on one page for weeks.
  const lookAgain = () => {
    if (document.hidden || !navigator.onLine) return;
    if (isKept()) registration.update().catch(console.warn);
    checkCopy();
  };
  document.addEventListener("visibilitychange", lookAgain);
  addEventListener("online", lookAgain);
  return registration;
}

/** The window gets a `kept` event when the answer shows a copy that this page did not know of.
 * @param {Wish} wish @returns {Promise<Status | null>} null if nothing can be kept */
export async function askKeeper(wish) {
  const worker = (await registered)?.active;
  if (!worker) return null;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(wish, [port2]);
  /** @type {Status | null} */
  const status = await new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(() => resolve(null), PATIENCE_MS);
  });
  if (!status) return null;
  const settled = status.kept || wish === "remove" || status.failed === "space";
  if (settled || isKept()) setRestoring(!settled);
  // A download may end, or another app may empty the caches, while no page is open.
  if (status.kept !== isKept()) {
    setKept(status.kept);
    if (status.kept) dispatchEvent(new Event("kept"));
  }
  return status;
}

/** Wait out a download. The asking also keeps the worker awake, or wakes it to go on.
 * @param {Wish} wish @param {(status: Status) => void} [show] told while it lasts */
export async function followKeeper(wish, show) {
  let status = await askKeeper(wish);
  while (status?.loading) {
    show?.(status);
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    status = await askKeeper("status");
  }
  return status;
}

/** Why a download stopped, in words. @param {Status} status */
export const whyNotKept = ({ failed, wrongFile }) =>
  t(`keep.failed.${wrongFile ? "host" : failed}`);

let takeDown = () => {};
/** On a static site with no copy, nothing is fetched before the page has called `fetchCopy`. */
let begun = isKept();

/** Say how a download in the background has ended. @param {Status | null} status */
function tellOfFailure(status) {
  takeDown();
  if (!status?.failed) return;
  // The old release still plays, so a player in a tunnel need not hear this on every page.
  if (status.kept && Math.abs(Date.now() - load(UPDATE_TOLD)) < DAY_MS) return;
  if (status.kept) writeText(UPDATE_TOLD, String(Date.now()));
  const onclick = () => {
    takeDown();
    writeText(UPDATE_TOLD, null);
    fetchCopy();
  };
  const what = status.kept ? "update" : "copy";
  const words = t(`keep.stopped.${what}${status.failed === "space" ? ".space" : ""}`);
  const again = h("button", { type: "button", class: "button small", onclick }, t("keep.again"));
  takeDown = showNotice([h("p", null, words), again], { look: "not-kept" });
}

/** Fetch the copy behind the page, and say how that ends. */
export async function fetchCopy() {
  begun = true;
  const had = isKept();
  const status = await followKeeper("keep");
  if (status?.kept && !status.failed) toast(t(had ? "keep.updated" : "keep.ready"));
  tellOfFailure(status);
}

let checking = false;
let absenceTold = false;

/** The flag only says that the player had a copy. Have the worker look, and mend or update it. */
async function checkCopy() {
  if (checking || !(isKept() || (page.static ? begun : isRestoring()))) return;
  checking = true;
  let fetched = false;
  let erased = false;
  const status = await followKeeper("check", ({ kept }) => {
    fetched ||= !kept;
    erased ||= isRestoring();
  });
  checking = false;
  if (fetched && status?.kept) toast(t(erased ? "keep.restored" : "keep.ready"));
  if (!status?.absent) return tellOfFailure(status);
  if (!absenceTold) elsewhere().then(({ tellOfAbsence }) => tellOfAbsence(status.absent ?? "gone"));
  absenceTold = true;
}
checkCopy();

/** Whether keeping could work here. `DecompressionStream` came with iOS 16.4, as the device needs. */
export const canKeep = async () =>
  ["WebAssembly", "DecompressionStream"].every((name) => name in window) &&
  !deviceFailure() &&
  Boolean((await askKeeper("status"))?.playable);

/** @returns {Promise<typeof import("./sheets.entry.js")>} */
export const keepingSheets = () => import(staticUrl("offline/sheets.js"));
