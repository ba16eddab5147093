// Starting a practice game from the review.

import { errorText, request, storedTable, storeTable, tableUrl, toast } from "#kit";
import "../summary.js";

/**
 * Make a table and go to it. Unlike `Table.create`, this leaves the present page in the history.
 * @param {Element} button disabled meanwhile, so that a second tap makes no second table
 * @param {{game: string, seats: string[], options?: object}} body
 */
export async function startTable(button, body) {
  if (button.hasAttribute("aria-disabled")) return;
  button.setAttribute("aria-disabled", "true");
  const release = () => button.removeAttribute("aria-disabled");
  try {
    const { id, token, view } = await request("POST", "/api/tables", { body });
    storeTable(id, token, view);
    addEventListener("pageshow", release, { once: true });
    // With storage blocked, only the link can carry the seat.
    location.assign(tableUrl(id, view) + (storedTable(id) ? "" : `#seat=${token}`));
  } catch (problem) {
    toast(errorText(problem));
    release();
  }
}
