// What a table's link shows until there is a game to draw.

import { announce, h } from "../dom.js";
import { inLanguage, page, url } from "../page.js";
import { seatName } from "../seats.js";
import { setSetting, setting } from "../settings.js";
import { tone } from "../sound.js";
import { t } from "../strings.js";
import { busyButton } from "./button.js";
import { invitation, moveSeat } from "./invitation.js";
import { pawn } from "./pawn.js";

/** @typedef {import("../table.js").Table} Table */
/** @typedef {import("../view.js").View} View */
/**
 * What a game may add.
 * @typedef {object} Extras
 * @property {string[]} [pieces] for a guest to choose from
 * @property {(piece: string, seat: number) => Node} [drawPiece]
 * @property {(piece: string) => string} [pieceName]
 * @property {Node} [about] what a guest should know before joining, such as house rules
 */

const MAX_NAME = 20;

/**
 * @param {Table} table @param {HTMLElement} container @param {Extras} [extras]
 * @returns {Promise<void>} when the game is to be drawn; `container` is empty by then
 */
export function lobby(table, container, extras = {}) {
  const ready = () => table.view.started && (table.view.held.length || history.state?.watching);
  if (ready()) return Promise.resolve();
  const seats = h("ul", { class: "lobby-seats", "aria-label": t("common.lobby.seats") });
  const status = h("p", { class: "lobby-status", role: "status" });
  const card = h("section", { class: "card lobby-card" });
  const title = h("h1", null, t(`common.game.${table.view.game}`));
  const felt = h("div", { class: "lobby-felt" }, title, seats, status);
  const room = h("div", { class: "lobby on-dark" }, wayOut(), felt, card);
  container.replaceChildren(room);

  return new Promise((resolve) => {
    let drawn = "";
    const watch = () => {
      history.replaceState({ ...history.state, watching: true }, "");
      draw(table.view);
    };
    /** @param {View} view */
    const draw = (view) => {
      if (ready()) {
        stop();
        room.remove();
        tone({ frequency: 660, to: 990 });
        if (view.held.length) announce(t("common.lobby.started"));
        return resolve();
      }
      drawSeats(seats, view, extras);
      const open = view.seats.filter(({ kind }) => kind === "open").length;
      status.textContent = open ? t("common.lobby.waiting", { n: open }) : "";
      // The card is left alone while its part stays the same, so a half-typed name survives.
      const part = partOf(view);
      if (part !== drawn) {
        const heading = h("h2", { tabindex: -1 }, t(`common.lobby.${part}`));
        const body = {
          guest: () => [
            extras.about,
            joinForm(table, extras),
            foot(view, "common.lobby.watch", watch),
          ],
          seated: () => [
            invitation(table),
            view.host && startEarly(table),
            foot(view, "common.move.title", () => moveSeat(table)),
          ],
          watching: () => [invitation(table), h("hr"), joinForm(table, extras)],
          full: () => turnedAway(view, "full", watch),
          finished: () => turnedAway(view, "finished", watch),
        }[part]();
        card.replaceChildren(heading, h("div", null, body));
        if (drawn) heading.focus({ preventScroll: true });
        drawn = part;
      }
      const people = view.seats.length - open;
      card.querySelector(".lobby-close")?.toggleAttribute("hidden", people < 2);
      markTakenPieces(card, view);
    };
    const stop = table.watch(draw);
  });
}

/** @param {View} view */
function partOf({ held, over, started }) {
  if (held.length) return "seated";
  if (started) return over ? "finished" : "full";
  return history.state?.watching ? "watching" : "guest";
}

/** A game's page may have no masthead. */
function wayOut() {
  if (document.querySelector(".masthead")?.clientHeight) return null;
  const [lang, label] = page.lang === "ja" ? ["en", "English"] : ["ja", "日本語"];
  return h(
    "div",
    { class: "lobby-links" },
    h("a", { href: url("/"), "aria-label": t("common.nav.home") }, "yomiai"),
    h("a", { href: inLanguage(lang), lang }, label),
  );
}

