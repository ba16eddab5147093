// The rank's part of the records page.

import { onRecordsChange } from "#kit";
import { byId, put } from "../review/places.js";
import { rankHead } from "./card.js";
import { countedGames, keptRank } from "./kept.js";

function draw() {
  byId("rank").hidden = !countedGames().length;
  put("rank-head", rankHead(keptRank()));
}

draw();
onRecordsChange(draw);
