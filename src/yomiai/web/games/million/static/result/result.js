// After the game: the winner, the standings, the deciding battle, luck or choice, and the graph.

import { adviseOnRecords, announce, h, holdTaps, linkButton, t, url } from "#kit";
import { art, cast, PIECES, pieceArt, tint } from "../art.js";
import { Odometer } from "../odometer.js";
import { standings } from "../words.js";
import { playAgain, runningScore } from "./again.js";
import { decidingBattle } from "./deciding.js";
import { scoreGraph } from "./graph.js";
import { luckOrChoice } from "./luck.js";
import { panel } from "./panel.js";
import { shareButton } from "./share.js";

/** @import { Player, View } from "../types.js" */

/**
 * @param {import("#site/table/table.js").Table} table @param {HTMLElement} container
 * @param {Node} [rematch] among friends
 */
export function showResult(table, container, rematch) {
  const view = /** @type {View} */ (table.view);
  const { result, winner, scores, held, tournament } = view;
  const players = cast(view);
  const alone = held.length === 1 && held[0] === winner;
  const name = winner === null ? "" : players[winner].name;
  const standing = [...scores.keys()].filter((seat) => !isOut(view, seat));
  const outcome = winner === null ? "draw" : alone ? "you_win" : "wins";
  const title = t(standing.length ? `million.${outcome}` : "friends.no_winner", { name });
  const how = howItEnded(view);
  const heading = h("h1", { class: "sign", tabindex: -1 }, h("span", { class: "shout" }, title));
  const best = Math.max(...standing.map((seat) => scores[seat]));
  const champions = standing
    .filter((seat) => (winner === null ? scores[seat] === best : seat === winner))
    .map((seat) => players[seat]);
  /** @type {HTMLButtonElement} */
  const again = h(
    "button",
    { type: "button", class: "buzzer roll", onclick: () => playAgain(table, again) },
    h("b", null, t("million.again")),
  );
  const front = h(
    "section",
    { class: "result-front" },
    champions.length > 0 && confetti(),
    champions.length > 0 &&
      h(
        "div",
        { class: "champion" },
        art("burst", "champion-burst"),
        champions.map(({ piece }) => pieceArt(piece)),
        winner !== null && art("crown", "champion-crown"),
      ),
    heading,
    h(
      "p",
      null,
      how,
      " ",
      result && t("million.length", { turns: view.turns, battles: result.battles }),
    ),
    rematch ? h("div", { class: "card" }, rematch) : held.length > 0 && again,
    ranking(view, players),
    !tournament &&
      h(
        "div",
        { class: "buttons" },
        result && shareButton(view, players),
        linkButton(t("million.new_table"), url("/million"), "small"),
        linkButton(t("common.nav.records"), url("/records"), "small"),
        linkButton(t("common.home"), url("/"), "small"),
      ),
  );
  const story =
    result &&
    h(
      "div",
      { class: "result-story" },
      result.deciding && panel("deciding", decidingBattle(result.deciding, players)),
      panel("luck", luckOrChoice(view, players)),
      panel("graph", scoreGraph(view, result, players), fine(t("million.graph_note"))),
    );
  container.replaceChildren(h("div", { class: "result" }, front, story));
  if (held.length) adviseOnRecords(front);
  holdTaps(container);
  scrollTo(0, 0);
  heading.focus({ preventScroll: true });
  announce(`${title} ${how} ${t("million.scores", { scores: standings(scores, players) })}`);
}

/** Whether a seat cannot win, having resigned or been away. @param {View} view @param {number} seat */
const isOut = ({ seats, absent }, seat) => seats[seat].resigned || absent.includes(seat);

/** @param {View} view */
function howItEnded({ result, last_battle, last_lap, scores, winner, absent }) {
  if (!result) return t("million.won_by.resignation");
  const first = result.by === "final" ? last_battle?.caller : scores.indexOf(Math.max(...scores));
  // A seat that is out cannot win, even if its CPU comes first.
  if (first !== undefined && absent.includes(first)) return t("friends.by_default");
  const forfeited = result.by === "final" && first !== winner;
  return t(`million.won_by.${forfeited ? "resignation" : result.by}`, { lap: last_lap });
}

/** @param {string} text */
const fine = (text) => h("p", { class: "fine" }, text);

const confetti = () =>
  h(
    "div",
    { class: "confetti", "aria-hidden": true },
    Array.from({ length: 30 }, (_, n) => {
      const chance = { left: `${(n * 37) % 100}%`, "--luck": Math.random().toFixed(2) };
      return h("i", { style: { ...tint(PIECES[n % PIECES.length]), ...chance } });
    }),
  );

/** @param {View} view @param {Player[]} players */
function ranking(view, players) {
  const { scores, winner, held, online } = view;
  const series = runningScore(view);
  // Among friends, the rematch panel has the running score.
  const showsWins = held.length > 1 && !online;
  const games = series.wins.reduce((sum, wins) => sum + wins, series.draws);
  // Another seat may stand exactly on the goal too, and the winner still comes first.
  const last = Math.min(...scores) - 1;
  const merit = scores.map((score, seat) =>
    isOut(view, seat) ? last : score + Number(seat === winner),
  );
  const order = [...scores.keys()].sort((a, b) => merit[b] - merit[a]);
  const rows = order.map((seat) => {
    const { piece, short, tag } = players[seat];
    const score = new Odometer();
    score.show(scores[seat]);
    const rank = 1 + merit.filter((other) => other > merit[seat]).length;
    const place = h("b", null, view.absent.includes(seat) ? "–" : rank);
    const n = series.wins[seat];
    const wins = showsWins && (n > 0 || games > 1) && t("million.wins_so_far", { n });
    const cells = [
      place,
      pieceArt(piece),
      h(
        "span",
        { class: "ranked" },
        h("bdi", null, short),
        tag && h("small", null, tag),
        wins && h("small", { class: "wins-so-far" }, wins),
      ),
      score.element,
    ];
    return h("li", { style: tint(piece) }, cells);
  });
  return h("ol", { class: "ranking" }, rows);
}
