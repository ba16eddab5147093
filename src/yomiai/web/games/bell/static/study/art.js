// The study's three portholes, each with a small picture of what lies behind it.

import { h } from "#kit";
import { bellIcon, crate, drawing, INK, weight } from "../pieces/art.js";

const WATER = `<circle cx="50" cy="50" r="42" fill="#17728a"/>
  <path d="M30 13h12L30 84 16 72zM54 9h9l4 78-13 4z" fill="#8fd0c6" opacity=".22"/>
  <path d="M17 74q18-7 34-2t32 0a42 42 0 0 1-66 2z" fill="#d3bd86"/>`;

const RIM = `<g fill="none"><circle cx="50" cy="50" r="44" stroke="#47300a" stroke-width="11"/>
  <circle cx="50" cy="50" r="44" stroke="#d9a53a" stroke-width="8.5"/>
  <path d="M9 40A42 42 0 0 1 45 7" stroke="#fff3c4" stroke-width="1.6"/>
  <circle cx="50" cy="50" r="44" stroke="#6d4a10" stroke-width="3.4" stroke-dasharray="0 34.56"/></g>`;

const SHADES = ["#5cbfae", "#bfe3d2", "#fbf0cf", "#f4b79d", "#ec8a68"];
const CELLS = [2, 3, 1, 0, 0, 2, 4, 1, 3, 0, 2, 3, 4, 3, 1, 2].map(
  (shade, n) =>
    `<path d="M${28 + 11 * (n % 4)} ${28 + 11 * Math.floor(n / 4)}h11v11h-11z" fill="${SHADES[shade]}"/>`,
);

/** A picture placed inside a larger one.
 * @param {SVGElement} picture @param {number} x @param {number} y @param {number} size */
function at(picture, x, y, size) {
  for (const [name, value] of Object.entries({ x, y, width: size, height: size })) {
    picture.setAttribute(name, String(value));
  }
  return picture.outerHTML;
}

const PICTURES = {
  puzzles: () =>
    `<path d="M38 8v24" stroke="#ecd9a8" stroke-width="1.6"/>${at(weight(null), 20, 29, 36)}
    ${at(crate({ points: 5 }), 51, 49, 28)}${at(bellIcon(), 53, 24, 24)}`,
  mistakes: () =>
    `${at(weight(3), 31, 30, 38)}<g fill="none" stroke="#fbf0cf" stroke-width="4.5">
    <path d="M24 40A28 28 0 1 1 26 64M22 28l1.5 13L36 38"/></g>`,
  board: () =>
    `<g transform="rotate(-8 50 50)" stroke="${INK}" stroke-width=".7">
    <rect x="24" y="24" width="52" height="52" rx="3" fill="#fbf0cf"/>${CELLS.join("")}
    <circle cx="44.5" cy="55.5" r="9" fill="#fff" fill-opacity=".25" stroke-width="3"/>
    <path d="m51 62 12 12" stroke-width="5"/></g>`,
};

/** @param {keyof typeof PICTURES} name */
export const porthole = (name) =>
  h("span", { class: "porthole" }, drawing("", "0 0 100 100", WATER + PICTURES[name]() + RIM));
