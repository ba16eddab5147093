// The host's desk: starting and ending rounds, and looking after the players.

import {
  announce,
  draw,
  h,
  holdInTab,
  holdTaps,
  invitationPath,
  named,
  newToken,
  noteExpiry,
  Problem,
  page,
  pathOf,
  sharePanel,
  sheet,
  storeToken,
  Tournament,
  t,
  toast,
  tokensFor,
  transport,
  url,
} from "#kit";
import * as hall from "./hall.js";
import { lesson } from "./lesson.js";
import {
  crowd,
  pawnOf,
  playerButton,
  podium,
  ranked,
  standings,
  tables,
  tablesLeft,
  tieBreaks,
} from "./pieces.js";

/** @import { StandingView } from "../tournament/views.generated.js" */

const { id, game, fewest } = page.tournament;
const { action, floor, panel } = hall;

/** @param {Tournament} tournament */
function showDesk(tournament) {
  const { token } = tournament;
  if (!tournament.view.host || !token) return hall.showRefusal(t("tournament.host.locked"));
  storeToken(id, "host", token, game);
  holdInTab(id, token);
  const expiry = h("p", { class: "muted expiry" });
  const [status, step, tools] = [h("p"), h("div"), h("div", { class: "buttons tools" })];
  const desk = panel(t("tournament.host.title"), [status, step, tools, expiry], "card desk");
  const ticket = hall.ticket(tournament);
  const pile = (/** @type {Node[]} */ ...parts) => h("div", { class: "pile" }, parts);
  const [play, people] = [pile(), pile()];
  floor.classList.add("two");
  floor.append(pile(desk, ticket), pile(play, people));
  const pick = (/** @type {StandingView} */ row) => lookAfter(tournament, row);

  let opened = false;
  tournament.follow((view) => {
    const { round, rounds, playing, over } = view;
    const present = view.standings.filter((row) => row.status === "in").length;
    const missing = Math.max(0, (round ? 2 : fewest) - present);
    const resting = round < rounds ? view.standings.length - present : 0;
    const stage = hall.showStage(view);
    noteExpiry(view, "host", token);
    const date = new Date(view.kept_until).toLocaleDateString(page.lang, { dateStyle: "long" });
    draw(expiry, t("tournament.host.expiry", { date }));
    ticket.hidden = round >= rounds;
    const waiting = t(missing ? "tournament.host.need" : "tournament.host.ready", { n: missing });
    draw(
      status,
      playing ? tablesLeft(view) : over ? t("tournament.player.thanks") : waiting,
      resting > 0 && [h("br"), t("tournament.host.resting", { n: resting })],
    );
    if (draw(step, nextStep(tournament, !missing)) && opened) {
      // A round can end by itself, and put Start under a finger that was going for End.
      holdTaps(step);
      if (round) announce(stage);
    }
    opened = true;
    draw(tools, toolsFor(tournament));
    draw(
      play,
      playing && panel(t("tournament.tables"), tables(view), "on-dark"),
      over && podium(view),
      lesson(tournament),
    );
    const n = view.standings.length;
    const how = n > 0 && h("p", { class: "muted" }, t("tournament.host.pick"));
    draw(
      people,
      ranked(view)
        ? panel(t("tournament.standings"), [standings(view, pick), tieBreaks(), how])
        : panel(t("tournament.players", { n }), [crowd(view, pick), how], "felt on-dark"),
      view.removed.length > 0 && removed(tournament),
    );
  }, hall.showProblem);
}

/** @param {Tournament} tournament @param {boolean} enough */
function nextStep(tournament, enough) {
  const { round, playing, over } = tournament.view;
  if (over)
    return action(t("tournament.host.sheet"), () => download(tournament), "primary wide", "step");
  if (playing) {
    const end = () => tournament.send("POST", `/rounds/${round}/end`);
    const ending = askingFirst("call", {}, end, "wide", "step");
    // Each round has a button of its own, so that a late tap cannot end the next one.
    ending.dataset.round = `${round}`;
    return ending;
  }
  const next = { round: round + 1 };
  const pair = () => tournament.send("POST", "/rounds", next);
  const start = action(t("tournament.host.start", next), pair, "primary wide", "step");
  start.disabled = !enough;
  return start;
}

/** @param {Tournament} tournament */
function toolsFor(tournament) {
  const { view } = tournament;
  /** @param {string} path @param {string} label */
  const tab = (path, label) =>
    h("a", { class: "button small", href: url(path), target: "_blank", "data-key": path }, label);
  const key = t("tournament.host.key");
  const [open, counted] = [view.round < view.rounds, ranked(view) && !view.over];
  const finish = () => tournament.send("POST", "/end");
  return [
    tab(`/tournaments/${id}/screen`, t("tournament.host.screen")),
    open && action(t("tournament.host.invite"), () => invite(tournament), "small"),
    open && tab(pathOf(id, "player"), t("tournament.host.play")),
    action(key, () => hall.showKey(tournament, key, t("tournament.host.key.how")), "small"),
    counted && action(t("tournament.host.sheet"), () => download(tournament), "small"),
    counted && !view.playing && askingFirst("finish", {}, finish, "small"),
  ];
}

