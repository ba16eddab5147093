// The grid of play against play, as a heat map of one side's winning chances.

import { h, keyOf, t } from "#kit";
import { flag } from "../pieces/art.js";
import { chanceOf, percent, playName } from "../review/words.js";

/** @import { Option } from "../review/types.js" */

/** @type {Record<string, number[]>} */
const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** Coral through paper to sea green. @param {number} chance */
function colour(chance) {
  const strength = Math.abs(chance - 50) / 50;
  if (chance < 50) return `hsl(${24 - 12 * strength}, 82%, ${95 - 27 * strength}%)`;
  return `hsl(${150 + 22 * strength}, 46%, ${95 - 43 * strength}%)`;
}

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

  const cells = rows.map(({ play }, row) =>
    columns.map(({ play: reply }, column) => {
      const plays = side ? [reply, play] : [play, reply];
      const chance = chanceOf(value(plays), side);
      const facts = { name: names[side], play: playName(play), reply: playName(reply), chance };
      /** @param {KeyboardEvent} event */
      const onkeydown = (event) => {
        const move = MOVES[keyOf(event)];
        if (!move) return;
        event.preventDefault();
        const neighbour = cells[row + move[0]]?.[column + move[1]];
        neighbour?.focus();
        neighbour?.click();
      };
      const look = {
        "aria-label": t("study.heat.cell", facts),
        style: { "--heat": colour(chance) },
      };
      /** @type {HTMLButtonElement} */
      const cell = h("button", {
        ...look,
        type: "button",
        onclick: () => onPick(plays),
        onkeydown,
      });
      cell.append(String(chance));
      return cell;
    }),
  );
  const corner = h("td", { class: "corner" }, flag(1 - side), flag(side));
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
          cells[row].map((cell) => h("td", null, cell)),
        ),
      ),
    ),
  );

  /** @param {string[]} plays */
  const cellOf = (plays) =>
    cells[rows.findIndex(({ play }) => play === plays[side])]?.[
      columns.findIndex(({ play }) => play === plays[1 - side])
    ];
  return {
    element: h("div", { class: "heat" }, table),
    /** @param {string[]} plays */
    has: (plays) => Boolean(cellOf(plays)),
    /** Mark the picked pair, which is also where Tab enters the grid. @param {string[]} plays */
    point(plays) {
      const picked = cellOf(plays);
      for (const cell of cells.flat()) {
        cell.setAttribute("aria-pressed", String(cell === picked));
        cell.tabIndex = cell === picked ? 0 : -1;
      }
    },
  };
}
