// On every page: calling the player to a rematch, or to their table in a tournament.

import { page } from "../kit.js";
import { offerRematches } from "./rematches.js";
import { listenForRounds } from "./rounds.js";

if (page.role !== "screen") {
  offerRematches();
  listenForRounds();
  addEventListener("storage", listenForRounds);
  addEventListener("pageshow", listenForRounds);
}
