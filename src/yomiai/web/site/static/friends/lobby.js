// What a table's link shows until there is a game to draw.

import { levels } from "../records/games.js";
import { startWatching, watching } from "../table/address.js";
import { button, crossButton, h, linkButton } from "../ui/dom.js";
import { draw } from "../ui/draw.js";
import { onEnter } from "../ui/keys.js";
import { announce, toast } from "../ui/messages.js";
import { inLanguage, page, url } from "../ui/page.js";
import { setSetting, setting } from "../ui/settings.js";
import { tone } from "../ui/sound.js";
import { seatName, t } from "../ui/strings.js";
import { invitation, moveSeat } from "./invitation.js";
import { free, freeLabel, leave } from "./menu.js";
import { busyButton, isAway, ownerNames } from "./parts.js";
import { pawn } from "./pawn.js";

/** @import { Table } from "../table/table.js" */
/** @import { View } from "../table/types.js" */
/** @import { Child } from "../ui/dom.js" */
/**
 * What a game may add.
 * @typedef {object} Extras
 * @property {string[]} [pieces] for a guest to choose from
 * @property {(piece: string, seat: number) => Node} [drawPiece]
 * @property {(piece: string) => string} [pieceName]
 * @property {(level: string) => boolean} [fills] whether that CPU is offered for the open seats
 * @property {Node} [about] what a guest should know before joining, such as house rules
 */

/**
 * @typedef {object} State
 * @property {View} view as last drawn
 * @property {Set<number>} arrived the seats that were taken while this page looked on
 * @property {string | null} piece the one that the guest has picked
 */

const MAX_NAME = 20;

/**
 * @param {Table} table @param {HTMLElement} container @param {Extras} [extras]
 * @returns {Promise<void>} when the game is to be drawn; `container` is empty by then
 */
export function lobby(table, container, extras = {}) {
  if (isReady(table.view)) return Promise.resolve();
  /** @type {State} */
  const state = { view: table.view, arrived: new Set(), piece: null };
  const seats = h("ul", { class: "lobby-seats bare-list", "aria-label": t("common.lobby.seats") });
  const status = h("p", { class: "lobby-status", role: "status" });
  const card = h("section", { class: "card lobby-card" });
  const title = h("h1", null, t(`common.game.${table.view.game}`));
  const felt = h("div", { class: "felt lobby-felt" }, title, seats, status);
  const room = h("div", { class: "lobby on-dark" }, wayOut(), felt, card);
  container.replaceChildren(room);
  const form = joinForm(table, state, extras);
  /** Made once, since it asks the server for the link. @type {Node | undefined} */
  let link;
  const invite = () => (link ??= invitation(table));

  return new Promise((resolve) => {
    const watch = () => {
      startWatching(table.id);
      show(table.view);
    };
    /** @type {Record<string, (view: View) => Child>} */
    const parts = {
      guest: (view) => [extras.about, form(), foot(view, "common.lobby.watch", watch)],
      seated: (view) => [
        invite(),
        view.may_start && startEarly(table, extras),
        foot(view, "common.move.title", () => moveSeat(table)),
        waysOut(table),
      ],
      asked: () => [h("p", null, t("friends.rematch.asked")), waysOut(table)],
      watching: () => [invite(), h("hr"), form()],
      full: (view) => turnedAway(view, "full", watch),
      finished: (view) => turnedAway(view, "finished", watch),
    };
    let part = partOf(table.view);

    /** @param {View} view */
    function show(view) {
      if (isReady(view)) {
        stop();
        room.remove();
        tone({ frequency: 660, to: 990 });
        if (view.held.length) announce(t("common.lobby.started"));
        return resolve();
      }
      noteComingsAndGoings(state, view);
      const before = part;
      part = partOf(view);
      draw(
        seats,
        view.seats.map((_, number) => seatAt(table, state, number, extras)),
      );
      draw(status, waitingFor(view));
      const heading = h("h2", { tabindex: -1 }, t(`common.lobby.${part}`));
      draw(card, heading, parts[part](view));
      if (part !== before) heading.focus({ preventScroll: true });
    }
    const stop = table.watch(show);
  });
}

/** @param {View} view */
const isReady = (view) =>
  view.started && (view.over || !awaited(view).length) && (view.held.length || watching(view.id));

/** Tell of who has come or gone since the last view. @param {State} state @param {View} view */
function noteComingsAndGoings(state, view) {
  const before = state.view;
  state.view = view;
  for (const [number, seat] of view.seats.entries()) {
    const was = before.seats[number];
    if (seat.kind === "open" && was.kind === "person") {
      state.arrived.delete(number);
      const gone = { name: seatName(before, number) };
      toast(t(was.expected ? "friends.rematch.not_coming" : "friends.left", gone));
    } else if (seat.kind !== "open" && !seat.expected && (was.kind === "open" || was.expected)) {
      state.arrived.add(number);
      const name = seatName(view, number);
      if (!view.held.includes(number)) announce(t("common.lobby.joined", { name }));
      tone({ frequency: 520, to: 780 });
    }
  }
}

/** @param {View} view */
function waitingFor(view) {
  const [names, n] = [ownerNames(view, awaited(view)), openSeats(view)];
  return names
    ? t("friends.rematch.waiting", { names })
    : n > 0 && t("common.lobby.waiting", { n });
}

/** @param {View} view */
const openSeats = ({ seats }) => seats.filter(({ kind }) => kind === "open").length;

/** @param {View} view */
function partOf({ id, held, over, started }) {
  if (held.length) return started ? "asked" : "seated";
  if (started) return over ? "finished" : "full";
  return watching(id) ? "watching" : "guest";
}

/** Those who have not yet come to a rematch. @param {View} view */
const awaited = (view) =>
  view.seats.flatMap(({ expected, stand_in }, n) => (expected && !stand_in ? n : []));

