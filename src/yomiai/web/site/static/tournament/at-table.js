// What a tournament adds to one of its tables.

import { url } from "../shared/page.js";

/** The page that the table's players came from. @param {{id: string}} tournament */
export const hallOf = ({ id }) => url(`/tournaments/${id}`);

/** @param {import("../shared/table.js").Table} table */
export function attend(table) {
  table.watch(({ tournament, over }) => {
    if (tournament && over) location.assign(hallOf(tournament));
  });
}
