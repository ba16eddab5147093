// Finding the seat that this browser has, or is given by a link, at a table that exists.

import { Problem, request } from "../net/api.js";
import { livesOnDevice } from "../net/host.js";
import { newToken } from "../net/token.js";
import { toast } from "../ui/messages.js";
import { t } from "../ui/strings.js";
import { linkTakesSeat, tokenInHistory, tokensInLink } from "./address.js";
import { sayUnseated } from "./notices.js";
import { forget, storedTable } from "./unfinished.js";

/** @param {unknown} error @returns {error is Problem} */
const holdsNoSeat = (error) => error instanceof Problem && error.status === 401;

/**
 * The view of the link's seat, else of this browser's own, else a watcher's.
 * @param {string} id
 * @returns {Promise<{view: import("./types.js").View, token: string | null}>}
 * @throws {Problem}
 */
export async function findSeat(id) {
  try {
    return await trySeats(id);
  } catch (error) {
    if (!(error instanceof Problem && error.code === "unknown_table")) throw error;
    const begunHere = Boolean(storedTable(id));
    forget(id);
    if (!livesOnDevice(id)) throw error;
    throw new Problem(404, { code: begunHere ? "gone_from_device" : "on_another_device" });
  }
}

/** @param {string} id */
async function trySeats(id) {
  const linked = tokensInLink();
  const stored = storedTable(id)?.token;
  const taken = linkTakesSeat() && linked[0] !== stored && (await takeSeat(id, linked[0]));
  let lost;
  for (const token of new Set([...(taken ? [] : linked), tokenInHistory(id), stored])) {
    if (!token) continue;
    try {
      const view = await request("GET", `/api/tables/${id}`, { token });
      // A seat that has moved away and come back leaves a dead token behind.
      if (taken && storedTable(id)?.held?.includes(view.seat)) forget(id);
      return { view, token };
    } catch (error) {
      if (!holdsNoSeat(error)) throw error;
      if (token === linked.at(-1)) toast(t("common.bad_seat_link"));
      else lost ??= error.details.why;
      if (token === stored && error.details.why) forget(id);
    }
  }
  if (lost && lost !== "left") sayUnseated(lost);
  return { view: await request("GET", `/api/tables/${id}`), token: null };
}

/** Move the seat to a new token, which shuts the other browser out.
 * @param {string} id @param {string} old */
async function takeSeat(id, old) {
  // Noted first, so that a reload after a lost reply asks for the same token.
  const token = history.state?.taking === old ? history.state.token : newToken();
  history.replaceState({ id, token, taking: old }, "");
  try {
    await request("POST", `/api/tables/${id}/hand-over`, { body: { token }, token: old });
    return true;
  } catch (error) {
    if (!holdsNoSeat(error)) throw error;
    return false;
  }
}
