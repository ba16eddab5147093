// The rank in full: how it stands, what it rests on, and what would raise it.

import { h, linkButton, page, t, url } from "#kit";
import { badge, climb, rankName, rankOrWait, shareButton } from "./badge.js";
import { bestGrade } from "./stored.js";

/** @import { Rank } from "./stored.js" */

/** Where to work on each thing that can hold a rank back. @type {Record<string, string>} */
const REMEDIES = {
  games: "/bell",
  habits: "/bell?level=rival",
  likeliest: "/bell/board",
  opening: "/bell/mistakes",
  bell: "/bell/puzzles?theme=bell",
  charts: "/bell/puzzles?theme=chart",
  ending: "/bell/puzzles",
};

/** @param {number} share */
const percent = (share) => Math.round(100 * share);

/** @param {Rank} rank */
function figures({ given, read, read_if_perfect }) {
  const rows = Object.entries({ given, read }).map(([name, share]) =>
    h(
      "div",
      null,
      h("dt", null, t(`study.rank.${name}`)),
      h(
        "dd",
        null,
        h("b", null, `${percent(share)}%`),
        h("small", null, t(`study.rank.${name}.scale`, { percent: percent(read_if_perfect) })),
      ),
    ),
  );
  return h("dl", { class: "rank-figures" }, rows);
}

/** The badge, with the rank and the way to the next beside it.
 * @param {Rank | undefined} rank @param {string} [news] said in place of the rank */
export function rankHead(rank, news) {
  const [best, grade] = [bestGrade(), rank?.grade ?? null];
  const fallen = best && (best.grade ?? 0) > (grade ?? -1);
  return h(
    "div",
    { class: `rank-head ${news ? "is-new" : ""}` },
    badge(rank),
    h(
      "div",
      null,
      h("h2", null, h("small", null, t("bell.rank.title")), " ", news ?? rankOrWait(rank)),
      rank && grade !== null && climb(rank),
      fallen && h("small", null, t("study.rank.best", { rank: rankName(best) })),
    ),
  );
}

/** @param {Rank | undefined} rank @param {string} [news] */
export function rankCard(rank, news) {
  if (!rank || rank.grade === null) return rankHead(rank);
  const next = `bell.rank.go.${rank.next}` in page.strings ? rank.next : null;
  return [
    rankHead(rank, news),
    figures(rank),
    h("p", { class: "rank-advice" }, t(`bell.rank.next.${next ?? "top"}`)),
    h(
      "p",
      { class: "buttons" },
      next && linkButton(t(`bell.rank.go.${next}`), url(REMEDIES[next]), "small sea"),
      shareButton(rank, news && "primary"),
    ),
  ];
}
