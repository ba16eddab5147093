// What a table's link shows until there is a game to draw.

import { startWatching, watching } from "../table/address.js";
import { h, icon, write } from "../ui/dom.js";
import { onEnter } from "../ui/keys.js";
import { announce, toast } from "../ui/messages.js";
import { inLanguage, page, url } from "../ui/page.js";
import { setSetting, setting } from "../ui/settings.js";
import { tone } from "../ui/sound.js";
import { named, seatName, t } from "../ui/strings.js";
import { invitation, moveSeat } from "./invitation.js";
import { free, freeLabel, leave } from "./menu.js";
import { busyButton } from "./parts.js";
import { pawn } from "./pawn.js";

/** @import { Table } from "../table/table.js" */
/** @import { View } from "../table/types.js" */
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
  const ready = () => {
    const { started, over, held, id } = table.view;
    return started && (over || !awaited(table.view).length) && (held.length || watching(id));
  };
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
      startWatching(table.id);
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
      drawSeats(seats, table, extras);
      const open = view.seats.filter(({ kind }) => kind === "open").length;
      const names = new Intl.ListFormat(page.lang).format(awaited(view));
      const waiting = open ? t("common.lobby.waiting", { n: open }) : "";
      write(status, names ? t("friends.rematch.waiting", { names }) : waiting);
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
            startEarly(table),
            foot(view, "common.move.title", () => moveSeat(table)),
            waysOut(table),
          ],
          asked: () => [h("p", null, t("friends.rematch.asked")), waysOut(table)],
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
      card.querySelector(".lobby-early")?.toggleAttribute("hidden", !view.may_start);
      card.querySelector(".lobby-hostless")?.toggleAttribute("hidden", view.host);
      markTakenPieces(card, view);
    };
    const stop = table.watch(draw);
  });
}

/** @param {View} view */
function partOf({ id, held, over, started }) {
  if (held.length) return started ? "asked" : "seated";
  if (started) return over ? "finished" : "full";
  return watching(id) ? "watching" : "guest";
}

/** Those who have not yet come to a rematch. @param {View} view */
const awaited = (view) =>
  view.seats.flatMap(({ expected, stand_in }, n) =>
    expected && !stand_in ? seatName(view, n) : [],
  );

/** @param {Table} table */
const waysOut = (table) =>
  h(
    "div",
    { class: "lobby-foot" },
    h(
      "button",
      { type: "button", class: "button quiet small", onclick: () => leave(table) },
      t("friends.leave.do"),
    ),
    h("a", { class: "button quiet small", href: url("/tournaments") }, t("friends.bigger_group")),
  );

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

/** @param {HTMLElement} list @param {Table} table @param {Extras} extras */
function drawSeats(list, table, { pieces, drawPiece }) {
  const { view } = table;
  for (const [number, seat] of view.seats.entries()) {
    const name = seatName(view, number);
    const mine = seat.name && view.held.includes(number);
    const old = list.children[number];
    const absence = seat.expected ? "expected" : seat.away && "away";
    const freeable = view.may_free.includes(number) && !view.held.includes(number);
    const identity = JSON.stringify([seat.kind, name, mine, absence, freeable]);
    if (old?.getAttribute("data-seat") === identity) continue;
    const piece =
      seat.kind !== "open" &&
      seat.piece &&
      pieces?.includes(seat.piece) &&
      drawPiece?.(seat.piece, number);
    const here = seat.kind !== "open" && !absence;
    const arrived = here && old?.matches(".open, .expected");
    const cross = { type: "button", class: "lobby-free", "aria-label": freeLabel(table, number) };
    const item = h(
      "li",
      {
        class: [seat.kind, absence, arrived && "arrived"].filter(Boolean).join(" "),
        "data-seat": identity,
      },
      h("span", { class: "lobby-piece", "aria-hidden": true }, piece || pawn(seat, number)),
      h("bdi", null, name),
      mine && h("small", null, t("common.seat.you")),
      absence && h("small", null, t(`friends.seat.${absence}`)),
      freeable &&
        h("button", { ...cross, onclick: () => free(table, number) }, icon("M7 7l10 10M17 7 7 17")),
    );
    if (old) old.replaceWith(item);
    else list.append(item);
    if (seat.kind === "open" && old?.matches(".person")) {
      const gone = { name: named(old.querySelector("bdi")?.textContent ?? "") };
      toast(t(old.matches(".expected") ? "friends.rematch.not_coming" : "friends.left", gone));
    } else if (arrived) {
      if (!view.held.includes(number)) announce(t("common.lobby.joined", { name }));
      tone({ frequency: 520, to: 780 });
    }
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
    dir: "auto",
    value: setting("name"),
    oninput: () => setSetting("name", name.value.trim() || null),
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
    const piece = /** @type {string | null} */ (new FormData(form).get("piece"));
    return table.join({ name: nickname, piece });
  });
  join.type = "submit";
  if (choices) onEnter(name, () => name.blur());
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
  const left = choices.filter(({ disabled }) => !disabled);
  if (left.length && !left.some(({ checked }) => checked)) left[0].checked = true;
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
    h("p", { class: "lobby-hostless" }, t("friends.host_gone")),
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
