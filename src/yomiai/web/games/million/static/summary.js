// The Million Game as the home page and the records tell of it.

import { describeGame } from "../../shared/games.js";

describeGame("million", {});
