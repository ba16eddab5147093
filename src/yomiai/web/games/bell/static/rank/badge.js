// A rank as it is shown and shared: a lifebuoy for a kyu, and a brass ship's wheel for a dan.

import { advertised, button, h, sharePanel, sheet, svg, t } from "#kit";
import { drawing, INK } from "../pieces/art.js";
import { enoughGames } from "./stored.js";

/** @import { Grade, Rank } from "./stored.js" */

/** @param {string} colour */
const lifebuoy = (colour) => `<g fill="none">
  <circle cx="50" cy="50" r="47" stroke="#c9ae73" stroke-width="3" stroke-dasharray="4 3.4"/>
  <circle cx="50" cy="50" r="37" stroke="${INK}" stroke-width="16" fill="#fffaee"/>
  <circle cx="50" cy="50" r="37" stroke="#f1e6c8" stroke-width="12.500"/>
  <circle cx="50" cy="50" r="37" stroke="${colour}" stroke-width="12.500" stroke-linecap="butt"
    stroke-dasharray="29.060" stroke-dashoffset="-14.530"/></g>`;

const SPOKES = "M50 4v92M4 50h92M17.500 17.500l65 65M82.500 17.500l-65 65";
const WHEEL = `<path d="${SPOKES}" stroke="#47300a" stroke-width="8"/>
  <path d="${SPOKES}" stroke="#d9a53a" stroke-width="5"/>
  <circle cx="50" cy="50" r="34" fill="#fff3c4" stroke="#47300a" stroke-width="11"/>
  <circle cx="50" cy="50" r="34" fill="none" stroke="#e3b04b" stroke-width="8"/>`;

/** @param {Grade} grade */
const numberOf = ({ kyu, dan }) => (dan ? t("bell.rank.dan_numbers").split(" ")[dan - 1] : kyu);

/** @param {Grade} grade */
const unitOf = ({ dan }) => (dan ? "dan" : "kyu");

/** @param {Grade} grade */
export const rankName = (grade) =>
  t(`bell.rank.${unitOf(grade)}`, { number: numberOf(grade) ?? "" });

/** @param {Grade} [grade] with none, a blank one */
export function badge(grade) {
  const ranked = grade && grade.grade !== null;
  const ring = !ranked ? "#b9c3c9" : (grade.kyu ?? 0) > 5 ? "#3f9a8c" : "#d6503a";
  const picture = drawing("rank-badge", "0 0 100 100", grade?.dan ? WHEEL : lifebuoy(ring));
  /** @param {number} y @param {number} size @param {string | number | null} text */
  const line = (y, size, text) => svg("text", { x: 50, y, "font-size": size, fill: INK }, text);
  if (!ranked) picture.append(line(63, 36, "?"));
  else
    picture.append(
      line(55, 31, numberOf(grade)),
      line(72, 15, t(`bell.rank.unit.${unitOf(grade)}`)),
    );
  return picture;
}

/** The way to the next grade. @param {Rank} rank */
export function climb({ progress, next }) {
  const percent = Math.round(100 * progress);
  const label = { role: "img", "aria-label": t("bell.rank.progress", { percent }) };
  return next && h("span", { ...label, class: "rank-climb", style: { "--part": progress } });
}

/** The rank's name, or what it still takes to have one. @param {Rank | undefined} rank */
export function rankOrWait(rank) {
  if (rank && rank.grade !== null) return rankName(rank);
  // After an import, the games can be there before their rank is.
  if (enoughGames()) return t("bell.rank.waiting");
  return rank ? t("bell.rank.needed", { n: rank.games_needed }) : t("bell.rank.none");
}

/** @param {Grade} grade @param {string} [look] */
export function shareButton(grade, look = "") {
  const text = t("bell.rank.share.text", { rank: rankName(grade) });
  const onclick = () =>
    sheet({
      title: t("bell.rank.share.title"),
      body: sharePanel({ text, url: advertised("/bell") }),
    });
  return button(t("bell.rank.share"), onclick, `small ${look}`);
}

/** @param {Grade} grade @param {"first" | "promoted"} how */
export const promotionText = (grade, how) =>
  t(`bell.rank.${how === "first" ? how : `${how}.${unitOf(grade)}`}`, { rank: rankName(grade) });