/** @param {HTMLElement} list @param {View} view @param {Extras} extras */
function drawSeats(list, view, { pieces, drawPiece }) {
  for (const [number, seat] of view.seats.entries()) {
    const name = seatName(view, number);
    const mine = seat.name && view.held.includes(number);
    const old = list.children[number];
    const identity = JSON.stringify([seat.kind, name, mine]);
    if (old?.getAttribute("data-seat") === identity) continue;
    const piece =
      seat.kind !== "open" &&
      seat.piece &&
      pieces?.includes(seat.piece) &&
      drawPiece?.(seat.piece, number);
    const item = h(
      "li",
      { class: `${seat.kind} ${old ? "arrived" : ""}`, "data-seat": identity },
      h("span", { class: "lobby-piece", "aria-hidden": true }, piece || pawn(seat, number)),
      h("bdi", null, name),
      mine && h("small", null, t("common.seat.you")),
    );
    if (old) {
      old.replaceWith(item);
      if (!view.held.includes(number)) announce(t("common.lobby.joined", { name }));
      tone({ frequency: 520, to: 780 });
    } else list.append(item);
  }
  while (list.children.length > view.seats.length) list.lastChild?.remove();
}

/** @param {Table} table @param {Extras} extras */
function joinForm(table, { pieces, drawPiece, pieceName = String }) {
  const name = h("input", {
    name: "nickname",
    maxlength: MAX_NAME,
    autocomplete: "nickname",
    enterkeyhint: "done",
    value: setting("name"),
  });
  const choices = pieces?.map((piece, n) =>
    h(
      "label",
      null,
      h("input", { type: "radio", name: "piece", value: piece, "aria-label": pieceName(piece) }),
      drawPiece?.(piece, n) ?? pieceName(piece),
    ),
  );
  const join = busyButton("primary wide", t("common.lobby.join"), () => {
    const nickname = name.value.trim() || null;
    if (nickname !== setting("name")) setSetting("name", nickname);
    const piece = /** @type {string | null} */ (new FormData(form).get("piece"));
    return table.join({ name: nickname, piece });
  });
  join.type = "submit";
  const form = h(
    "form",
    { class: "lobby-join", onsubmit: (/** @type {Event} */ event) => event.preventDefault() },
    h("label", { class: "field" }, t("common.lobby.nickname"), name),
    choices &&
      h(
        "div",
        { class: "segments", role: "radiogroup", "aria-label": t("common.lobby.piece") },
        choices,
      ),
    join,
  );
  return form;
}

/** @param {HTMLElement} card @param {View} view */
function markTakenPieces(card, { seats }) {
  const choices = [...card.querySelectorAll("input")].filter(({ name }) => name === "piece");
  for (const choice of choices) {
    choice.disabled = seats.some(({ kind, piece }) => kind !== "open" && piece === choice.value);
  }
  const free = choices.filter(({ disabled }) => !disabled);
  if (free.length && !free.some(({ checked }) => checked)) free[0].checked = true;
}

/** @param {Table} table */
function startEarly(table) {
  /** @param {string} look @param {string} label @param {string} fill */
  const start = (look, label, fill) =>
    busyButton(look, label, () => table.send("POST", "/start", { fill }));
  const levels = ["easy", "normal", "hard"].map((level) =>
    start("small", t(`common.level.${level}`), `cpu:${level}`),
  );
  return h(
    "div",
    { class: "lobby-early" },
    h("h3", null, t("common.lobby.early")),
    start("primary wide lobby-close", t("common.lobby.close"), "close"),
    h("p", { id: "lobby-cpus" }, t("common.lobby.cpus")),
    h("div", { class: "buttons", role: "group", "aria-labelledby": "lobby-cpus" }, levels),
  );
}

/** @param {View} view @param {string} key @param {() => unknown} onclick */
const foot = ({ game }, key, onclick) =>
  h(
    "div",
    { class: "lobby-foot" },
    h("a", { class: "button quiet small", href: url(`/${game}/rules`) }, t("common.lobby.rules")),
    h("button", { type: "button", class: "button quiet small", onclick }, t(key)),
  );

/** @param {View} view @param {"full" | "finished"} why @param {() => void} watch */
const turnedAway = ({ game }, why, watch) => [
  h("p", null, t(`common.lobby.${why}_text`)),
  h(
    "div",
    { class: "buttons" },
    h(
      "button",
      { type: "button", class: "button wide", onclick: watch },
      t(`common.lobby.${why}_watch`),
    ),
    h("a", { class: "button primary wide", href: url(`/${game}`) }, t("common.new_game")),
  ),
  why === "full" && h("p", { class: "muted lobby-aside" }, t("common.lobby.lost_seat")),
];
