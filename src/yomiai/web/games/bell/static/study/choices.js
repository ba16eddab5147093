// The choice in one position of the board: both mixes and the heat map, from which a pair is picked.

import { h, t } from "#kit";
import { mix, mixKey } from "../review/mix.js";
import { put } from "../review/places.js";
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

/** @param {Choice} choice @param {Outlook} outlook @returns {Option[]} */
const optionsOf = ({ plays }, { probability, worth, fair }) =>
  plays.map((play, n) => ({
    play,
    probability: probability[n],
    worth: worth[n],
    fair: fair.includes(play),
    words: t("study.board.option", {
      play: playName(play),
      share: percent(probability[n]),
      worth: chance(worth[n]),
    }),
  }));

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

let everyBell = false;

/**
 * Fill the places `heat` and `choices`.
 * @param {Solved} solved
 * @param {object} look
 * @param {number} look.side @param {string[]} look.names
 * @param {string[]} [look.picked] by default, the play that each side makes most often
 * @param {string} [look.reading] what the chart shows, such as `4,6`; by default, the likeliest that fits
 * @param {(reading: string) => void} look.onRead
 * @param {(plays: string[]) => void} look.onPick also called at once
 */
export function showChoices(solved, { side, names, picked, reading, onRead, onPick }) {
  const outlooks = solved.choices.map(({ outlooks }) =>
    [...outlooks].sort((a, b) => b.chance - a.chance),
  );
  const first = outlooks.map(
    (own, whose) =>
      own.find((each) => `${each.reading}` === reading) ??
      own.find((each) => fits(each, picked?.[1 - whose])) ??
      own[0],
  );
  const options = solved.choices.map((choice, whose) => optionsOf(choice, first[whose]));
  let plays =
    picked ??
    options.map((own, whose) => {
      const possible = own.filter(({ play }) => fits(first[1 - whose], play));
      return possible.reduce((a, b) => (b.probability > a.probability ? b : a)).play;
    });

  const [heatPlace, mixPlaces] = [h("div"), [h("div"), h("div")]];
  let heat = drawHeat();
  const mixes = [0, 1].map(drawMix);

  function drawHeat() {
    const shown = options.map((own, whose) =>
      own.filter(
        ({ play, probability }) =>
          everyBell || !play.includes("+") || percent(probability) || play === plays[whose],
      ),
    );
    const value = (/** @type {string[]} */ pair) => valueAfter(solved, pair);
    const drawn = heatMap(shown, { side, names, value, onPick: pick });
    put(heatPlace, drawn.element);
    return drawn;
  }

  /** @param {number} whose */
  function drawMix(whose) {
    const drawn = mix(options[whose], {
      title: t("study.board.mix", { name: names[whose] }),
      side: whose,
      slots: solved.manifest.length,
      above: whose === side && mixKey(),
      onPick: ({ play }) => pick(whose ? [plays[0], play] : [play, plays[1]]),
    });
    put(mixPlaces[whose], drawn.element);
    return drawn;
  }

  /** @param {string[]} pair */
  function pick(pair) {
    plays = pair;
    if (!heat.has(plays)) heat = drawHeat();
    heat.point(plays);
    for (const [whose, { point }] of mixes.entries()) point(plays[whose]);
    onPick(plays);
  }

  /** @param {number} reader */
  function readingPicker(reader) {
    const select = h(
      "select",
      null,
      outlooks[reader].map((outlook) => {
        const { reading, chance } = outlook;
        const facts = { reading: readingName(reading ?? []), share: percent(chance) };
        return h(
          "option",
          { selected: outlook === first[reader] },
          t("study.board.reading", facts),
        );
      }),
    );
    select.addEventListener("change", () => {
      const outlook = outlooks[reader][select.selectedIndex];
      onRead(`${outlook.reading}`);
      options[reader] = optionsOf(solved.choices[reader], outlook);
      mixes[reader] = drawMix(reader);
      heat = drawHeat();
      pick(plays);
    });
    const label = t("study.board.reads", { name: names[reader] });
    return h("label", { class: "field reading" }, label, select);
  }

  const bells = h("input", {
    type: "checkbox",
    role: "switch",
    class: "switch",
    checked: everyBell,
  });
  bells.addEventListener("change", () => {
    everyBell = bells.checked;
    heat = drawHeat();
    pick(plays);
  });
  const title = { name: names[side], other: names[1 - side] };
  put(
    "heat",
    h(
      "h2",
      null,
      t("study.heat.title", title),
      " ",
      h("small", { class: "heat-axes" }, t("study.heat.axes", title)),
    ),
    heatPlace,
    solved.sides.some(({ may_ring }) => may_ring) &&
      h("label", { class: "setting" }, h("span", null, t("study.heat.bells")), bells),
  );
  put(
    "choices",
    [side, 1 - side].map((whose) => [
      solved.reader === whose && readingPicker(whose),
      mixPlaces[whose],
    ]),
  );
  pick(plays);
}
