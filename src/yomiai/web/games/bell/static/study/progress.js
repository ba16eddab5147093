// The winning chance given away in each game, drawn as lines let down from a boat: shorter is better.

import { draw, h, icon, page, svg, t } from "#kit";
import { linkTo } from "../review/links.js";
import { plainlyRead } from "../rival/history.js";
import { SEEN } from "../rival/marks.js";
import { boat } from "../sea/scenery.js";
import { THEMES } from "./analysis.js";

/** @import { Theme } from "../review/types.js" */
/** @typedef {import("./analysis.js").Analysis & {reads?: import("../types.js").Reads}} Analysis */

/** How many games a mean is taken over. */
const LATELY = 10;
const DEPTH_STEP = 25;

const day = new Intl.DateTimeFormat(page.lang, { month: "short", day: "numeric" });

/** @param {Analysis} game @param {Theme} [theme] */
const given = ({ losses }, theme) =>
  losses.reduce((sum, loss) => sum + (!theme || loss.theme === theme ? loss.points : 0), 0);

/** @param {Analysis[]} games @param {Theme} [theme] */
const mean = (games, theme) =>
  games.reduce((sum, game) => sum + given(game, theme), 0) / games.length;

/** @param {Analysis} game @param {number} deepest */
function sounding(game, deepest) {
  const points = Math.round(given(game));
  const read = plainlyRead(game.reads);
  const facts = { date: day.format(game.at), points, ...game.reads };
  const label = t(read ? "study.progress.game_read" : "study.progress.game", facts);
  const eye = read && h("b", { class: "was-read" }, icon(SEEN), `${facts.right}/${facts.dives}`);
  const parts = THEMES.map((theme) =>
    h("i", { "data-theme": theme, style: { height: `${(100 * given(game, theme)) / deepest}%` } }),
  );
  const link = { href: linkTo("review", game), "aria-label": label, title: label };
  return h("li", null, h("a", link, parts, h("span", null, points), eye));
}

/** @param {Analysis[]} games */
function chart(games) {
  const most = games.reduce((most, game) => Math.max(most, given(game)), DEPTH_STEP);
  const deepest = DEPTH_STEP * Math.ceil(most / DEPTH_STEP);
  const trend = games.map((_, n) => {
    const lately = games.slice(Math.max(0, n + 1 - LATELY), n + 1);
    return `${n + 0.5},${mean(lately)}`;
  });
  const box = { viewBox: `0 0 ${games.length} ${deepest}`, preserveAspectRatio: "none" };
  const line = svg("svg", { ...box, "aria-hidden": true }, svg("polyline", { points: trend }));
  const lines = games.map((game) => sounding(game, deepest));
  return h(
    "div",
    { class: "soundings-sea" },
    h(
      "div",
      { class: "soundings-lines", style: { "--games": games.length } },
      h("ol", { "aria-label": t("study.progress.chart") }, lines),
      line,
    ),
  );
}

/** @param {Analysis[]} lately */
function whereItGoes(lately) {
  const most = Math.max(1, ...THEMES.map((theme) => mean(lately, theme)));
  const rows = THEMES.map((theme) => {
    const points = mean(lately, theme);
    const rope = h("i", { "data-theme": theme, style: { width: `${(100 * points) / most}%` } });
    return h(
      "div",
      null,
      h("dt", null, t(`study.theme.${theme}`)),
      h("dd", null, h("span", null, rope), h("b", null, Math.round(points))),
    );
  });
  const title = h("h3", null, t("study.progress.where", { n: lately.length }));
  return [title, h("dl", { class: "themes" }, rows)];
}

/** @param {Element} place @param {Analysis[]} games oldest first */
export function progress(place, games) {
  const sky = h("div", { class: "soundings-sky" }, boat(0));
  if (!games.length) {
    const sea = h("p", { class: "soundings-sea empty" }, t("study.progress.none"));
    return draw(place, h("div", { class: "soundings" }, sky, sea));
  }
  const [lately, before] = [games.slice(-LATELY), games.slice(-2 * LATELY, -LATELY)];
  /** @param {string} key @param {Analysis[]} some */
  const summary = (key, some) => t(key, { n: some.length, points: Math.round(mean(some)) });
  const sea = chart(games);
  const ends = [games[0], games[games.length - 1]].map(({ at }) => h("span", null, day.format(at)));
  sky.prepend(h("span", null, t("study.progress.chart")));
  draw(
    place,
    h(
      "p",
      null,
      h("strong", null, summary("study.progress.lately", lately)),
      before.length > 0 && [" ", summary("study.progress.before", before)],
    ),
    h("div", { class: "soundings" }, sky, sea, h("div", { class: "soundings-sand" }, ends)),
    // As many games as the rank, whose advice stands above this.
    whereItGoes([...before, ...lately]),
  );
  // A chart that has not changed is not put in the page, so the old one stays where it was scrolled.
  sea.scrollLeft = sea.scrollWidth;
}
