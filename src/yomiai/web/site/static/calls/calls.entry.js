// On every page: the footer's switch, and calling the player to a rematch or a tournament's table.

import { nightRow, page } from "#kit";
import { offerRematches } from "./rematches.js";
import { listenForRounds } from "./rounds.js";

document.querySelector(".colophon nav")?.after(nightRow());

if (page.role !== "screen") {
  if (!page.listsRematches) offerRematches();
  listenForRounds();
  addEventListener("storage", listenForRounds);
  addEventListener("pageshow", listenForRounds);
}
