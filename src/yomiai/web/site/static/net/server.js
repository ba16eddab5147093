// What the server's answers tell of the server itself: its time and its release.

import { page } from "../ui/page.js";
import { deviceIsHost, isKept } from "./host.js";

// A page that is kept on the phone was made some time ago.
let skew = page.now && !isKept() ? Date.parse(page.now) - Date.now() : 0;
let build = page.build;

/** The time by the clock that dates the player's games: the server's, unless the device is the host. */
export const serverNow = () => new Date(Date.now() + (deviceIsHost() ? 0 : skew));

/** Whether the server has had an upgrade since this page loaded, so that our scripts are gone. */
export const upgraded = () => build !== page.build;

/** @param {Response} response */
export function noteServer({ headers }) {
  skew = Date.parse(headers.get("Date") ?? "") + 500 - Date.now() || skew;
  build = headers.get("X-Build") ?? build;
}
