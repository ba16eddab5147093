// Whether the server or this device answers a request.

import { page, staticUrl } from "../ui/page.js";
import { load, readText, writeText } from "../ui/storage.js";

/** @typedef {"start" | "solve"} Risk what a browser may be too old or too small for */

const KEPT = `kept-app:${page.root}`;
const RESTORING = `restoring:${page.root}`;
const FAILED = "device-failed";
/** Then the device gets another try, as it does with each release. */
const FAILURE_MS = 86_400_000;
/** Longer than a table waits between two looks at a solver that is still at work. */
const REST_MS = 1500;

/** For a browser that stores nothing. @type {Risk | null} */
let failedHere = null;
let passedOver = false;

/** Whether the whole app was on this phone at the last look. Each page looks again: keeping.js. */
export const isKept = () => readText(KEPT) !== null;

/** @param {boolean} kept */
export function setKept(kept) {
  noteDeviceFailure(null);
  return writeText(KEPT, kept ? "1" : null);
}

/** Whether a copy that something has erased is being fetched again. */
export const isRestoring = () => readText(RESTORING) !== null;

/** @param {boolean} restoring */
export const setRestoring = (restoring) => writeText(RESTORING, restoring ? "1" : null);

/** @returns {Risk | null} */
export function deviceFailure() {
  const { risk, build, at } = load(FAILED) ?? {};
  return build === page.build && Math.abs(Date.now() - at) < FAILURE_MS ? risk : failedHere;
}

/** @param {Risk | null} risk */
export function noteDeviceFailure(risk) {
  failedHere = risk;
  writeText(FAILED, risk && JSON.stringify({ risk, build: page.build, at: Date.now() }));
}

/** Leave this page's new tables and questions to the server. */
export function passOverDevice() {
  passedOver = true;
}

/** Whether new solo tables and the games' questions go to the device. */
export const deviceIsHost = () =>
  Boolean(page.static) || ((isKept() || isRestoring()) && !passedOver && !deviceFailure());

/** See `MARK` in device/tables.py. @param {string} id a table's */
export const livesOnDevice = (id) => id.startsWith("0");

/**
 * A table stays with the host that began it. `either` is the device, or the server if that fails.
 * @param {string} path @param {any} body @returns {"device" | "either" | "server"}
 */
export function hostOf(path, body) {
  const [, api, subject, id] = path.split(/[/?]/);
  if (api !== "api") return "server";
  if (page.static) return "device";
  if (subject === "tables" && id) return livesOnDevice(id) ? "device" : "server";
  const alone = subject === "tables" ? !body?.seats?.includes("open") : subject in page.cpus;
  return alone && deviceIsHost() ? "either" : "server";
}

/**
 * Whether the game after this one must be a new table, and not a rematch. A rematch stays with its
 * table's host, and the player may have kept or removed the games since that table began.
 * @param {{id: string, online: boolean, tournament?: unknown}} view
 */
export const changesHost = ({ id, online, tournament }) =>
  !online && !tournament && livesOnDevice(id) !== deviceIsHost();

let want = () => {};

/** Resolves when Python is worth its download. Most of a blog's readers only scroll past a frame.
 * @type {Promise<void>} */
export const deviceWanted = new Promise((resolve) => {
  want = resolve;
  if (window === top) want();
  // Unlike `pointerdown`, these never come from a finger that scrolls.
  for (const type of ["pointerup", "keydown"]) addEventListener(type, () => want(), true);
});

/** Its code is fetched only by a page that uses it.
 * @returns {Promise<typeof import("../device/device.entry.js")>} */
export function device() {
  want();
  return import(staticUrl("device/device.js"));
}

let jobs = 0;
let lastJobAt = 0;
let moved = false;

/** Note work that the player may be waiting for.
 * @template T @param {Promise<T>} work @param {boolean} [isMove] */
export function occupyDevice(work, isMove = false) {
  jobs++;
  return work.finally(() => {
    jobs--;
    lastJobAt = performance.now();
    moved ||= isMove;
  });
}

/** Resolves once all that a first move needs has come, so that other downloads can begin. */
export async function deviceAtRest() {
  do await new Promise((resolve) => setTimeout(resolve, REST_MS / 3));
  while (!moved && (jobs || performance.now() - lastJobAt < REST_MS));
}

/** Start the device while the player reads, on a page that will want it. */
export function wakeDevice() {
  if (!deviceIsHost()) return;
  const awake = deviceWanted.then(device).then(({ start }) => start());
  // The first request tells the player of any failure.
  occupyDevice(awake).catch(console.warn);
}
