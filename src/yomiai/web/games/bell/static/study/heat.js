// The grid of play against play, as a heat map of one side's winning chances.

import { h, keyOf, t } from "#kit";
import { flag } from "../pieces/art.js";
import { chanceOf, percent, playName } from "../review/words.js";

/** @import { Option } from "../review/types.js" */

/** @type {Record<string, number[]>} */
const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @param {Option[][]} shown the plays to draw, by side
 * @param {object} look
 * @param {number} look.side whose chances they are; its plays are the rows
 * @param {string[]} look.names
 * @param {(plays: string[]) => number} look.value to side 0
 * @param {(plays: string[]) => void} look.onPick
 */
export function heatMap(shown, { side, names, value, onPick }) {
  const [rows, columns] = [shown[side], shown[1 - side]];
  /** @param {Option} option @param {string} scope */
  const head = ({ play, probability }, scope) =>
    h(
      "th",
      { scope, class: percent(probability) > 0 && "mixed" },
      play === "-" ? t("review.empty") : play,
      percent(probability) > 0 && h("small", null, `${percent(probability)}%`),
    );

  /** @param {number} row @param {number} column */
  const playsAt = (row, column) => {
    const plays = [rows[row]?.play, columns[column]?.play];
    return side ? plays.reverse() : plays;
  };

  /** @param {number} row @param {number} column */
  function cell(row, column) {
    const plays = playsAt(row, column);
    const chance = chanceOf(value(plays), side);
    const [play, reply] = [plays[side], plays[1 - side]].map(playName);
    /** @param {KeyboardEvent} event */
    const onkeydown = (event) => {
      const move = MOVES[keyOf(event)];
      if (!move) return;
      event.preventDefault();
      const key = playsAt(row + move[0], column + move[1]).join(":");
      /** @type {HTMLElement | null} */
      const neighbour = table.querySelector(`[data-key="${key}"]`);
      neighbour?.focus();
      neighbour?.click();
    };
    const look = {
      class: chance < 50 ? "behind" : "ahead",
      style: { "--strength": Math.abs(chance - 50) / 50 },
      "aria-label": t("study.heat.cell", { name: names[side], play, reply, chance }),
      "data-key": plays.join(":"),
    };
    const button = { ...look, type: "button", onclick: () => onPick(plays), onkeydown };
    return h("td", null, h("button", button, chance));
  }

  const corner = h("td", { class: "corner" }, flag(1 - side), flag(side));
  /** @type {HTMLTableElement} */
  const table = h(
    "table",
    { style: { "--columns": columns.length } },
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        corner,
        columns.map((option) => head(option, "col")),
      ),
    ),
    h(
      "tbody",
      null,
      rows.map((option, row) =>
        h(
          "tr",
          null,
          head(option, "row"),
          columns.map((_, column) => cell(row, column)),
        ),
      ),
    ),
  );
  return h("div", { class: "heat" }, table);
}
