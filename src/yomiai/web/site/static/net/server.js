// What the server's answers tell of the server itself: its time and its release.

import { page } from "../ui/page.js";

let skew = page.now ? Date.parse(page.now) - Date.now() : 0;
let build = page.build;

/** The time by the server's clock, whatever the device's says. */
export const serverNow = () => new Date(Date.now() + skew);

/** Whether the server has had an upgrade since this page loaded, so that our scripts are gone. */
export const upgraded = () => build !== page.build;

/** @param {Response} response */
export function noteServer({ headers }) {
  skew = Date.parse(headers.get("Date") ?? "") + 500 - Date.now() || skew;
  build = headers.get("X-Build") ?? build;
}
