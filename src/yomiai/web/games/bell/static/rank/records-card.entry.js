// The rank's part of the records page.

import { byId, onRecordsChange } from "#kit";
import { put } from "../review/places.js";
import { rankHead } from "./card.js";
import { countedGames, currentRank } from "./stored.js";

function draw() {
  byId("rank").hidden = !countedGames().length;
  put("rank-head", rankHead(currentRank()));
}

draw();
onRecordsChange(draw);
