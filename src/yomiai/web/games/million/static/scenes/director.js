// Runs the show: one scene for each event.

import { announce, h, t } from "#kit";
import { defence, reason, standings, transfer, victor } from "../words.js";
import { explode, payOut } from "./fireworks.js";
import { Pace } from "./pace.js";
import { sounds } from "./sounds.js";
import { Stage } from "./stage.js";

/** @import { Studio } from "../table/studio.js" */
/** @import { Battle, Board, Fought, View } from "../types.js" */
/** @import { TableEvent } from "#site/table/types.js" */

export class Director {
  pace = new Pace();
  /** @type {Stage | null} */
  #stage = null;

  /** @param {Studio} studio @param {(text: string) => void} say */
  constructor(studio, say) {
    this.studio = studio;
    this.say = say;
    this.goal = studio.goal;
    this.podiums = studio.podiums;
    this.ring = studio.ring;
    this.arena = studio.arena;
    this.log = studio.log;
  }

  get players() {
    return this.studio.players;
  }

  /** A still picture of the view's battle, if it has one. @param {View} view */
  showBattle({ battle, phase }) {
    if (!battle || phase === "pick") this.#setStage(null);
    else (this.#stage ?? this.#open(battle)).show(battle);
  }

  /** Put what happened before this page opened at the foot of the log. @param {TableEvent[]} events */
  recall(events) {
    const lines = events.flatMap(({ type, battle, seat }) => {
      if (type === "million") return this.#stopped(seat);
      if (type !== "settled") return [];
      return `${reason(battle, this.players)} ${transfer(battle, this.players)}`;
    });
    this.log.append(...lines.reverse().map((text) => h("li", null, text)));
  }

  /** @param {number} seat */
  #stopped(seat) {
    return t("million.stopped", { name: this.players[seat].name, goal: this.goal });
  }

  /** @param {TableEvent[]} events @param {AbortSignal} hurry the player's clock has started */
  async run(events, hurry) {
    /** @type {Record<string, (event: any) => unknown>} */
    const scenes = {
      move: this.#move,
      choice: () => this.#setStage(null),
      battle: this.#battle,
      die: this.#die,
      call: this.#call,
      answer: this.#answer,
      settled: this.#settled,
      million: this.#million,
      turn: this.#turn,
    };
    // A phone that wakes up gets many turns at once, and shows only the last.
    const moves = events.filter(({ type }) => type === "move");
    const behind = moves.length > this.players.length || events.some(({ missed }) => missed);
    const lastTurn = moves.length ? events.indexOf(moves[moves.length - 1]) : 0;
    hurry.onabort = () => this.pace.skip();
    for (const [n, event] of events.entries()) {
      // A tap skips no further than the next thing worth seeing.
      if (["move", "settled", "million"].includes(event.type)) this.pace.skipping = false;
      if (hurry.aborted || (behind && n < lastTurn)) this.pace.skipping = true;
      if ("seat" in event) this.podiums.light(event.seat);
      await scenes[event.type]?.call(this, event);
    }
    hurry.onabort = null;
    this.pace.skipping = false;
  }

