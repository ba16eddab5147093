// The rank on the home page, and the puzzles' picture beside it.

import { onRecordsChange } from "#kit";
import { put } from "../review/places.js";
import { porthole } from "../study/art.js";
import { badge, rankOrWait } from "./badge.js";
import { currentRank } from "./stored.js";

function show() {
  const rank = currentRank();
  put("rank-art", badge(rank));
  put("rank-name", rankOrWait(rank));
}

put("puzzles-art", porthole("puzzles"));
show();
onRecordsChange(show);
