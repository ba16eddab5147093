// A verdict's badge. Each has its own sign, so that colour is never the only signal.

import { h, icon } from "#kit";

/** @import { Child } from "#site/ui/dom.js" */
/** @import { Verdict } from "./types.js" */

const TICK = "M5 13l5 5 9-11";
const DASH = "M7 12h10";

/** @type {Record<Verdict, () => Node | string>} */
const SIGNS = {
  mistake: () => "??",
  slip: () => "?!",
  guess_lost: () => icon("M12 5v14M6 13l6 6 6-6"),
  guess_won: () => icon("M12 19V5M6 11l6-6 6 6"),
  sound: () => icon(TICK),
  already_won: () => icon(TICK),
  already_lost: () => icon(DASH),
  forced: () => icon(DASH),
};

/** @param {Verdict} verdict */
export const mark = (verdict) =>
  h("span", { class: `mark ${verdict}`, "aria-hidden": true }, SIGNS[verdict]());

/** @param {Verdict} verdict @param {Child} title @param {string} words */
export const verdictBox = (verdict, title, words) =>
  h(
    "div",
    { class: `verdict ${verdict}` },
    h("h3", null, mark(verdict), title),
    " ",
    h("p", null, words),
  );
