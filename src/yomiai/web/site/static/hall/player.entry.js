// A player's page: joining, waiting, and being taken to each table.

import {
  announce,
  awaited,
  draw,
  errorText,
  h,
  holdInTab,
  linkButton,
  named,
  newToken,
  noteExpiry,
  ownTable,
  page,
  pathOf,
  sitDown,
  storedToken,
  storeToken,
  Tournament,
  t,
  tableInPlay,
  toast,
  tokensFor,
  tokensInLink,
  url,
} from "#kit";
import { action, floor, nameForm, panel, showKey, showProblem, showStage } from "./hall.js";
import { crowd, pawnOf, podium, ranked, standings, tablesLeft, tieBreaks } from "./pieces.js";

/** @import { OwnView, TournamentView } from "../tournament/views.generated.js" */

const { id, game } = page.tournament;
const [own, room] = [h("div"), h("div", { class: "pile" })];
const asides = h("div", { class: "asides on-dark" });
floor.append(own, room, asides);

/** The headline that a screen reader was last given. */
let announced = "";

/** @param {Tournament} tournament */
function showHall(tournament) {
  const { token, view } = tournament;
  if (token && view.you) storeToken(id, "player", token, game);
  holdInTab(id, view.you ? token : null);
  tournament.follow(() => drawHall(tournament), showProblem);
}

/** @param {Tournament} tournament */
function drawHall(tournament) {
  const { view } = tournament;
  const { you, over } = view;
  if (you && tournament.token) noteExpiry(view, "player", tournament.token);
  if (tableInPlay(view) && awaited(view)) {
    tournament.close();
    return sitDown(tournament);
  }
  showStage(view);
  const words = you ? news(view, you) : [];
  if (words[0] && words[0] !== announced) announce(words[0]);
  announced = words[0];
  draw(own, you ? welcome(tournament, you, words) : !over && door(tournament));
  draw(
    room,
    over && podium(view),
    ranked(view)
      ? panel(t("tournament.standings"), [standings(view), tieBreaks()])
      : panel(t("tournament.players", { n: view.standings.length }), crowd(view), "felt on-dark"),
  );
  draw(asides, links(tournament));
}

/** @param {Tournament} visitor */
function door(visitor) {
  const lost = h("p", { class: "muted" }, t("tournament.join.lost"));
  if (visitor.view.round >= visitor.view.rounds) {
    return h("section", { class: "card" }, h("p", null, t("tournament.join.closed")), lost);
  }
  const form = nameForm(t("tournament.join.submit"), "", async (name) => {
    // Stored first, so that a reload after a lost reply, or a second tab, is the same player.
    const token = storedToken(id, "player") ?? newToken();
    storeToken(id, "player", token);
    holdInTab(id, token);
    const { view } = await visitor.ask("POST", "/players", { name }, token);
    visitor.close();
    showHall(new Tournament(view, token));
    own.querySelector("h2")?.focus();
  });
  form.querySelector("label")?.after(h("small", null, t("tournament.join.hint")));
  return h("section", { class: "card door" }, form, lost);
}

/** A headline, and what comes next. @param {TournamentView} view @param {OwnView} you */
function news(view, you) {
  const row = view.standings.find(({ player }) => player === you.player);
  if (!row) return [t("tournament.player.removed")];
  if (view.over) {
    const ending = !row.points ? "no_points" : row.rank > 1 ? "finished" : "champion";
    const place = { rank: row.rank, n: view.standings.length };
    return [t(`tournament.player.${ending}`, place), t("tournament.player.thanks")];
  }
  const table = ownTable(view);
  const seated = tableInPlay(view);
  const left = view.playing ? [tablesLeft(view)] : [];
  if (you.status === "away" && (seated || view.round < view.rounds)) {
    return [t("tournament.player.away"), t("tournament.player.away.how")];
  }
  if (seated) return [t("tournament.player.seated")];
  if (you.status === "sitting_out" && view.round < view.rounds) {
    return [t("tournament.player.sitting_out"), t("tournament.player.sitting_out.how"), ...left];
  }
  if (!table && view.round >= view.rounds)
    return [t("tournament.player.no_game"), t("tournament.player.wait_end"), ...left];
  if (!table) {
    const next = t(view.playing ? "tournament.player.late" : "tournament.player.wait");
    return [t("tournament.player.in"), next, ...left];
  }
  const points = table.points?.[table.players.indexOf(you.player)];
  const result = !table.over ? "resigned" : points === 1 ? "won" : points ? "drew" : "lost";
  const next = t(`tournament.player.${view.round < view.rounds ? "wait" : "wait_end"}`);
  return [t(`tournament.player.${result}`), next, ...left];
}

/** @param {Tournament} tournament @param {OwnView} you @param {string[]} words */
function welcome(tournament, you, [headline, ...lines]) {
  const table = ownTable(tournament.view);
  const { round, rounds } = tournament.view;
  const out = you.status !== "in" && !you.removed && round < rounds;
  const seated = tableInPlay(tournament.view);
  const label = seated
    ? t("tournament.player.go", { number: table?.number ?? 0 })
    : t("tournament.player.last_game");
  return h(
    "section",
    { class: "felt welcome on-dark" },
    h("p", { class: "who" }, pawnOf(you.player), named(you.name)),
    h("h2", { tabindex: -1, "data-key": "headline" }, headline),
    lines.map((line) => h("p", null, line)),
    h(
      "div",
      { class: "buttons" },
      out && action(t("tournament.player.back"), () => comeBack(tournament, you), "primary"),
      table && action(label, () => sitDown(tournament), seated ? "primary" : "quiet"),
    ),
  );
}

/** @param {Tournament} tournament @param {OwnView} you */
async function comeBack(tournament, { player }) {
  await tournament.send("POST", `/players/${player}/back`);
  own.querySelector("h2")?.focus();
}

/** @param {Tournament} tournament @param {OwnView} you */
async function sitOut(tournament, { player }) {
  await tournament.send("POST", `/players/${player}/sit-out`);
  if (tableInPlay(tournament.view)) toast(t("tournament.player.sitting_out.later"));
  own.querySelector("h2")?.focus();
}

/** @param {Tournament} tournament */
function links(tournament) {
  /** @param {string} path @param {string} label */
  const link = (path, label) => linkButton(label, url(path), "quiet");
  const { you, over, round, rounds } = tournament.view;
  const mayRest = you?.status === "in" && !you.removed && round < rounds;
  const title = t("tournament.player.key");
  const move = () => showKey(tournament, title, t("tournament.player.key.how"));
  return [
    link(`/${game}/rules`, t("tournament.player.rules")),
    mayRest && action(t("tournament.player.sit_out"), () => sitOut(tournament, you), "quiet"),
    you && !you.removed && !over && action(title, move, "quiet"),
    storedToken(id, "host") && link(pathOf(id, "host"), t("tournament.host.title")),
  ];
}

const cameByKey = tokensInLink().length > 0;
Tournament.open(id, tokensFor(id, "player")).then((tournament) => {
  if (cameByKey && !tournament.view.you) toast(errorText({ code: "not_entered" }));
  showHall(tournament);
}, showProblem);
