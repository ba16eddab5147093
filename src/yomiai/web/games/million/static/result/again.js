// Playing again on one device, where the next game may belong on the other host.

import { changesHost, errorText, setSetting, setting, Table, toast } from "#kit";
import { cast } from "../art.js";

/** @import { View } from "../types.js" */

/** The running score (wins by piece) from before a change of host, and the tables that add it to theirs. */
const CARRIED = "million.carried";

/** @param {View} view @returns {{tables: string[], wins: Record<string, number>, draws: number} | null} */
const carriedTo = ({ id }) => (setting(CARRIED)?.tables?.includes(id) ? setting(CARRIED) : null);

/** The wins of each seat, and the draws, since these players sat down. @param {View} view */
export function runningScore(view) {
  const { wins = {}, draws = 0 } = carriedTo(view) ?? {};
  return {
    wins: cast(view).map(({ piece }, seat) => view.series.wins[seat] + (wins[piece] ?? 0)),
    draws: view.series.draws + draws,
  };
}

/** A rematch stays on its table's host, so this makes a new table like it. @param {View} view */
async function changeHost(view) {
  const { wins, draws } = runningScore(view);
  const players = cast(view).map(({ piece }, seat) => ({ ...view.seats[seat], piece }));
  const byPiece = Object.fromEntries(players.map(({ piece }, seat) => [piece, wins[seat]]));
  // As in a rematch, on a shared phone the next player starts.
  if (view.held.length > 1) players.push(...players.splice(0, 1));
  const body = {
    game: "million",
    seats: players.map(({ kind, level }) => (kind === "cpu" ? `cpu:${level}` : "you")),
    names: players.map(({ name }) => name),
    pieces: players.map(({ piece }) => piece),
    options: view.rules,
  };
  const { id } = await Table.create(body, { backToPage: true });
  setSetting(CARRIED, { tables: [id], wins: byPiece, draws });
  location.reload();
}

/** @param {Table} table @param {HTMLButtonElement} button */
export async function playAgain(table, button) {
  const view = /** @type {View} */ (table.view);
  const carried = carriedTo(view);
  button.disabled = true;
  try {
    if (changesHost(view)) return await changeHost(view);
    if (carried) {
      const { id } = await table.ask("POST", "/rematch");
      setSetting(CARRIED, { ...carried, tables: [view.id, id] });
    }
    await table.rematch();
  } catch (error) {
    toast(errorText(error));
  }
  button.disabled = false;
}
