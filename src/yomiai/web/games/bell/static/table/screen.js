// A game of Salvage Bell on the screen. It draws a view only once its dive has been shown.

import {
  announce,
  calm,
  h,
  holdTaps,
  keyOf,
  recordGame,
  seatName,
  setting,
  t,
  tableActions,
  write,
} from "#kit";
import { afterRecording, headline, resultCard } from "../result/result.js";
import { DiveScene } from "../sea/dive.js";
import { sounds } from "../sea/sounds.js";
import { beats, Tempo } from "../sea/tempo.js";
import { diveReport, outcomeText, playedText, prompt, sentences, stakeText } from "../words.js";
import { Board } from "./board.js";
import { Cover, masked } from "./cover.js";
import { Hand } from "./hand.js";
import { openMenu } from "./menu.js";
import { Pointers } from "./pointers.js";
import { Seals } from "./seal.js";

/** @import { Table } from "#site/table/table.js" */
/** @import { Extras } from "./board.js" */
/** @import { BellView, Dive } from "../types.js" */

/**
 * Plays, or watches, a table that has started.
 * @param {Table} table
 * @param {HTMLElement} container
 * @param {Extras} [extras]
 */
export function playTable(table, container, extras = {}) {
  // First, since each makes the browser lay out whatever has changed.
  container.closest("main")?.focus({ preventScroll: true });
  scrollTo(0, 0);
  document.body.classList.add("playing");
  return new Screen(table, container, extras);
}

