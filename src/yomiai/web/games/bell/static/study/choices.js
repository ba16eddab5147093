// The choice in one position of the board: both mixes and the heat map, from which a pair is picked.

import { byId, draw, h, t } from "#kit";
import { markPicked, mix, mixKey } from "../review/mix.js";
import { chance, percent, playName, readingName } from "../review/words.js";
import { heatMap } from "./heat.js";

/** @import { Option, Standing } from "../review/types.js" */

/**
 * @typedef {object} Outlook a side's figures, under one reading if it has a chart
 * @property {number[] | null} reading
 * @property {string[] | null} replies the other side's plays that can give the reading
 * @property {number} chance
 * @property {number[]} probability
 * @property {number[]} worth
 * @property {string[]} fair
 */
/** @typedef {{plays: string[], outlooks: Outlook[]}} Choice */
/** @typedef {Standing & {value: number, payoff: number[][], choices: Choice[]}} Solved */

/** The value to side 0 after a pair of plays. @param {Solved} solved @param {string[]} plays */
export const valueAfter = ({ payoff, choices }, [first, second]) =>
  payoff[choices[0].plays.indexOf(first)][choices[1].plays.indexOf(second)];

/** @param {Outlook} outlook @param {string | undefined} reply */
const fits = ({ replies }, reply) => !reply || !replies || replies.includes(reply);

/** Whether a pair of plays can give a reading.
 * @param {Solved} solved @param {string[]} plays @param {string} reading */
export const gives = ({ choices }, plays, reading) =>
  choices.some(({ outlooks }, whose) =>
    outlooks.some((each) => `${each.reading}` === reading && fits(each, plays[1 - whose])),
  );

/**
 * What there is to choose from, and the pair that is picked. The two always fit each other.
 * @param {Solved} solved
 * @param {string} reading what the chart shows, such as `4,6`; if none, the likeliest that fits
 * @param {string[]} wanted a play that is missing or ruled out gives way to the likeliest
 */
export function choiceIn({ choices, reader }, reading, wanted) {
  const outlooks = choices.map(({ outlooks }, whose) => {
    const own = byChance(outlooks);
    const named = own.find((each) => `${each.reading}` === reading);
    return named ?? own.find((each) => fits(each, wanted[1 - whose])) ?? own[0];
  });
  /** @type {Option[][]} */
  const options = choices.map(({ plays }, whose) => {
    const { probability, worth, fair } = outlooks[whose];
    return plays.map((play, n) => ({
      play,
      probability: probability[n],
      worth: worth[n],
      fair: fair.includes(play),
      ruledOut: !fits(outlooks[1 - whose], play),
      words: t("study.board.option", {
        play: playName(play),
        share: percent(probability[n]),
        worth: chance(worth[n]),
      }),
    }));
  });
  const plays = options.map((own, whose) => {
    const possible = own.filter(({ ruledOut }) => !ruledOut);
    const likeliest = possible.reduce((a, b) => (b.probability > a.probability ? b : a));
    return (possible.find(({ play }) => play === wanted[whose]) ?? likeliest).play;
  });
  return { options, plays, reading: reader === null ? "" : `${outlooks[reader].reading}` };
}

/** @param {Outlook[]} outlooks */
const byChance = (outlooks) => [...outlooks].sort((a, b) => b.chance - a.chance);

/** @param {Outlook[]} outlooks @param {string} shown @param {string} name @param {(reading: string) => void} onRead */
function readingPicker(outlooks, shown, name, onRead) {
  const options = byChance(outlooks).map(({ reading, chance }) => {
    const facts = { reading: readingName(reading ?? []), share: percent(chance) };
    const option = { value: `${reading}`, selected: `${reading}` === shown };
    return h("option", option, t("study.board.reading", facts));
  });
  const select = h("select", { "data-key": "reading" }, options);
  select.addEventListener("change", () => onRead(select.value));
  return h("label", { class: "field reading" }, t("study.board.reads", { name }), select);
}

const mixPlaces = [h("div"), h("div")];

/**
 * Fill the places `heat` and `choices`.
 * @param {Solved} solved @param {ReturnType<typeof choiceIn>} choice
 * @param {object} look
 * @param {number} look.side @param {string[]} look.names @param {boolean} look.everyBell
 * @param {(reading: string) => void} look.onRead
 * @param {(plays: Record<number, string>) => void} look.onPick by side, for one side or both
 * @param {() => void} look.onBells
 */
export function drawChoices(solved, { options, plays, reading }, look) {
  const { side, names, everyBell, onRead, onPick, onBells } = look;
  const shown = options.map((own, whose) =>
    own
      .filter(({ ruledOut }) => !ruledOut)
      .filter(
        ({ play, probability }) =>
          everyBell || !play.includes("+") || percent(probability) || play === plays[whose],
      ),
  );
  const title = { name: names[side], other: names[1 - side] };
  const axes = h("small", { class: "heat-axes" }, t("study.heat.axes", title));
  const toggle = { type: "checkbox", role: "switch", class: "switch", "data-key": "bells" };
  const bells = h("input", { ...toggle, checked: everyBell, onchange: onBells });
  draw(
    byId("heat"),
    h("h2", null, t("study.heat.title", title), " ", axes),
    heatMap(shown, { side, names, value: (pair) => valueAfter(solved, pair), onPick }),
    solved.sides.some(({ may_ring }) => may_ring) &&
      h("label", { class: "setting" }, h("span", null, t("study.heat.bells")), bells),
  );
  const grid = /** @type {Element} */ (byId("heat").querySelector(".heat"));
  markPicked(grid, plays.join(":"));
  // Tab enters the grid at the picked pair.
  for (const cell of grid.querySelectorAll("button")) {
    cell.tabIndex = cell.dataset.key === plays.join(":") ? 0 : -1;
  }

  const parts = [side, 1 - side].map((whose) => {
    const rack = mix(options[whose], {
      title: t("study.board.mix", { name: names[whose] }),
      side: whose,
      slots: solved.manifest.length,
      above: whose === side && mixKey(),
      onPick: ({ play }) => onPick({ [whose]: play }),
    });
    draw(mixPlaces[whose], rack);
    markPicked(mixPlaces[whose], plays[whose]);
    const { outlooks } = solved.choices[whose];
    const picker =
      solved.reader === whose && readingPicker(outlooks, reading, names[whose], onRead);
    return [picker, mixPlaces[whose]];
  });
  draw(byId("choices"), parts);
}
