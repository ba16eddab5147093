// Looking in on tables with friends from another page, and answering a rematch from there.

import { Problem, request } from "../net/api.js";
import { transport } from "../net/transport.js";
import { closeToRematch, forget, storedTable, storeTable } from "../table/unfinished.js";
import { toast } from "../ui/messages.js";
import { errorText } from "../ui/strings.js";

/** @import { View } from "../table/types.js" */

const PATIENCE_MS = 15_000;

/** The latest view that this page has had of each table. @type {Map<string, View>} */
export const glances = new Map();

/** Fetch a table's view once, without counting as present or reporting a failure. A table that is
 * gone is forgotten. @param {string} id */
export async function glanceAt(id) {
  const asking = { token: storedTable(id)?.token, signal: AbortSignal.timeout(PATIENCE_MS) };
  const response = await transport("GET", `/api/tables/${id}?idle=true`, asking).catch(() => null);
  const body = await response?.json().catch(() => null);
  if (body?.id === id) glances.set(id, body);
  // A proxy's own 404 says nothing of the table.
  else if (body?.code === "unknown_table" || body?.details?.why) forget(id);
}

/** The id of the rematch of a table, if it waits for this browser's answer. @param {string} id */
export function waitingRematch(id) {
  const view = glances.get(id);
  const answered =
    !view?.rematch || storedTable(view.rematch) || view.seats[view.held[0]]?.declined;
  return answered ? null : view.rematch;
}

/** Carry a table's token on to its rematch. @param {string} id @param {string} next */
export function acceptRematch(id, next) {
  const { token } = storedTable(id);
  closeToRematch(id);
  storeTable(next, token);
  return token;
}

/** @param {string} id */
export async function declineRematch(id) {
  closeToRematch(id);
  try {
    await request("DELETE", `/api/tables/${id}/rematch`, { token: storedTable(id)?.token });
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    toast(errorText(error));
  }
}
