import { Table } from "#kit";
import { withHistory } from "./rival/history.js";

/**
 * Makes a table. The rival is told of the player's recent games.
 * @param {{seats: string[], options: object, names?: (string | null)[]}} wanted
 * @param {AbortSignal} [signal]
 */
export function newGame(wanted, signal) {
  /** @param {object} [more] */
  const create = (more) =>
    Table.create({ ...wanted, game: "bell", options: { ...wanted.options, ...more } }, { signal });
  if (!wanted.seats.includes("cpu:rival")) return create();
  return withHistory((history) => create({ history }));
}
