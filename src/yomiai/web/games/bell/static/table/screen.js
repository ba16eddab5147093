// A game of Salvage Bell on the screen. It draws a view only once its dive has been shown.

import {
  announce,
  button,
  calm,
  holdTaps,
  keyOf,
  recordGame,
  setting,
  t,
  tableActions,
  write,
} from "#kit";
import { afterRecording, headline, resultCard } from "../result/result.js";
import { DiveScene } from "../sea/dive.js";
import { sounds } from "../sea/sounds.js";
import { beats, Tempo } from "../sea/tempo.js";
import { sideName } from "../summary.js";
import { diveReport, outcomeText, playedText, prompt, sentences, stakeText } from "../words.js";
import { Board } from "./board.js";
import { Cover, decision, masked } from "./cover.js";
import { Hand } from "./hand.js";
import { openMenu } from "./menu.js";
import { Pointers } from "./pointers.js";
import { Seals } from "./seal.js";

/** @import { Table } from "#site/table/table.js" */
/** @import { Extras, Phase } from "./board.js" */
/** @import { BellView, Dive } from "../types.js" */

/**
 * Plays, or watches, a table that has started.
 * @param {Table} table
 * @param {HTMLElement} container
 * @param {Extras} [extras]
 */
export function playTable(table, container, extras = {}) {
  // Focusing and scrolling force a layout, which is cheap before the table is on the page.
  container.closest("main")?.focus({ preventScroll: true });
  scrollTo(0, 0);
  document.body.classList.add("playing");
  return new Screen(table, container, extras);
}

/**
 * - `choosing`: a person may choose, here or on another phone.
 * - `sending`: a play is on its way.
 * - `finishing`: the page plays out a decided game, and has sent its play for the decision `sent`.
 * - `diving`: a dive is being shown. `escaped` if Escape skipped it.
 * - `over`: the result is up.
 * @typedef {{name: "choosing" | "sending" | "over"}
 *   | {name: "finishing", sent: string}
 *   | {name: "diving", tempo: Tempo, escaped: boolean}} State
 */

/** @type {Record<State["name"], Phase>} how the board looks in each */
const PHASES = {
  choosing: "choosing",
  sending: "sending",
  finishing: "sending",
  diving: "diving",
  over: "choosing",
};

class Screen {
  /** @type {State} */ #state = { name: "choosing" };
  /** The view on the screen, which is behind the table's while a dive is shown. @type {BellView} */
  #view;
  /** The prompt that was last read out. */
  #announced = "";
  #shortcut = button(t("bell.finish"), () => this.#finish(), "primary shortcut");
  #listening = new AbortController();
  #pointers = new Pointers(() => this.#resume());
  #hand = new Hand({ changed: () => this.#draw(), dropped: (play) => this.#drop(play) });
  #cover = new Cover(() => this.#resume());

