// A tournament's view, drawn: the crowd, the tables, the standings and the podium.

import { h, named, page, pawn, staticUrl, t } from "#kit";

/** @import { PairingView, StandingView, TournamentView } from "../tournament/views.generated.js" */

const CUP = staticUrl("hall/cup.svg");
const SHARERS = 3;

/** A player's pawn, whose colour stays with them, or for null the CPU's. @param {number | null} player */
export const pawnOf = (player) => pawn({ kind: player === null ? "cpu" : "person" }, player ?? 0);

const cup = () => h("img", { class: "cup", src: CUP, alt: "", width: 200, height: 170 });

/** @param {StandingView} row @param {((row: StandingView) => void) | undefined} pick */
function nameTag(row, pick) {
  const mark = row.status !== "in" && t(`tournament.status.${row.status}`);
  const face = [
    pawnOf(row.player),
    named(row.name),
    mark && h("small", { class: "resting" }, mark),
  ];
  return pick ? playerButton(row.player, face, () => pick(row)) : h("span", { class: "who" }, face);
}

/** Opens the host's sheet about a player.
 * @param {number} player @param {import("../ui/dom.js").Child} face @param {() => void} onclick */
export function playerButton(player, face, onclick) {
  const opens = { "aria-haspopup": "dialog", "data-key": `player ${player}`, onclick };
  return h("button", { type: "button", class: "who", ...opens }, face);
}

/** How many were in the room when each player was first drawn. @type {Map<number, number>} */
const cameWith = new Map();

/** Everyone who has joined. @param {TournamentView} view @param {(row: StandingView) => void} [pick] */
export function crowd({ standings }, pick) {
  if (!standings.length) return h("p", { class: "nobody" }, t("tournament.nobody"));
  const people = standings.map((row) => {
    if (!cameWith.has(row.player)) cameWith.set(row.player, standings.length);
    const fresh = cameWith.get(row.player) === standings.length;
    return h("li", { class: fresh ? "arrived" : null }, nameTag(row, pick));
  });
  return h("ul", { class: "crowd bare-list", "data-many": howMany(people.length, 18, 60) }, people);
}

/** For the style sheet to fit more in. @param {number} count @param {number[]} steps */
const howMany = (count, ...steps) => steps.filter((step) => count > step).length;

/** Each table of the latest round, with how far its game has come. @param {TournamentView} view */
export function tables(view) {
  const names = new Map(view.standings.map(({ player, name }) => [player, named(name)]));
  const seats = view.tables.flatMap(({ players }) => players).length;
  /** @param {PairingView} table */
  const tile = ({ number, players, progress, over, winner, points }) => {
    const title = t("tournament.table", { number });
    const people = players.map((player, seat) => {
      const name = player === null ? t("tournament.cpu") : names.get(player);
      const won = winner === seat && h("b", null, t("tournament.table.won"));
      const who = h("bdi", null, name ?? t("tournament.gone"));
      return h("li", { class: "who" }, pawnOf(player), who, won);
    });
    const percent = Math.round(100 * progress);
    const meter = h(
      "div",
      { class: "meter", role: "progressbar", "aria-label": title, "aria-valuenow": percent },
      h("span", { style: { transform: `scaleX(${progress})` } }),
    );
    const drawn = points?.some(Boolean) ? "draw" : "no_winner";
    const ending = t(`tournament.table.${winner === null ? drawn : "over"}`);
    const top = h("div", null, h("h3", null, title), over ? h("em", null, ending) : meter);
    return h(
      "li",
      { class: over ? "tile over" : "tile" },
      top,
      h("ul", { class: "bare-list" }, people),
    );
  };
  return h(
    "ul",
    { class: "tiles bare-list", "data-many": howMany(seats, 18, 48) },
    view.tables.map(tile),
  );
}

/** @param {TournamentView} view */
export const tablesLeft = (view) =>
  t("tournament.tables.left", { n: view.tables.filter(({ over }) => !over).length });

/** Whether any round has been counted. @param {TournamentView} view */
export const ranked = ({ round, playing }) => round > (playing ? 1 : 0);

/** @param {TournamentView} view @param {(row: StandingView) => void} [pick] */
export function standings(view, pick) {
  const plain = new Intl.NumberFormat(page.lang);
  const signed = new Intl.NumberFormat(page.lang, {
    signDisplay: "exceptZero",
    notation: "compact",
  });
  const titles = ["rank", "name", "points", "opponents", "margin"].map((column) =>
    h("th", { scope: "col" }, t(`tournament.${column}`)),
  );
  const rows = view.standings.map((row) =>
    h(
      "tr",
      { "aria-current": row.player === view.you?.player ? "true" : null },
      h(
        "td",
        null,
        h("span", { class: "rank", "data-rank": row.points > 0 && row.rank }, row.rank),
      ),
      h("th", { scope: "row" }, nameTag(row, pick)),
      h("td", { class: "points" }, plain.format(row.points)),
      h("td", null, plain.format(row.opponents)),
      h("td", null, signed.format(row.margin)),
    ),
  );
  const head = h("thead", null, h("tr", null, titles));
  return h("table", { class: "ladder" }, head, h("tbody", null, rows));
}

export const tieBreaks = () => h("p", { class: "muted tie-breaks" }, t("tournament.tie_breaks"));

/** The first three ranks, of those with a point. Those who tie share a step. @param {TournamentView} view */
export function podium(view) {
  const steps = [1, 2, 3].map((rank) => {
    const rows = view.standings.filter((row) => row.rank === rank && row.points > 0);
    if (!rows.length) return null;
    const more = rows.length - SHARERS;
    return h(
      "li",
      { "data-rank": rank, "data-shared": rows.length > 1 },
      rank === 1 && cup(),
      rows.slice(0, SHARERS).map((row) => nameTag({ ...row, status: "in" }, undefined)),
      more > 0 && h("small", null, t("tournament.and_more", { n: more })),
      h(
        "p",
        { class: "step" },
        h("b", null, t("tournament.place", { rank })),
        t("tournament.pts", { n: rows[0].points }),
      ),
    );
  });
  return steps.some(Boolean) && h("ol", { class: "podium bare-list on-dark" }, steps);
}
