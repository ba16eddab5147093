// The game's pieces. Each is a self-contained, decorative <svg> that fills the width it is given.

/** @import { Cargo, Effect } from "../types.js" */

export const INK = "#14283a";
const NUMERAL = `font-family="Rockwell, 'Roboto Slab', 'Noto Serif', 'DejaVu Serif', serif" font-weight="700" text-anchor="middle" text-rendering="geometricPrecision" stroke="none"`;

/** Shapes already parsed, since a table repeats a few many times. @type {Map<string, Node>} */
const parsed = new Map();

/**
 * @param {string} name its class
 * @param {string} viewBox
 * @param {string} shapes our own markup, never a user's text
 */
export function drawing(name, viewBox, shapes) {
  const picture = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  picture.setAttribute("class", name);
  picture.setAttribute("viewBox", viewBox);
  picture.setAttribute("aria-hidden", "true");
  if (!parsed.has(shapes)) {
    picture.innerHTML = `<g stroke-linejoin="round" stroke-linecap="round">${shapes}</g>`;
    parsed.set(shapes, picture.children[0]);
  }
  picture.replaceChildren(parsed.get(shapes)?.cloneNode(true) ?? "");
  return picture;
}

export const WEIGHT_OUTLINE =
  "M12 11h16q3 0 3.7 3l6.3 28q.8 4.5-3.5 4.5h-29q-4.3 0-3.5-4.5l6.3-28q.7-3 3.7-3z";

/**
 * A lead weight with its stamped number, or with a question mark while that is hidden.
 * @param {number | null} n
 */
export function weight(n) {
  const [body, light, shade, stamp, rim] =
    n === null
      ? ["#566673", "#7d8d99", "#404e5a", "#f6edd6", INK]
      : ["#b9c3c9", "#e4eaed", "#8b98a2", INK, "#f1f5f6"];
  const mark = n === null ? "?" : Number(n);
  return drawing(
    "art-weight",
    "0 0 40 48",
    `<circle cx="20" cy="7.5" r="4.8" fill="none" stroke="${INK}" stroke-width="4.4"/>
    <circle cx="20" cy="7.5" r="4.8" fill="none" stroke="${body}" stroke-width="2"/>
    <path d="${WEIGHT_OUTLINE}" fill="${body}"/>
    <path d="M27 11q4 0 4.7 3L38 42q.8 4.5-3.5 4.5h-29Q1.5 46.5 2 42h27q3.5 0 3-3.5z" fill="${shade}"/>
    <path d="M11.5 15 7 36" stroke="${light}" stroke-width="2"/>
    <path d="${WEIGHT_OUTLINE}" fill="none" stroke="${INK}" stroke-width="1.5"/>
    <g ${NUMERAL} font-size="26"><text x="19.7" y="37.7" fill="${stamp}" stroke="${rim}"
      stroke-width="1.4" paint-order="stroke">${mark}</text></g>`,
  );
}

/** @type {Record<Effect, [string, string]>} each effect's ground colour and its emblem */
const EMBLEMS = {
  chain: [
    "#35495c",
    `<g transform="rotate(-45 16 16)" fill="none" stroke="#e9eff2" stroke-width="2.3">
    <rect x="4.5" y="12" width="10" height="8" rx="4"/><rect x="17.5" y="12" width="10" height="8" rx="4"/>
    <path d="M11.5 16h9" stroke="#35495c" stroke-width="5"/><path d="M11.5 16h9" stroke="#f2c65c"/></g>`,
  ],
  buoy: [
    "#bfe8ee",
    `<path d="M16 11V4.5l6 2.2-6 2.2" fill="#d8442e" stroke="${INK}" stroke-width="1.1"/>
    <circle cx="16" cy="18.5" r="8" fill="#d8442e"/><ellipse cx="16" cy="18.5" rx="3.2" ry="8" fill="#fff"/>
    <circle cx="16" cy="18.5" r="8" fill="none" stroke="${INK}" stroke-width="1.3"/>
    <path d="M5 24q2.7-2.5 5.5 0t5.5 0 5.5 0 5.5 0Q23 30 16 30T5 24" fill="#22809a"/>`,
  ],
  chart: [
    "#24775f",
    `<path d="m6 10 6.7-2 6.6 2L26 8v14l-6.7 2-6.6-2L6 24z" fill="#fbf0cf" stroke="${INK}" stroke-width="1.1"/>
    <path d="m12.7 8.6 6.6 2v12.8l-6.6-2z" fill="#e6d3a0"/>
    <path d="M9 20q2-6 5-4t4 0" fill="none" stroke="${INK}" stroke-width="1.2" stroke-dasharray="1 2.2"/>
    <path d="m20 12 4 4m0-4-4 4" stroke="#c4321f" stroke-width="1.8"/>`,
  ],
  harpoon: [
    "#7b3565",
    `<path d="M7.5 24.5 19 13" stroke="#f0c987" stroke-width="2.6"/>
    <path d="m25.5 6.5-3 12-2.7-4.3-2-2-4.3-2.7z" fill="#f3f7f8"/>
    <path d="M10 22q5 5 10 2" fill="none" stroke="#f3f7f8" stroke-width="1.1"/>`,
  ],
};