class Screen {
  /** The view on the screen, which is behind the table's while a dive is shown. @type {BellView} */
  #view;
  /** @type {Tempo | null} */ #diving = null;
  #sending = 0;
  #ended = false;
  #said = "";
  #passedAt = -1;
  /** Whether the page is playing out a decided game for the player. */
  #finishing = false;
  /** Escape does nothing else, so after it no key or tap can be a second Skip. */
  #escaped = false;
  #shortcut = h(
    "button",
    { type: "button", class: "button primary shortcut", onclick: () => this.#finish() },
    t("bell.finish"),
  );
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
      alarm: this.seals.alarm,
    };
    this.board = new Board(parts, extras, () => this.#openMenu());
    container.replaceChildren(this.board.element);
    const { signal } = this.#listening;
    addEventListener("keydown", (event) => this.#press(event), { signal });
    document.addEventListener("visibilitychange", () => this.#putDown(), { signal });
    // A dive is measured for the sea as it was when it began.
    screen.orientation?.addEventListener("change", () => this.#diving?.skip(), { signal });
    this.board.element.addEventListener("click", (event) => this.#tap(event), { capture: true });
    if (!this.#view.over) announce(stakeText(this.#view));
    table.follow((view, _, hurry) => this.#follow(/** @type {BellView} */ (view), hurry));
    // The result counts even if the page is closed during the last dive.
    table.watch((view) => view.over && recordGame(view));
  }

  get #names() {
    const view = this.#view;
    return view.seats.map(({ kind, name }, side) => {
      if (kind !== "person" && this.extras.opponent) return this.extras.opponent.name;
      return view.held.length > 1 && !name ? t(`bell.side.${side}`) : seatName(view, side);
    });
  }

  /** @param {BellView} told @param {AbortSignal} hurry */
  async #follow(told, hurry) {
    const wasOver = this.#view.over;
    const fresh = told.dives.slice(this.#view.dives.length);
    // After a sleep several dives may have passed; the log has them, and the screen catches up.
    if (fresh.length === 1 && !this.#finishing) await this.#showDive(fresh[0], told, hurry);
    const newest = /** @type {BellView} */ (this.table.view);
    const view = newest.turn === told.turn ? newest : told;
    this.#view = view;
    const latest = fresh.at(-1);
    if (latest) {
      announce(sentences(diveReport(view, latest, this.#names), !view.over && stakeText(view)));
      this.#said = "";
    }
    if (view.over) return this.#end(view, !wasOver);
    // An empty hand is no choice, so a shared device need not be passed over for it.
    const idle = view.held.length > 1 && view.legal.includes("-") && view.version > this.#passedAt;
    if (idle) {
      this.#passedAt = view.version;
      return void this.#drop("-");
    }
    this.#draw();
    if (latest && !this.#escaped) this.#holdTaps();
  }

  #draw() {
    const [names, covered] = [this.#names, !this.#finishing && this.#cover.hides(this.#view)];
    const phase = this.#diving ? "diving" : this.#sending ? "sending" : "choosing";
    // On a shared device, the other player looks again as soon as Drop is tapped.
    const overlooked = phase !== "choosing" && this.#view.held.length > 1;
    const view = covered || overlooked ? masked(this.#view) : this.#view;
    // The margin is the daily's score, so its last dives matter.
    const ending = phase === "choosing" && !view.daily ? this.#view.finishing_play : null;
    if (ending && this.#finishing) return void this.#drop(ending);
    this.#shortcut.hidden = !ending || this.#view.legal.length < 2;
    this.board.draw(view, names, phase);
    this.seals.draw(view);
    this.#cover.draw(covered && !this.#diving ? view : null, names);
    this.board.shield(this.#cover.element.hidden ? "none" : this.#cover.whole ? "all" : "hand");
    const choosing = phase === "choosing" && view.legal.length > 0;
    this.#pointers.draw(choosing ? view : null);
    this.extras.pilot?.update(view, phase, (play) => {
      this.#hand.choose(play);
      this.#drop(play);
    });
    if (this.#diving) return;

    const last = view.dives.at(-1);
    const recalled = last && outcomeText(last, names, view.over);
    if (covered || view.over) return this.#say(recalled ?? stakeText(view));
    const { text, plain } =
      phase === "sending" && !view.sides[view.seat ?? 0].chosen
        ? { text: t("bell.status.sending"), plain: false }
        : prompt(view, names, this.#hand);
    this.#say(sentences(plain && recalled, text));
    if (text !== this.#said) announce(text);
    this.#said = text;
  }

  /** @param {string} text */
  #say(text) {
    write(this.board.status, text);
  }

  #finish() {
    this.#finishing = true;
    this.#draw();
  }

  /** Whoever wakes a shared device may not be the one who put it down. */
  #putDown() {
    if (!document.hidden || this.#view.held.length < 2) return;
    this.#cover.lower();
    this.#draw();
  }

  #resume() {
    this.#draw();
    this.#hand.focus();
  }

  /** @param {string} play */
  async #drop(play) {
    this.#pointers.retire();
    this.#sending++;
    this.#draw();
    // On a shared device the next player must not find this choice in what was read out.
    if (this.#view.held.length > 1) document.querySelector("body > .announcer")?.replaceChildren();
    if (!(await this.table.act(play, this.#view.seat))) {
      this.#finishing = false;
      this.#cover.lower();
    }
    this.#sending--;
    if (this.#diving || this.table.view.over) return;
    this.#draw();
    // However slow the answer was, another tap on Drop must not lift the next cover.
    if (!this.#cover.element.hidden) holdTaps(this.#cover.element);
  }

  /** @param {Dive} dive @param {BellView} after @param {AbortSignal} hurry */
  async #showDive(dive, after, hurry) {
    const { board } = this;
    const names = this.#names;
    const tempo = new Tempo(calm());
    const pace = { decided: this.#view.decided, fast: Boolean(setting("fast")), last: after.over };
    this.#diving = tempo;
    if (hurry.aborted) tempo.skip();
    hurry.onabort = () => this.#diving?.skip();
    this.#escaped = false;
    this.#draw();
    board.holdStill(true);
    board.sea.aim.hidden = true;
    this.#say(t(pace.decided ? "bell.status.decided" : "bell.status.sinking"));
    const [first, second] = names.map((name, side) => `${name} ${playedText(dive, side)}`);
    try {
      await new DiveScene(board.sea, dive, tempo, beats(dive, pace)).play({
        revealed: () => this.#say(t("bell.status.against", { first, second })),
        decided: () => this.#say(outcomeText(dive, names, after.over)),
        scored: (side) => board.crewOf(side).count(tempo.still),
        finished: () => {
          this.#view = after;
          this.#draw();
        },
      });
    } finally {
      tempo.halt();
      this.#diving = null;
      this.#view = after;
      board.sea.aim.hidden = false;
      board.holdStill(false);
    }
  }

  /** A dive has ended, and a tap to skip it may still be on its way. */
  #holdTaps() {
    this.#hand.holdDrop();
    const { sea } = this.board;
    for (const each of [this.#cover.element, this.#shortcut, this.#pointers.element, sea.pile]) {
      holdTaps(each);
    }
  }

  /** @param {BellView} view @param {boolean} justNow */
  #end(view, justNow) {
    this.#draw();
    if (this.#ended) return;
    this.#ended = true;
    this.#listening.abort();
    recordGame(view);
    /** @param {Table} next */
    const play = (next) => {
      this.table.close();
      playTable(next, this.container, this.extras);
    };
    const { result, element } = this.board;
    const { table, extras } = this;
    result.append(
      extras.result?.(view) ?? resultCard(table, view, this.#names, play, extras.afterword?.(view)),
    );
    element.classList.add("is-over");
    if (!justNow) return;
    if (!view.practice && view.held.length) afterRecording(view, result);
    holdTaps(element);
    announce(headline(view, this.#names));
    result.focus({ preventScroll: true });
    const lost = view.held.length === 1 && view.winner === 1 - view.held[0];
    sounds[lost ? "lost" : view.winner === null ? "aboard" : "won"]();
  }

  /** A tap skips a dive, and does nothing else. @param {MouseEvent} event */
  #tap(event) {
    const target = event.target instanceof Element ? event.target : null;
    if (!this.#diving || target?.closest(".icon-button, .seal, .holding, .manifest button, .pilot"))
      return;
    event.stopPropagation();
    // The second half of a double tap on Drop is not a wish to skip.
    if (event.detail !== 2 || !target?.closest(".hand-drop")) this.#diving.skip();
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const target = event.target instanceof Element ? event.target : null;
    const key = keyOf(event);
    if (!key || document.querySelector("dialog[open]")) return;
    const onControl = target?.closest("a, button:not(.hand button)");
    if (event.repeat && key !== "Tab" && !key.startsWith("Arrow")) {
      event.preventDefault();
    } else if (this.#diving) {
      if (key !== "Escape" && (onControl || !/^(Enter| )$/.test(key))) return;
      event.preventDefault();
      this.#escaped = key === "Escape";
      this.#diving.skip();
    } else if (!this.#cover.element.hidden) {
      if (key !== "Enter" || onControl) return;
      event.preventDefault();
      this.#cover.lift();
    } else if (this.#hand.press(event)) event.preventDefault();
  }

  #openMenu() {
    openMenu(this.#view, this.#names, {
      bringBackPointers: () => {
        this.#pointers.bringBack();
        if (!this.#diving) this.#draw();
      },
      amongFriends: this.#view.online && tableActions(this.table),
    });
  }
}
