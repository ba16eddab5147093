import { h } from "../dom.js";
import { seatName } from "../seats.js";
import { t } from "../strings.js";
import { busyButton } from "./button.js";

/**
 * The running score, and the way to the same people's next game. It keeps itself up to date.
 * @param {import("../table.js").Table} table
 */
export function rematchPanel(table) {
  const { series, held } = table.view;
  const games = series.wins.reduce((sum, wins) => sum + wins, series.draws);
  const most = Math.max(1, ...series.wins);
  const tallies = series.wins.map((wins, seat) =>
    h(
      "li",
      { class: wins === most ? "rematch-tally ahead" : "rematch-tally" },
      h("bdi", null, seatName(table.view, seat)),
      h("b", null, wins),
    ),
  );
  const draws = series.draws ? t("common.rematch.draws", { n: series.draws }) : "";
  const news = h("p", { class: "rematch-news", role: "status" });
  const button = busyButton("primary wide", "", () => table.rematch());
  const panel = h(
    "div",
    { class: "rematch" },
    h(
      "div",
      { class: "rematch-board" },
      h("p", null, t("common.rematch.score", { n: games }), draws),
      h("ul", null, tallies),
    ),
    news,
    button,
  );
  table.watch(({ rematch }) => {
    const step = held.length ? (rematch ? "join" : "ask") : "watch";
    button.textContent = t(`common.rematch.${step}`);
    button.hidden = !held.length && !rematch;
    news.textContent = rematch ? t("common.rematch.ready") : "";
  });
  return panel;
}
