// The North Atlantic, its boats and their tackle. Four drawing units make one of the sea's.

import { drawing, INK, WEIGHT_OUTLINE } from "../pieces/art.js";

/** @param {number} x @param {number} y @param {number} size */
const cloud = (x, y, size) =>
  `<g transform="translate(${x} ${y}) scale(${size})"><path fill="#fff" d="M0 0q2-8 12-7 4-11 17-8 9-10 21-1 13-2 15 8 11 0 13 8z"/>
  <path fill="#d9ebee" d="M0 0h78q-8-4-20-2-12-4-24-1Q14-5 0 0"/></g>`;

/** @param {number} x @param {number} y */
const gull = (x, y) => `<path d="M${x} ${y}q4-4 7 1 3-5 7-2" fill="none" stroke="#4d6878"/>`;

/** Scattered by two large steps, so that every night has the same sky. @param {number} n */
const star = (n) =>
  `<circle cx="${((n * 457) % 1200) - 600}" cy="${((n * n * 37) % 83) + 4}" r="${0.6 + (n % 3) * 0.3}"/>`;

export const sky = () =>
  drawing(
    "sea-sky",
    "-600 0 1200 112",
    `<g class="by-day"><circle cy="36" r="30" fill="#fffbe6" opacity=".3"/><circle cy="36" r="16" fill="#fffdf0" opacity=".9"/>
    ${gull(-22, 50)}${gull(6, 44)}${gull(236, 36)}${gull(-270, 60)}</g>
    <g class="by-night" fill="#fff6d9"><circle cy="52" r="26" opacity=".08"/><path d="M3 39a13 13 0 1 0 9 19A11 11 0 0 1 3 39"/>
    ${[...Array(60).keys()].map(star).join("")}</g>
    <g class="sea-clouds" opacity=".9">${cloud(-215, 56, 0.9)}${cloud(110, 50, 1)}${cloud(-26, 80, 0.55)}${cloud(-400, 44, 1.3)}
    ${cloud(290, 66, 0.8)}${cloud(440, 40, 1.2)}${cloud(-540, 72, 0.8)}</g>
    <g class="sea-far"><path d="m-330 98 12-13 7 3 10-15 12 12 8-2 13 15z" fill="#fafdfd"/><path d="m-301 73 12 12 8-2 13 15h-30z" fill="#c4dfe6"/>
    <path d="M230 98q22-9 40-10l6-5q24 0 44 7l40 8zM275 84l1-13h3l1 13z" fill="#9bbcc2"/>
    <path d="M-600 98H600v15H-600z" fill="#74bfc0"/><path d="M-600 98H600" stroke="#4f9aa6" stroke-width=".8"/>
    <path d="M-600 102H600M-570 107H600" stroke="#d9f3ec" stroke-dasharray="14 31 5 47 24 19" opacity=".8"/></g>`,
  );

const TUG = `<g fill="#fff" stroke="none" opacity=".85"><circle cx="19" cy="40" r="3.5"/><circle cx="13" cy="34" r="4.5"/><circle cx="5" cy="29" r="3"/></g>
  <path d="m17 68-1-21h10l2 21z" fill="#263b4c"/><path d="M16.3 51h10l.5 5H16.5z" fill="#e2583e"/>
  <path d="M11 66h20V55h20v26H11z" fill="#faf3df"/><path d="M28 52h26v4H28z" fill="#e2583e"/>
  <path d="M35 60h5v6h-5zm8 0h5v6h-5z" fill="#8fd0d8" stroke-width=".8"/>
  <circle cx="21" cy="73" r="3" fill="none" stroke="#e2583e" stroke-width="2"/>
  <path d="M58 20H42l4 4.5-4 4.5h16z" fill="#e2583e" stroke-width=".8"/>
  <path d="M3 78q50 5 96-5-1 19-14 27H17Q3 95 3 78z" fill="#d94f37"/>
  <path d="M3 78q50 5 96-5l-.6 4.5Q50 87 3.5 82z" fill="#faf3df" stroke-width=".8"/>
  <g fill="none" stroke="#263b4c" stroke-width="2.2"><circle cx="26" cy="87" r="2.7"/><circle cx="46" cy="87" r="2.7"/><circle cx="66" cy="86" r="2.7"/></g>`;