  /** @param {{seat: number, die: number, board: Board}} event */
  async #move({ seat, die, board }) {
    const { name, cpu } = this.players[seat];
    this.pace.brisk = false;
    this.say(t("million.turn_of", { name }));
    const ms = cpu ? 480 : 650;
    this.#sound(() => sounds.die(this.pace.scaled(ms)));
    await this.ring.die.tumble(die, this.pace, ms);
    this.say(t("million.rolled", { name, die }));
    announce(t("million.moved", { name, die, lap: board.laps[seat], square: board.squares[seat] }));
    await this.ring.hop(die, board, this.pace, sounds);
    this.podiums.showBoard(board);
    await this.pace.hold(220);
  }

  /** @param {{battle: Battle}} event */
  async #battle({ battle }) {
    const stage = this.#open(battle);
    stage.show(battle);
    stage.enter(this.pace);
    this.#sound(sounds.battle);
    const [caller, defender] = [battle.caller, battle.defenders[0]].map(
      (n) => this.players[n].name,
    );
    const key = battle.final ? "million.final_begins" : "million.battle_begins";
    this.#tell(t(key, { caller, defender, stake: battle.stake }));
    await this.pace.hold(battle.final ? 1600 : 800);
  }

  /** @param {{seat: number, battle: Battle}} event */
  async #die({ seat, battle }) {
    const thrown = battle.dice.length;
    const ms = thrown < 4 ? 480 : battle.final ? 1900 : 950;
    this.#sound(() => sounds.die(this.pace.scaled(ms)));
    await this.#stage?.tumble(battle, this.pace, ms);
    const { name } = this.players[seat];
    if (thrown === 2) this.#tell(t("million.defended", { name, defence: defence(battle) }));
    if (thrown > 2) this.#tell(t("million.rolled", { name, die: battle.dice[thrown - 1] }));
    if (thrown > 1) await this.pace.hold(thrown === 2 ? 300 : 450);
  }

  /** @param {{seat: number, battle: Battle}} event */
  async #call({ seat, battle }) {
    this.#stage?.show(battle);
    if (this.#stage) this.pace.pop(this.#stage.caller.bubble);
    this.#sound(sounds.speak);
    const { name, mine } = this.players[seat];
    this.#tell(t("million.called", { name, call: t(`million.call.${battle.call}`) }));
    await this.pace.hold(mine ? 450 : 750);
  }

  /** @param {{seat: number, token: string}} event */
  async #answer({ seat, token }) {
    if (this.#stage) this.pace.pop(this.#stage.defender.say(token, t(`million.${token}`)));
    this.#sound(sounds.speak);
    const { name, mine } = this.players[seat];
    if (token === "stay") this.#tell(t("million.stayed", { name }));
    await this.pace.hold(mine ? 300 : 550);
  }

  /** @param {{battle: Fought, scores: number[]}} event */
  async #settled({ battle, scores }) {
    const { players, pace } = this;
    const { payer, paid, amount, ending } = battle;
    this.#stage?.verdict(battle, pace);
    const [why, what] = [reason(battle, players), transfer(battle, players)];
    this.say(why);
    this.#note(`${why} ${what}`);
    announce(`${why} ${what}. ${t("million.scores", { scores: standings(scores, players) })}`);
    const won = players[victor(battle)].mine;
    this.#sound(won ? sounds.win : players[payer].mine ? sounds.lose : sounds.coins);
    const desk = (/** @type {number} */ seat) => this.podiums.desks[seat].score.element;
    if (amount) payOut(desk(payer), paid === null ? null : desk(paid), amount, pace);
    this.podiums.showScores(scores, pace);
    await pace.hold(ending === "at_once" || battle.final ? 2500 : 1800);
  }

  /** @param {{seat: number}} event */
  async #million({ seat }) {
    this.pace.brisk = false;
    const text = this.#stopped(seat);
    this.#tell(text);
    this.#note(text);
    this.#sound(sounds.blast);
    const blast = explode(this.players[seat], this.goal, this.arena, this.pace);
    blast.addEventListener("click", () => this.pace.skip());
    await this.pace.hold(3000);
    blast.remove();
  }

  /** @param {{board: Board}} event */
  #turn({ board }) {
    this.#setStage(null);
    this.ring.die.show(undefined);
    this.studio.showBoard(board);
    this.podiums.light(board.mover);
  }

  /** @param {Battle} battle */
  #open(battle) {
    const amongCpus = [battle.caller, ...battle.defenders].every((n) => this.players[n].cpu);
    this.pace.brisk = amongCpus && !battle.final;
    const stage = new Stage(battle, this.players);
    this.#setStage(stage);
    return stage;
  }

  /** @param {Stage | null} stage */
  #setStage(stage) {
    this.#stage?.element.remove();
    this.#stage = stage;
    if (stage) this.arena.append(stage.element);
    this.arena.classList.toggle("staged", stage !== null);
  }

  /** @param {"yourGo" | "fanfare"} name */
  cue(name) {
    sounds[name]();
  }

  /** Of a battle among CPUs, a screen reader hears only the result. @param {string} text */
  #tell(text) {
    this.say(text);
    if (!this.pace.brisk) announce(text);
  }

  /** @param {string} text */
  #note(text) {
    this.log.prepend(h("li", null, text));
  }

  /** @param {() => void} sound */
  #sound(sound) {
    if (!this.pace.silent) sound();
  }
}