/** @param {Table} table */
const waysOut = (table) =>
  h(
    "div",
    { class: "lobby-foot" },
    button(t("friends.leave.do"), () => leave(table), "quiet small"),
    linkButton(t("friends.bigger_group"), url("/tournaments"), "quiet small"),
  );

/** Links home and to the other language, for a game's page that hides the masthead. */
function wayOut() {
  if (document.querySelector(".masthead")?.clientHeight) return null;
  const [lang, label] = page.lang === "ja" ? ["en", "English"] : ["ja", "日本語"];
  return h(
    "div",
    { class: "lobby-links" },
    h(
      "a",
      { href: url("/"), "aria-label": t("common.nav.home", { name: page.siteName }) },
      page.siteName,
    ),
    h("a", { href: inLanguage(lang), lang }, label),
  );
}

/** @param {Table} table @param {State} state @param {number} number @param {Extras} extras */
function seatAt(table, { view, arrived }, number, { pieces, drawPiece }) {
  const seat = view.seats[number];
  const own = view.held.includes(number);
  const absence = seat.expected ? "expected" : !own && isAway(seat) && "away";
  const piece = seat.kind !== "open" && seat.piece && pieces?.includes(seat.piece) && seat.piece;
  const cross = { class: "icon-button lobby-free", "data-key": number };
  return h(
    "li",
    { class: [seat.kind, absence || (arrived.has(number) && "arrived")].filter(Boolean).join(" ") },
    h(
      "span",
      { class: "lobby-piece", "aria-hidden": true },
      (piece && drawPiece?.(piece, number)) || pawn(seat, number),
    ),
    h("bdi", null, seatName(view, number)),
    own && seat.name && h("small", null, t("common.seat.you")),
    absence && h("small", null, t(`friends.seat.${absence}`)),
    !own &&
      view.may_free.includes(number) &&
      crossButton(freeLabel(table, number), () => free(table, number), cross),
  );
}

/**
 * @param {Table} table @param {State} state @param {Extras} extras
 * @returns {() => HTMLElement} draws it, leaving a half-typed name alone
 */
function joinForm(table, state, { pieces, drawPiece, pieceName = String }) {
  const name = h("input", {
    name: "nickname",
    maxlength: MAX_NAME,
    autocomplete: "nickname",
    enterkeyhint: "done",
    dir: "auto",
    value: setting("name"),
    oninput: () => setSetting("name", name.value.trim() || null),
  });
  if (pieces) onEnter(name, () => name.blur());
  const field = h("label", { class: "field" }, t("common.lobby.nickname"), name);
  /** @param {string} piece */
  const isFree = (piece) =>
    !state.view.seats.some((seat) => seat.kind !== "open" && seat.piece === piece);
  const chosen = () => (state.piece && isFree(state.piece) ? state.piece : pieces?.find(isFree));
  const join = busyButton("primary wide", t("common.lobby.join"), () =>
    table.join({ name: name.value.trim() || null, piece: chosen() ?? null }),
  );
  join.type = "submit";
  const onsubmit = (/** @type {Event} */ event) => event.preventDefault();
  const form = h("form", { class: "lobby-join", onsubmit });

  /** @param {string} piece @param {number} n */
  const choice = (piece, n) => {
    const onchange = () => {
      state.piece = piece;
      drawForm();
    };
    const radio = { type: "radio", name: "piece", value: piece, "data-key": piece, onchange };
    const now = { checked: piece === chosen(), disabled: !isFree(piece) };
    const input = h("input", { ...radio, ...now, "aria-label": pieceName(piece) });
    return h("label", null, input, drawPiece?.(piece, n) ?? pieceName(piece));
  };
  function drawForm() {
    const group = { class: "segments", role: "radiogroup", "aria-label": t("common.lobby.piece") };
    draw(form, field, pieces && h("div", group, pieces.map(choice)), join);
    return form;
  }
  return drawForm;
}

/** @param {Table} table @param {Extras} extras */
function startEarly(table, { fills = () => true }) {
  const { view } = table;
  /** @param {string} look @param {string} label @param {string} fill */
  const start = (look, label, fill) =>
    busyButton(look, label, () => table.send("POST", "/start", { fill }));
  const cpus = levels(view.game)
    .filter(fills)
    .map((level) => start("small", t(`common.level.${level}`), `cpu:${level}`));
  return h(
    "div",
    { class: "lobby-early" },
    h("h3", null, t("common.lobby.early")),
    !view.host && h("p", null, t("friends.host_gone")),
    view.seats.length - openSeats(view) > 1 &&
      start("primary wide", t("common.lobby.close"), "close"),
    h("p", { id: "lobby-cpus" }, t("common.lobby.cpus")),
    h("div", { class: "buttons", role: "group", "aria-labelledby": "lobby-cpus" }, cpus),
  );
}

/** @param {View} view @param {string} key @param {() => unknown} onclick */
const foot = ({ game }, key, onclick) =>
  h(
    "div",
    { class: "lobby-foot" },
    linkButton(t("common.lobby.rules"), url(`/${game}/rules`), "quiet small"),
    button(t(key), onclick, "quiet small"),
  );

/** @param {View} view @param {"full" | "finished"} why @param {() => void} watch */
const turnedAway = ({ game }, why, watch) => [
  h("p", null, t(`common.lobby.${why}_text`)),
  h(
    "div",
    { class: "buttons" },
    button(t(`common.lobby.${why}_watch`), watch, "wide"),
    linkButton(t("common.new_game"), url(`/${game}`), "primary wide"),
  ),
  why === "full" && h("p", { class: "muted lobby-aside" }, t("common.lobby.lost_seat")),
];
