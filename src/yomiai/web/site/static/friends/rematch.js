// Under a result among friends: the running score, and the rematch.

import { h, linkButton } from "../ui/dom.js";
import { draw } from "../ui/draw.js";
import { url } from "../ui/page.js";
import { t } from "../ui/strings.js";
import { busyButton, ownerName } from "./parts.js";

export * from "./glance.js";
export { shutIn } from "./invitation.js";

/**
 * The running score, and the way to the same people's next game. It follows the table by itself.
 * @param {import("../table/table.js").Table} table
 */
export function rematchPanel(table) {
  const { series, held, tournament } = table.view;
  if (tournament) {
    const back = linkButton(
      t("friends.to_tournament"),
      url(`/tournaments/${tournament.id}`),
      "primary wide",
    );
    return h("div", { class: "rematch" }, asides(table.view), back);
  }
  const games = series.wins.reduce((sum, wins) => sum + wins, series.draws);
  const most = Math.max(1, ...series.wins);
  const tallies = series.wins.map((wins, seat) =>
    h(
      "li",
      { class: wins === most ? "rematch-tally ahead" : "rematch-tally" },
      h("bdi", null, ownerName(table.view, seat)),
      h("b", null, wins),
    ),
  );
  const draws = series.draws ? t("common.rematch.draws", { n: series.draws }) : "";
  const board = h(
    "div",
    { class: "rematch-board" },
    h("p", null, t("common.rematch.score", { n: games }), draws),
    h("ul", { class: "bare-list" }, tallies),
  );
  const news = h("p", { class: "rematch-news", role: "status" });
  const panel = h("div", { class: "rematch" });
  table.watch((view) => {
    const { rematch, seats } = view;
    const invited = held.length > 0 && !seats[held[0]].declined;
    const refusals = seats.flatMap(({ declined }, seat) =>
      declined ? t("friends.rematch.declined", { name: ownerName(view, seat) }) : [],
    );
    draw(news, refusals.join(" ") || (rematch && t("common.rematch.ready")));
    const label = t(`common.rematch.${invited ? (rematch ? "join" : "ask") : "watch"}`);
    const decline = () => table.send("DELETE", "/rematch");
    draw(
      panel,
      asides(view),
      games > 0 && board,
      news,
      (invited || rematch) && busyButton("primary wide", label, () => table.rematch(), "rematch"),
      invited && rematch && busyButton("quiet small", t("friends.rematch.decline"), decline),
    );
  });
  return panel;
}

/** Who resigned or was absent, and whose moves a CPU made. @param {import("../table/types.js").View} view */
const asides = (view) =>
  view.seats.map(({ resigned, cpu_moves: n }, seat) => {
    const absence =
      view.absent.includes(seat) && (view.unmoved.includes(seat) ? "absent" : "walked_off");
    const why = resigned ? "resigned" : absence || (n > 0 && "cpu_moves");
    const facts = { name: ownerName(view, seat), n };
    return why && h("p", { class: "rematch-aside" }, t(`friends.${why}`, facts));
  });
