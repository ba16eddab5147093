// Under the thumb: the status line, and a button for each thing that `legal` lists.

import { announce, h, holdTaps, isAway, isHeld, keyOf, setting, t, write } from "#kit";
import { art, CALLS, callMark, pieceArt, tint } from "../art.js";
import { defence, points, price } from "../words.js";

/** @import { Battle, Player, View } from "../types.js" */
/** @typedef {{action: string, face: import("#site/ui/dom.js").Child, notes?: (string | false)[], piece?: string}} Offer */

export const showOdds = () => setting("million.odds") ?? true;

export class Dock {
  #status = h("p", { class: "status", id: "status" });
  #buttons = h("div", {
    class: "choices",
    role: "group",
    "aria-labelledby": "status",
    tabindex: -1,
  });
  element = h("div", { class: "dock" }, this.#status, this.#buttons);
  #offered = "";

  /** @param {(action: string) => void} act @param {() => void} skip */
  constructor(act, skip) {
    this.act = act;
    this.skip = skip;
    this.#buttons.addEventListener("released", () => {
      for (const button of this.#buttons.children) button.removeAttribute("disabled");
    });
  }

  /** @param {string} text */
  say(text) {
    write(this.#status, text);
  }

  /** While the show runs, the only thing to do is hurry it. */
  busy() {
    if (this.#offered === "skip") return;
    const look = { type: "button", class: "skip-ahead", onclick: this.skip };
    this.#fill("skip", [h("button", look, t("million.skip"))], true);
  }

  /** @param {View} view @param {Player[]} players @returns {boolean} whether this is news */
  offer(view, players) {
    const { battle, legal, phase, held } = view;
    const { name, piece } = players[view.actor ?? 0];
    const waiting = isAway(view.seats[view.actor ?? 0]) ? "friends.not_here" : "million.waiting";
    const key = JSON.stringify([view.turn, legal, name, waiting, showOdds()]);
    if (key === this.#offered) return false;
    const step = phase === "pick" && battle?.final ? "pick_last" : phase;
    const prompt = t(legal.length ? `million.ask.${step}` : waiting, {
      name,
      call: battle?.call ? t(`million.call.${battle.call}`) : "",
      die: battle?.dice[2] ?? 0,
      defence: battle ? defence(battle) : 0,
    });
    const said =
      legal.length && held.length > 1 ? t("million.ask.named", { name, prompt }) : prompt;
    this.say(said);

    const rolls = legal[0] === "roll";
    /** @type {Offer[]} */
    let offers = [];
    if (rolls) {
      const face = [held.length > 1 ? pieceArt(piece) : art("die-5"), t("million.roll")];
      offers = [{ action: "roll", face }];
    } else if (battle && legal.length) offers = choices(view, battle, players);
    const buttons = offers.map((offer, n) => this.#button(offer, rolls ? "Enter" : String(n + 1)));
    // These appear where Skip was. Only a lone player's own roll is harmless to tap by mistake.
    const careful = this.#offered === "skip" && (!rolls || held.length > 1);
    if (careful) holdTaps(this.#buttons);
    for (const button of buttons) {
      button.disabled = isHeld(this.#buttons);
      if (held.length > 1 && !rolls) button.append(h("i", { class: "whose" }, pieceArt(piece)));
    }
    this.#fill(key, buttons, rolls && !careful);
    const options = rolls ? [] : buttons.map(({ textContent }, n) => `${n + 1}: ${textContent}.`);
    announce([said, ...options].join(" "));
    return true;
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    if (event.repeat) return;
    const pressed = keyOf(event);
    const onControl = event.target instanceof Element && event.target.closest("a, button, input");
    const main = !onControl && ["Enter", " "].includes(pressed);
    if (pressed === "Escape" || (main && this.#offered === "skip")) return this.skip();
    const key = main ? "Enter" : pressed;
    const button = [...this.#buttons.children].find(
      (each) => each.getAttribute("aria-keyshortcuts") === key,
    );
    if (!(button instanceof HTMLElement) || (key === "Enter" && !main)) return;
    event.preventDefault();
    button.click();
  }

  /** @param {Offer} offer @param {string} key */
  #button({ action, face, notes = [], piece }, key) {
    return h(
      "button",
      {
        type: "button",
        class: `buzzer ${piece ? "rival" : action}`,
        style: piece && tint(piece),
        "data-action": action,
        "aria-keyshortcuts": key,
        onclick: () => this.act(action),
      },
      h("b", null, face),
      notes.map((note) => note && [" ", h("span", null, note)]),
    );
  }

  /** @param {string} key @param {HTMLElement[]} buttons @param {boolean} harmless to press unread */
  #fill(key, buttons, harmless) {
    const focused = document.activeElement;
    const ours = focused === document.body || this.#buttons.contains(focused);
    this.#offered = key;
    this.#buttons.replaceChildren(...buttons);
    // A screen reader would read each newly focused button over the commentary.
    const target = harmless && key !== "skip" ? buttons[0] : this.#buttons;
    if (ours) target.focus({ preventScroll: true });
  }
}

/** @param {View} view @param {Battle} battle @param {Player[]} players @returns {Offer[]} */
function choices({ phase, legal, scores }, battle, players) {
  const { prizes, winning_faces, call, stake, fold_price, final } = battle;
  /** @param {number} n */
  const odds = (n) => showOdds() && t("million.odds", { n });
  if (phase === "pick") {
    return battle.defenders.map((seat, n) => {
      const { name, piece } = players[seat];
      const face = [pieceArt(piece), h("bdi", null, name)];
      return { action: legal[n], face, notes: [points(scores[seat])], piece };
    });
  }
  if (!call) {
    return CALLS.map((each) => ({
      action: each,
      face: [callMark(each), t(`million.call.${each}`)],
      notes: [odds(winning_faces?.[each].length ?? 0), !final && `+${price(prizes[each])}`],
    }));
  }
  const swing = `+${price(stake)} / −${price(prizes[call])}`;
  const saving = 6 - (winning_faces?.[call].length ?? 0);
  return [
    { action: "fold", face: t("million.fold"), notes: [`−${price(fold_price ?? 0)}`] },
    { action: "stay", face: t("million.stay"), notes: [odds(saving), swing] },
  ];
}
