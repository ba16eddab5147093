import { h, lobby, showPresence, t } from "#kit";
import { challengeExtras } from "../challenge/table.js";
import { rivalExtras } from "../rival/table.js";
import { playTable } from "./screen.js";

/** @import { Table } from "#site/table/table.js" */

/** Goes through the lobby, if there is one, to the game.
 * @param {Table} table @param {HTMLElement} container */
export async function sitAt(table, container) {
  if (table.view.online) {
    document.body.classList.remove("playing");
    await lobby(table, container, {
      about: h("p", {}, t("bell.tagline")),
      // Satori would come with no memory of the player.
      fills: (level) => level !== "rival",
    });
    showPresence(table);
  }
  if (table.view.challenge) return void playTable(table, container, challengeExtras(table));
  const rival = table.view.seats.some(({ level }) => level === "rival");
  playTable(table, container, rival ? rivalExtras() : {});
}
