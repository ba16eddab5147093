// The battle stage: both sides with their dice, and what the last die can still do.

import { h, t } from "#kit";
import { art, CALLS, callMark, pieceArt, tint } from "../art.js";
import { Die } from "../table/die.js";
import { showOdds } from "../table/dock.js";
import { defence, points, price, victor } from "../words.js";

/** @import { Battle, Fought, Player } from "../types.js" */
/** @import { Pace } from "./pace.js" */

class Corner {
  dice = [new Die(), new Die()];
  total = h("b", { class: "corner-total shout" });
  bubble = h("span", { class: "bubble", hidden: true });

  /** @param {Player} player @param {string} role */
  constructor({ piece, name }, role) {
    this.piece = pieceArt(piece);
    this.element = h(
      "div",
      { class: `corner ${role}`, style: tint(piece) },
      h("span", { class: "corner-piece" }, this.piece, this.bubble),
      h("span", { class: "corner-name" }, h("bdi", null, name)),
      h("span", { class: "corner-role" }, t(`million.${role}`)),
      h(
        "span",
        { class: "corner-dice" },
        this.dice.map(({ element }) => element),
      ),
      this.total,
    );
  }

  /** @param {number[]} faces */
  show(faces) {
    for (const [n, die] of this.dice.entries()) die.show(faces[n]);
    const [first, second] = faces;
    this.total.textContent = second ? String(first + second) : first ? `${first}+?` : "?";
  }

  /** @param {string} look @param {import("#site/ui/dom.js").Child} words */
  say(look, words) {
    this.bubble.className = `bubble ${look}`;
    this.bubble.hidden = false;
    this.bubble.replaceChildren(h("span", null, words));
    return this.bubble;
  }
}

export class Stage {
  #title = h("h2", { class: "stage-title shout" });
  #futures = h("div", { class: "futures" });

  /** @param {Battle} battle @param {Player[]} players */
  constructor({ caller, defenders, final, stake, fold_price }, players) {
    this.caller = new Corner(players[caller], "caller");
    this.defender = new Corner(players[defenders[0]], "defender");
    this.#title.textContent = t(final ? "million.final" : "million.battle");
    const terms = t(final ? "million.final_terms" : "million.terms", {
      caller: players[caller].short,
      stake: price(stake),
      fold: price(fold_price ?? 0),
    });
    this.versus = h(
      "span",
      { class: "versus", "aria-hidden": true },
      art("burst"),
      h("b", null, "VS"),
    );
    this.element = h(
      "section",
      { class: `stage ${final ? "final" : ""}` },
      h("header", null, this.#title, h("p", { class: "stage-terms" }, terms)),
      h("div", { class: "corners" }, this.caller.element, this.versus, this.defender.element),
      this.#futures,
    );
  }

  /** @param {Pace} pace */
  enter(pace) {
    pace.play(this.element, { opacity: [0, 1], scale: ["0.85", "1"] }, 200);
    pace.play(this.caller.element, { translate: ["-70% 0", "4% 0", "0 0"] }, 420);
    pace.play(this.defender.element, { translate: ["70% 0", "-4% 0", "0 0"] }, 420);
    pace.play(this.versus, { scale: ["0", "1.8", "1"] }, 380, { delay: 200 });
    pace.pop(this.#title, 2);
  }

  /** @param {Battle} battle */
  show(battle) {
    const { dice, call } = battle;
    this.defender.show(dice.slice(0, 2));
    this.caller.show(dice.slice(2));
    if (call) this.caller.say(call, [callMark(call), t(`million.call.${call}`)]);
    this.#showFutures(battle, showOdds());
  }

  /** Throw the battle's newest die. @param {Battle} battle @param {Pace} pace @param {number} ms */
  async tumble(battle, pace, ms) {
    const newest = battle.dice.length - 1;
    const corner = newest < 2 ? this.defender : this.caller;
    await corner.dice[newest % 2].tumble(battle.dice[newest], pace, ms);
    this.show(battle);
    pace.pop(corner.total, 1.7);
    if (newest !== 2) return;
    for (const [n, future] of this.#futures.querySelectorAll("li").entries()) {
      pace.play(future, { scale: ["1 0", "1 1"] }, 160, { delay: 35 * n });
    }
  }

  /** @param {Fought} fought @param {Pace} pace */
  verdict(fought, pace) {
    const { ending, call, caller, paid, amount, final } = fought;
    const corners = [this.caller, this.defender];
    const [winner, loser] = victor(fought) === caller ? corners : corners.reverse();
    const double = ending === "right" && call === "equal" && !final;
    this.#title.textContent = t(`million.verdict.${double ? "double" : ending}`);
    pace.pop(this.#title, 2.2);
    // The six totals explain an instant loss, so they show even with the odds switched off.
    if (ending === "at_once") this.#showFutures(fought, true);
    winner.element.classList.add("won");
    loser.element.classList.add("lost");
    winner.piece.after(art("crown", "corner-crown"));
    pace.play(winner.piece, { translate: ["0 0", "0 -22%", "0 0", "0 -12%", "0 0"] }, 700);
    /** @param {Corner} corner @param {string} look @param {string} text */
    const chip = (corner, look, text) => {
      const element = h("b", { class: `chip ${look}` }, text);
      corner.element.querySelector(".corner-role")?.replaceChildren(element);
      pace.pop(element);
    };
    if (amount) chip(loser, "loss", points(-amount));
    if (amount && paid !== null) chip(winner, "gain", `+${points(amount)}`);
  }

  /** @param {Battle} battle @param {boolean} wanted */
  #showFutures(battle, wanted) {
    const { dice, call, winning_faces } = battle;
    if (!winning_faces || !wanted) {
      const hint = t(battle.final ? "million.final_hint" : "million.battle_hint");
      return this.#futures.replaceChildren(h("p", { class: "futures-hint" }, hint));
    }
    const futures = [1, 2, 3, 4, 5, 6].map((face) => {
      const right = CALLS.find((each) => winning_faces[each].includes(face)) ?? "equal";
      const [total, word] = [dice[2] + face, t(`million.call.${right}`)];
      return h(
        "li",
        { class: `${right} ${call === right ? "called" : ""} ${face === dice[3] ? "came" : ""}` },
        art(`die-${face}`),
        h("b", { "aria-hidden": true }, callMark(right), total),
        h("span", { class: "visually-hidden" }, t("million.future", { face, total, word })),
      );
    });
    this.#futures.replaceChildren(
      h("p", null, t("million.futures", { defence: defence(battle) })),
      h("ol", { class: call && "after-call" }, futures),
    );
  }
}
