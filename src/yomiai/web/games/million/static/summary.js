// The Million Game as the records tell of it.

import { describeGame } from "../../shared/games.js";
import { plain } from "../../shared/strings.js";
import { cast } from "./art.js";

describeGame("million", { seatName: (view, seat) => plain(cast(view)[seat].name) });