  /** @param {Table} table @param {HTMLElement} container @param {Extras} extras */
  constructor(table, container, extras) {
    this.table = table;
    this.container = container;
    this.extras = extras;
    this.#view = /** @type {BellView} */ (table.view);
    this.seals = new Seals(table.id);
    const parts = {
      hand: this.#hand,
      cover: this.#cover.element,
      pointers: this.#pointers.element,
      shortcut: this.#shortcut,
      seal: this.seals.element,
    };
    this.board = new Board(parts, extras, () => this.#openMenu());
    container.replaceChildren(this.board.element);
    const { signal } = this.#listening;
    addEventListener("keydown", (event) => this.#press(event), { signal });
    document.addEventListener("visibilitychange", () => this.#putDown(), { signal });
    // A dive's movements fit the sea's size at its start, so turning the phone ends it.
    screen.orientation?.addEventListener("change", () => this.#skip(), { signal });
    this.board.element.addEventListener("click", (event) => this.#tap(event), { capture: true });
    if (!this.#view.over) announce(stakeText(this.#view));
    // The result counts even if the page is closed during the last dive.
    if (!extras.unrecorded) table.watch((view) => view.over && recordGame(view));
    table.follow((view, _, hurry) => this.#follow(/** @type {BellView} */ (view), hurry));
  }

  get #names() {
    const view = this.#view;
    const { opponent } = this.extras;
    return view.seats.map(({ kind }, side) =>
      kind !== "person" && opponent ? opponent.name : sideName(view, side),
    );
  }

  /** @param {State} state */
  #enter(state) {
    this.#state = state;
    this.#draw();
    this.extras.pilot?.update(this.#view, PHASES[state.name], (play) => {
      this.#hand.choose(play);
      this.#drop(play);
    });
  }

  /** @param {BellView} told @param {AbortSignal} hurry */
  async #follow(told, hurry) {
    const wasOver = this.#view.over;
    const fresh = told.dives.slice(this.#view.dives.length);
    // After a sleep several dives may have passed; the log has them, and the screen catches up.
    const shown = fresh.length === 1 && this.#state.name !== "finishing";
    const escaped = shown && (await this.#showDive(fresh[0], told, hurry));
    const newest = /** @type {BellView} */ (this.table.view);
    const view = newest.turn === told.turn ? newest : told;
    this.#view = view;
    const latest = fresh.at(-1);
    if (latest) {
      announce(sentences(diveReport(view, latest, this.#names), !view.over && stakeText(view)));
      this.#announced = "";
    }
    if (view.over) this.#end(!wasOver);
    else if (this.#state.name === "finishing") this.#finish();
    else if (this.#state.name === "sending" && !latest) this.#draw();
    else this.#offer();
    // A late tap or Enter that was meant to skip must not press the next control. Escape cannot.
    if (latest && !view.over && !escaped) this.#holdTaps();
  }

  /** On a shared device an empty hand plays itself, to save passing the device for no choice. */
  #offer() {
    const { held, legal } = this.#view;
    if (held.length > 1 && legal.includes("-")) this.#drop("-");
    else this.#enter({ name: "choosing" });
  }

  #draw() {
    const { name } = this.#state;
    const [names, phase] = [this.#names, PHASES[name]];
    const covered = name !== "finishing" && this.#cover.hides(this.#view);
    // On a shared device the choice is hidden as soon as Drop is tapped, since the other may look.
    const overlooked = phase !== "choosing" && this.#view.held.length > 1;
    const view = covered || overlooked ? masked(this.#view) : this.#view;
    // In a daily and a challenge the margin counts, so the last dives matter.
    const idle = name === "choosing" && !view.daily && !view.challenge && view.finishing_play;
    this.#shortcut.hidden = !idle || this.#view.legal.length < 2;
    this.board.draw(view, names, phase);
    this.seals.draw(view);
    this.#cover.draw(covered && name !== "diving" ? view : null, names);
    this.board.shield(this.#cover.whole ? "all" : this.#cover.shown ? "hand" : "none");
    this.#pointers.draw(name === "choosing" && view.legal.length ? view : null);
    if (name === "diving") return;

    const last = view.dives.at(-1);
    const recalled = last && outcomeText(last, names, view.over);
    if (covered || view.over) return this.#say(recalled ?? stakeText(view));
    const { text, plain } =
      phase === "sending" && !view.sides[view.seat ?? 0].chosen
        ? { text: t("bell.status.sending"), plain: false }
        : prompt(view, names, this.#hand);
    this.#say(sentences(plain && recalled, text));
    if (text !== this.#announced) announce(text);
    this.#announced = text;
  }

  /** @param {string} text */
  #say(text) {
    write(this.board.status, text);
  }

  /** Whoever wakes a shared device may not be the one who put it down. */
  #putDown() {
    if (!document.hidden || this.#view.held.length < 2) return;
    this.#cover.lower();
    if (this.#state.name !== "diving") this.#draw();
  }

  #resume() {
    this.#draw();
    this.#hand.focus();
  }

  /** @param {string} play */
  async #drop(play) {
    /** @type {State} */
    const sending = { name: "sending" };
    this.#pointers.retire();
    this.#enter(sending);
    // On a shared device the next player must not find this choice in what was read out.
    if (this.#view.held.length > 1) document.querySelector("body > .announcer")?.replaceChildren();
    const taken = await this.table.act(play, this.#view.seat);
    // The answer may have begun a dive already.
    if (this.#state !== sending) return;
    if (taken) this.#offer();
    else this.#takeBack();
    // However slow the answer was, another tap on Drop must not lift the next cover.
    if (this.#cover.shown) holdTaps(this.#cover.element);
  }

  /** Send this decision's play in a decided game, once. `#follow` comes back here for the next. */
  async #finish() {
    const { finishing_play: play, legal, seat } = this.#view;
    const sent = this.#state.name === "finishing" ? this.#state.sent : "";
    const due = play && legal.length > 0 && sent !== decision(this.#view);
    this.#enter({ name: "finishing", sent: due ? decision(this.#view) : sent });
    if (due && !(await this.table.act(play, seat)) && !this.#view.over) this.#takeBack();
  }

  /** A play was refused, and the choice is the player's again. */
  #takeBack() {
    this.#cover.lower();
    this.#enter({ name: "choosing" });
  }

  /**
   * @param {Dive} dive @param {BellView} after @param {AbortSignal} hurry
   * @returns {Promise<boolean>} whether Escape skipped it
   */
  async #showDive(dive, after, hurry) {
    const { board } = this;
    const names = this.#names;
    const tempo = new Tempo(calm());
    // In a challenge the margin counts, so even a decided game is not hurried.
    const decided = this.#view.decided && !after.challenge;
    const pace = { decided, fast: Boolean(setting("fast")), last: after.over };
    const diving = { name: /** @type {const} */ ("diving"), tempo, escaped: false };
    if (hurry.aborted) tempo.skip();
    hurry.onabort = () => this.#skip();
    this.#enter(diving);
    board.holdStill(true);
    board.sea.aim.hidden = true;
    this.#say(t(decided ? "bell.status.decided" : "bell.status.sinking"));
    const [first, second] = names.map((name, side) => `${name} ${playedText(dive, side)}`);
    try {
      await new DiveScene(board.sea, dive, tempo, beats(dive, pace)).play({
        revealed: () => this.#say(t("bell.status.against", { first, second })),
        decided: () => this.#say(outcomeText(dive, names, after.over)),
        scored: (side) => board.crewOf(side).count(tempo.still),
        finished: () => {
          this.#view = after;
          this.#enter(diving);
        },
      });
    } catch (error) {
      // The game goes on without its picture.
      reportError(error);
    }
    tempo.halt();
    board.sea.aim.hidden = false;
    board.holdStill(false);
    return diving.escaped;
  }

  #skip() {
    if (this.#state.name === "diving") this.#state.tempo.skip();
  }

  /** A dive has ended, and a tap to skip it may still be on its way. */
  #holdTaps() {
    this.#hand.holdDrop();
    const { sea } = this.board;
    for (const each of [this.#cover.element, this.#shortcut, this.#pointers.element, sea.pile]) {
      holdTaps(each);
    }
  }

  /** @param {boolean} justNow */
  #end(justNow) {
    const [view, ended] = [this.#view, this.#state.name === "over"];
    this.#enter({ name: "over" });
    if (ended) return;
    this.#listening.abort();
    /** @param {Table} next */
    const play = (next) => {
      this.table.close();
      playTable(next, this.container, this.extras);
    };
    const { result, element } = this.board;
    const { table, extras } = this;
    result.append(
      extras.result?.(view, this.#names) ??
        resultCard(table, view, this.#names, play, extras.afterword?.(view)),
    );
    element.classList.add("is-over");
    if (!justNow) return;
    if (!view.practice && !extras.unrecorded && view.held.length) afterRecording(view, result);
    holdTaps(element);
    announce(headline(view, this.#names));
    result.focus({ preventScroll: true });
    const lost = view.held.length === 1 && view.winner === 1 - view.held[0];
    sounds[lost ? "lost" : view.winner === null ? "aboard" : "won"]();
  }

  /** A tap skips a dive, and does nothing else. @param {MouseEvent} event */
  #tap(event) {
    const target = event.target instanceof Element ? event.target : null;
    const usable = target?.closest(".icon-button, .seal, .holding, .manifest button, .pilot");
    if (this.#state.name !== "diving" || usable) return;
    event.stopPropagation();
    // The second half of a double tap on Drop is not a wish to skip.
    if (event.detail !== 2 || !target?.closest(".hand-drop")) this.#skip();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const target = event.target instanceof Element ? event.target : null;
    const key = keyOf(event);
    if (!key || document.querySelector("dialog[open]")) return;
    const onControl = target?.closest("a, button:not(.hand button)");
    if (event.repeat && key !== "Tab" && !key.startsWith("Arrow")) {
      event.preventDefault();
    } else if (this.#state.name === "diving") {
      if (key !== "Escape" && (onControl || !/^(Enter| )$/.test(key))) return;
      event.preventDefault();
      this.#state.escaped = key === "Escape";
      this.#skip();
    } else if (this.#cover.shown) {
      if (key !== "Enter" || onControl) return;
      event.preventDefault();
      this.#cover.pressEnter();
    } else if (this.#hand.press(event)) event.preventDefault();
  }

  #openMenu() {
    openMenu(this.#view, this.#names, {
      bringBackPointers: () => {
        this.#pointers.bringBack();
        if (this.#state.name === "choosing") this.#draw();
      },
      amongFriends: this.#view.online && tableActions(this.table),
    });
  }
}