/**
 * A button for what cannot be undone.
 * @param {string} deed its strings' name
 * @param {Record<string, string>} facts @param {() => Promise<unknown>} work @param {string} look
 * @param {string} [key]
 */
function askingFirst(deed, facts, work, look, key) {
  const title = t(`tournament.host.${deed}`);
  const ask = () => {
    const close = () => dialog.close();
    const yes = action(title, () => work().then(close), "primary");
    const buttons = h("div", { class: "buttons" }, action(t("tournament.host.cancel"), close), yes);
    const body = [h("p", null, t(`tournament.host.${deed}.sure`, facts)), buttons];
    const dialog = sheet({ title, body });
  };
  return action(title, ask, look, key);
}

/** @param {Tournament} tournament @param {StandingView} row */
function lookAfter(tournament, { player, name: typed, status }) {
  const [path, name] = [`/players/${player}`, named(typed)];
  const { round, rounds } = tournament.view;
  const rest = () =>
    tournament.send("POST", `${path}/${status === "in" ? "sit-out" : "back"}`).then(close);
  const close = () => dialog.close();
  const rename = (/** @type {string} */ name) =>
    tournament.send("POST", `${path}/name`, { name }).then(close);
  const remove = () => tournament.send("DELETE", path).then(close);
  const recover = async () => {
    const { token } = await tournament.ask("POST", `${path}/token`, { token: newToken() });
    close();
    await hall.showKey(tournament, name, t("tournament.host.recover.how", { name }), token);
  };
  const body = h(
    "div",
    { class: "pile" },
    status !== "in" && h("p", { class: "notice" }, t(`tournament.host.is_${status}`, { name })),
    round < rounds &&
      action(t(`tournament.host.${status === "in" ? "sit_out" : "back"}`), rest, "wide"),
    hall.nameForm(t("tournament.host.rename"), typed, rename),
    askingFirst("recover", { name }, recover, "wide"),
    askingFirst("remove", { name }, remove, "wide"),
  );
  const dialog = sheet({ title: name, body, onClose: () => focusOn(player) });
}

/** Those who were taken out, each with a way back. @param {Tournament} tournament */
function removed(tournament) {
  const people = tournament.view.removed.map(({ player, name }) => {
    const onclick = () => restore(tournament, player, name);
    return h("li", null, playerButton(player, [pawnOf(player), named(name)], onclick));
  });
  const how = h("p", { class: "muted" }, t("tournament.host.removed.how"));
  return panel(
    t("tournament.host.removed"),
    [h("ul", { class: "bare-list" }, people), how],
    "card removed",
  );
}

/** Bring back a removed player. The host can rename them first: the name may be the reason for
 * the removal, or someone else may have taken it.
 * @param {Tournament} tournament @param {number} player @param {string} name */
function restore(tournament, player, name) {
  const path = `/players/${player}`;
  const body = hall.nameForm(t("tournament.host.restore"), name, async (typed) => {
    if (typed !== name) await tournament.send("POST", `${path}/name`, { name: typed });
    await tournament.send("POST", `${path}/back`);
    dialog.close();
  });
  const dialog = sheet({ title: named(name), body, onClose: () => focusOn(player) });
}

/** After a player's sheet, go to their name, wherever the change has moved it. @param {number} player */
function focusOn(player) {
  const tag = floor.querySelector(`[data-key="player ${player}"]`);
  if (tag instanceof HTMLElement) tag.focus({ preventScroll: true });
}

/** @param {Tournament} tournament */
async function invite(tournament) {
  const { url: link } = await tournament.ask("GET", invitationPath());
  const text = t("tournament.named", { game: t(`common.game.${game}`) });
  const body = sharePanel({ text, url: link, ways: ["line", "share", "copy"] });
  sheet({ title: t("tournament.host.invite"), body });
}

/** By script, since a link cannot send the token. @param {Tournament} tournament */
async function download({ token, view }) {
  const path = `/api/tournaments/${id}/results.csv?lang=${page.lang}`;
  const asking = { token, signal: AbortSignal.timeout(15_000) };
  const response = await transport("GET", path, asking).catch(() => null);
  if (response && !response.ok) {
    throw new Problem(response.status, await response.json().catch(() => ({})));
  }
  const file = await response?.blob().catch(() => null);
  if (!file) return toast(t("tournament.host.no_sheet"));
  const href = URL.createObjectURL(file);
  h("a", { href, download: `yomiai-${view.code}.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

Tournament.open(id, tokensFor(id, "host")).then(showDesk, hall.showProblem);
