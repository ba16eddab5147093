import { h, icon } from "#kit";
import { weight } from "../pieces/art.js";

/** @import { Guess } from "../types.js" */

export const SEEN = "M3 12q9-11 18 0-9 11-18 0M12 11a1 1 0 1 0 .01 0";
const MISSED = "M7 7l10 10M17 7 7 17";

/** The weights that the rival expected, with an eye if it was right. @param {Guess} guess */
export const guessMark = ({ play, right }) =>
  h(
    "span",
    { class: `rival-guess ${right ? "is-right" : ""}`, "aria-hidden": true },
    play.split("+").map((n) => weight(Number(n))),
    icon(right ? SEEN : MISSED),
  );
