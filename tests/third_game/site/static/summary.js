import { describeGame } from "../../shared/games.js";

describeGame("pebbles", { standing: ({ turn }) => `${turn} taken` });
