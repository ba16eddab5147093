// Making a table, and sitting down at one.

import { h } from "../../../shared/dom.js";
import { t } from "../../../shared/strings.js";
import { Table } from "../../../shared/table.js";

/** The setting that holds the CPU last played. */
export const LEVEL = "bell_level";
/** Someone who skips the choice on a first visit is new to the game. */
export const FIRST_LEVEL = "easy";

/**
 * Makes a table. The rival is told of the player's recent games.
 * @param {{seats: string[], options: object, names?: (string | null)[]}} wanted
 * @param {Parameters<typeof Table.create>[1]} [how]
 */
export async function newGame(wanted, how) {
  /** @param {object} [more] */
  const create = (more) =>
    Table.create({ ...wanted, game: "bell", options: { ...wanted.options, ...more } }, how);
  if (!wanted.seats.includes("cpu:rival")) return create();
  const { withHistory } = await import("../rival/history.js");
  return withHistory((history) => create({ history }));
}

/** Goes through the lobby, if there is one, to the game.
 * @param {Table} table @param {HTMLElement} container */
export async function sitAt(table, container) {
  if (table.view.online) {
    const { lobby, accompany } = await import("../../../shared/friends.js");
    document.body.classList.remove("playing");
    await lobby(table, container, { about: h("p", {}, t("bell.tagline")) });
    accompany(table);
  }
  const rival = table.view.seats.some(({ level }) => level === "rival");
  const extras = rival ? await (await import("../rival/table.js")).extras() : {};
  (await import("./screen.js")).playTable(table, container, extras);
}
