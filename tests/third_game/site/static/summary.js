import { describeGame } from "../../kit.js";

describeGame("pebbles", { standing: ({ turn }) => `${turn} taken` });
