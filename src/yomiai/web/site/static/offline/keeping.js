// A page's side of keeping the games on the phone: asking the service worker, and believing it.

import { deviceFailure, isKept, setKept } from "../net/host.js";
import { page, staticUrl, url } from "../ui/page.js";

/** @import { Status } from "./keeper.js" */

const PATIENCE_MS = 15_000;
const POLL_MS = 250;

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
  // A question is what sets a new release's worker downloading.
  workers.addEventListener("controllerchange", () => askKeeper("status"));
  // An app on the home screen may stay on one page for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && isKept() && navigator.onLine) registration.update().catch(console.warn);
  });
  return registration;
}

/** @param {"status" | "keep" | "remove"} wish @returns {Promise<Status | null>} null if nothing can be kept */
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
  // A download may end, or the browser may empty its caches, while no page is open.
  if (status && status.kept !== isKept()) setKept(status.kept);
  return status;
}

/** Wait out a download. The asking also keeps the worker awake, or wakes it to go on.
 * @param {"status" | "keep"} wish @param {(status: Status) => void} show told while it lasts */
export async function followKeeper(wish, show) {
  let status = await askKeeper(wish);
  while (status?.loading && !status.kept) {
    show(status);
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    status = await askKeeper("status");
  }
  return status;
}

/** Whether keeping could work here. `DecompressionStream` came with iOS 16.4, as the device needs. */
export const canKeep = async () =>
  ["WebAssembly", "DecompressionStream"].every((name) => name in window) &&
  !deviceFailure() &&
  Boolean((await askKeeper("status"))?.playable);

/** @returns {Promise<typeof import("./sheets.entry.js")>} */
export const keepingSheets = () => import(staticUrl("offline/sheets.js"));