const KETCH = `<path d="M24 78V31" stroke="#6d421c" stroke-width="2"/>
  <path d="M22 34Q8 50 1 68h21z" fill="#fbf0cf"/><path d="M13 47h9M7 58h15" stroke="#c9ae76" stroke-width=".7"/>
  <path d="M29 80V67q0-5 5-5h12q5 0 5 5v13z" fill="#2c5d7c"/><circle cx="40" cy="70" r="3.4" fill="#bfe8ee" stroke="#efbf4c" stroke-width="1.4"/>
  <path d="M58 19 40 24l18 5z" fill="#f5c84b" stroke-width=".8"/>
  <path d="M2 74q48 12 101-4L83 100H22Q8 92 2 74z" fill="#f5c84b"/>
  <path d="M7 84q44 9 90-5M13 91q38 6 78-3" fill="none" stroke="#b98a1f" stroke-width=".8"/>
  <path d="M2 74q48 12 101-4l-3 4.5Q50 90 3.5 78z" fill="#2c5d7c" stroke-width=".8"/>`;

/**
 * A boat facing right, its waterline at 92 and its derrick's tip at (124, 16).
 * @param {number} side
 */
export const boat = (side) =>
  drawing(
    "sea-boat",
    "0 0 130 104",
    `<g stroke="${INK}" stroke-width="1.2">
    <path d="M59 20l65-4M59 20 38 62m21-42 36 54" fill="none" stroke-width=".6"/>
    <path d="M59 80V18m1 54 64-56" stroke-width="4"/><path d="M59 80V18m1 54 64-56" stroke="#c98f4e" stroke-width="2"/>
    ${side ? KETCH : TUG}<circle cx="124" cy="16" r="3.4" fill="#efbf4c"/></g>`,
  );

/** @param {number} x @param {number} y @param {number} size @param {string} fill */
const kelp = (x, y, size, fill) =>
  `<path transform="translate(${x} ${y}) scale(${size})" fill="${fill}" d="M0 0c-9-14 2-22-5-36s3-22 0-34c11 12 2 22 8 34S2-14 5 0zM5 0c10-10 2-18 11-28 3-4 4-8 3-13 7 12-2 17-2 25S12-4 9 0zM-2 0c-10-6-6-14-13-24 10 4 11 14 16 24z"/>`;

/** The sand's edge is at 140. */
export const seabed = () =>
  drawing(
    "sea-bed",
    "-600 0 1200 200",
    `<path fill="#123c55" d="M-600 90q60-30 130 0t130-10 120 14 130 18 150 4 140-22 130 4 140-16 130 12v70H-600z"/>
    <g fill="#0c2c45" transform="rotate(-9 40 140)"><path d="M-128 96h58l6 10 9-7 7 16 12-5 6 14 14-12 8 3 6-19H150l22-12q-4 44-34 76h-250q-18-24-16-64z"/>
    <path d="M18 76h74v22H18zM40 44h17l2 34H40zM118 22h3v76h-3zM104 40h31v2.5h-31zM-98 52l3-2v48h-3z"/>
    <path d="M120 24 168 86M120 24 86 78" stroke="#0c2c45"/>
    <path d="M20 110h124M30 86h54M-114 110h40" stroke="#1c5870" stroke-width="5" stroke-dasharray="0 16"/></g>
    ${[-470, -330, -246, -172, 186, 262, 390, 500].map((x, i) => kelp(x, 144, 0.8 + (i % 3) * 0.25, i % 2 ? "#17605f" : "#1d7265")).join("")}
    <path fill="#a99c72" d="M-600 136q100-12 200-2t200-2q70 4 130 4h140q70-6 130-4t200 0 200 2v70H-600z"/>
    <path fill="#d3bd86" d="M-600 146q100-10 200-2t200-1q70-4 130-3H70q70 4 130 2t200 3 200-3v70H-600z"/>
    <path fill="#e2cd98" d="M-600 176q150-14 300-2t300-4 300 2 300-2v40H-600z"/>
    <path d="M-600 158q150-8 300 0t300 2 300-2 300 0M-600 188q150 6 300 0t300-2 300 2 300 0" fill="none" stroke="#b9a16a" stroke-width="1.3" stroke-dasharray="22 30 8 44"/>
    <path d="M-600 168q300 16 600 10t600-12" fill="none" stroke="#a88f5c" stroke-width="2" stroke-dasharray="0 23 0 6 0 41"/>
    <path d="m-34 174 3 5 7-1-4 5 3 5-7-2-5 4v-6l-6-3 7-2z" fill="#d9714e" stroke="#d9714e" stroke-width="1.5"/>
    <path d="m36 189-8-6q1-7 8-7t8 7z" fill="#fbf0dc"/><path d="m36 188-4-9m4 9v-10m0 10 4-9" stroke="#c9ae86" stroke-width=".8"/>
    <path d="M-310 166q2-22 22-22t26 22zM300 172q6-26 26-24t22 24zM344 176q4-13 14-12t12 12z" fill="#5d7078"/>
    <path d="M-302 156q4-9 14-9M310 160q6-10 16-9" fill="none" stroke="#86989d" stroke-width="2"/>`,
  );

