// The Million Game as the records tell of it.

import { describeGame } from "../../kit.js";
import { cast } from "./art.js";

describeGame("million", { seatName: (view, seat) => cast(view)[seat].name });