/** @param {Effect} effect */
function badge(effect) {
  const [ground, emblem] = EMBLEMS[effect];
  return `<circle cx="16" cy="16" r="15.5" fill="#f6edd6"/>
    <circle cx="16" cy="16" r="14" fill="${ground}" stroke="${INK}"/>${emblem}`;
}

/** @param {Effect} effect */
function effectIcon(effect) {
  return drawing("art-effect", "0 0 32 32", badge(effect));
}

/**
 * A wooden crate with its points stencilled on it, and its effect's badge on one corner.
 * @param {Cargo} cargo
 */
export function crate({ points, effect }) {
  const picture = drawing(
    "art-crate",
    "0 0 48 48",
    `<rect x="2" y="4" width="44" height="43" rx="2.5" fill="#b97a3c"/>
    <path d="M8 10h32v31H8z" fill="#ebc283"/><path d="M8 10h32v2.5H10.5V41H8z" fill="#cf9f5e"/>
    <path d="M8 20.5h32M8 31h32" stroke="#cf9f5e"/>
    <path d="M4.5 6h39" stroke="#dba567" stroke-width="1.4"/>
    <path d="M8 10h32v31H8zM8 10 3 5m37 5 5-5M8 41l-5 5m37-5 5 5" fill="none" stroke="#6d421c"/>
    <path d="M5 14v0m0 23v0m38 0v0m0-23v0M12 44v0m24 0v0" stroke="#4a2c12" stroke-width="1.7"/>
    <rect x="2" y="4" width="44" height="43" rx="2.5" fill="none" stroke="#38210d" stroke-width="1.5"/>
    <text x="${effect ? 21 : 24}" y="36" ${NUMERAL} font-size="28" fill="#38210d">${Number(points)}</text>
    ${effect ? `<g transform="translate(27.5 -5.5) scale(.76)">${badge(effect)}</g>` : ""}`,
  );
  picture.setAttribute("overflow", "visible");
  return picture;
}

export function bellIcon() {
  const body =
    "M16 5c-6 0-7.5 5-7.8 10-.2 4-1.7 6-4 8v2.5h23.6V23c-2.3-2-3.8-4-4-8C23.5 10 22 5 16 5z";
  return drawing(
    "art-bell",
    "0 0 32 32",
    `<g stroke="#47300a" stroke-width="1.2"><circle cx="16" cy="27" r="3" fill="#a8761c"/>
    <rect x="13.5" y="1.5" width="5" height="5" rx="2" fill="#c9952c"/></g>
    <path d="${body}" fill="#efbf4c"/>
    <path d="M18 5.3c5 1 5.5 6 5.8 9.7.2 4 1.7 6 4 8v2.5H22C21 19 21.5 9 18 5.3z" fill="#c9952c"/>
    <path d="M13 9q-2 3-2 9" fill="none" stroke="#fff3c4" stroke-width="1.6"/>
    <path d="${body}M5.5 22h21" fill="none" stroke="#47300a" stroke-width="1.2"/>`,
  );
}

/** @param {Effect | "bell"} thing */
export function iconOf(thing) {
  return thing === "bell" ? bellIcon() : effectIcon(thing);
}

/**
 * A side's flag: a red swallowtail for the first, a yellow pennant for the second.
 * @param {number} side
 */
export function flag(side) {
  const cloth = side
    ? `<path d="M4 3.5 22.5 10 4 16.5z" fill="#f5c84b"/><circle cx="9.5" cy="10" r="2" fill="${INK}"/>`
    : `<path d="M4 3.5h18l-5 6.5 5 6.5H4z" fill="#e2583e"/><path d="M4.6 10H15" stroke="#fff" stroke-width="2.6" stroke-linecap="butt"/>`;
  return drawing(
    "art-flag",
    "0 0 24 24",
    `<g stroke="${INK}" stroke-width="1.1">${cloth}</g>
    <path d="M3.5 2v20.5" stroke="#b98d52" stroke-width="2"/>`,
  );
}