export const shoal = () =>
  drawing(
    "sea-shoal",
    "0 0 70 30",
    ["0 12", "16 3", "20 20", "34 11", "42 25", "52 6"]
      .map((at) => `<path d="M${at}l4 2q7-5 13 0-6 5-13 1l-4 2z" fill="#bdeee4"/>`)
      .join(""),
  );

export const hook = () =>
  drawing(
    "sea-hook",
    "0 0 14 18",
    `<g fill="none"><path d="M7 1v6a4.5 4.5 0 1 1-4.5 4.5" stroke="${INK}" stroke-width="3.4"/>
    <path d="M7 1v6a4.5 4.5 0 1 1-4.5 4.5" stroke="#efbf4c" stroke-width="1.7"/></g>`,
  );

/** Where a weight will hang, or stop. */
export const outline = () =>
  drawing(
    "sea-outline",
    "0 0 40 48",
    `<path d="${WEIGHT_OUTLINE}"  stroke="currentColor" stroke-width="1.5" stroke-dasharray="3 4"/>`,
  );

export const links = () =>
  drawing(
    "sea-links",
    "0 0 14 30",
    [`${INK}" stroke-width="4.6`, '#dfe7eb" stroke-width="2.4']
      .map(
        (stroke) =>
          `<g fill="none" stroke="${stroke}"><rect x="3" y="2.5" width="8" height="14" rx="4"/><rect x="3" y="13.5" width="8" height="14" rx="4"/></g>`,
      )
      .join(""),
  );

export const float = () =>
  drawing(
    "sea-float",
    "0 0 44 40",
    `<path d="M1 38q22 4 28-9" fill="none" stroke="#5b4526" stroke-width="3.4"/>
    <path d="M1 38q22 4 28-9" fill="none" stroke="#ecd9a8" stroke-width="1.7"/>
    <g stroke="${INK}" stroke-width="1.4"><path d="M29 7V-8l11 4-11 4" fill="#d8442e"/>
    <circle cx="29" cy="17" r="13" fill="#d8442e"/><ellipse cx="29" cy="17" rx="5.5" ry="13" fill="#fff"/>
    <rect x="25" y="28" width="8" height="4" rx="1" fill="#efbf4c"/></g>`,
  );

/** A harpoon pointing right. */
export const spear = () =>
  drawing(
    "sea-spear",
    "0 0 80 16",
    `<g stroke="${INK}" stroke-width="1.2"><rect x="1" y="5.7" width="62" height="4.6" rx="2" fill="#e0ad66"/>
    <path d="M79 8 56 1l5 7-5 7z" fill="#f3f7f8"/><path d="M14 6v4m3-4v4m3-4v4"/></g>`,
  );

export const burst = () =>
  drawing(
    "sea-burst",
    "-20 -20 40 40",
    `<path d="m0-19 4 11 10-6-5 11 10 3-11 4 6 11-11-6-3 10-4-11-10 6 5-11-10-3 11-4-6-11 11 6z" fill="#fff3b8" stroke="#efbf4c"/>`,
  );

/** Signal flags from stern to masthead to derrick, drawn to lie over a boat. */
export function bunting() {
  const colours = ["#e2583e", "#fff", "#f5c84b", "#2c5d7c"];
  /** @param {number} x @param {number} y @param {number} turn @param {number} count */
  const string = (x, y, turn, count) => {
    const flags = Array.from({ length: count }, (_, nth) => {
      return `<path d="M${nth * 9 + 2} 0h8l-4 10z" fill="${colours[nth % 4]}"/>`;
    });
    return `<g transform="translate(${x} ${y}) rotate(${turn})"><path d="M0 0h${count * 9 + 2}"/>${flags.join("")}</g>`;
  };
  const strings = string(3, 76, -46, 9) + string(59, 18, -2, 7);
  return drawing(
    "sea-bunting",
    "0 0 130 104",
    `<g stroke="${INK}" stroke-width=".6">${strings}</g>`,
  );
}
