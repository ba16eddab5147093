// Luck or choice: where each seat's chance of winning went, and the choices that cost most.

import { button, errorText, h, request, t } from "#kit";
import { pieceArt } from "../art.js";
import { points, price } from "../words.js";

/** @import { Decision, Player, Review, View } from "../types.js" */
/** @typedef {Pick<View, "record" | "rules" | "held" | "winner">} Played */
/** @typedef {Pick<Player, "name" | "piece">} Named */

/** In points. A smaller loss may be no more than the estimate's error. */
const LEAST_LOSS = 1;
const CHOICES_SHOWN = 3;

/** It fills in once the review has come. @param {Played} view @param {Named[]} players */
export function luckOrChoice(view, players) {
  const element = h("div", { class: "luck" });
  async function ask() {
    element.replaceChildren(h("p", { role: "status" }, t("million.luck.loading")));
    try {
      const body = { record: view.record, rules: view.rules };
      const review = await request("POST", "/api/million/review", { body });
      element.replaceChildren(told(review, view, players));
    } catch (error) {
      element.replaceChildren(
        h("p", { role: "status" }, errorText(error)),
        button(t("million.log_retry"), ask, "small"),
      );
    }
  }
  ask();
  return element;
}

/** @param {Review} review @param {Played} view @param {Named[]} players */
function told(review, { held, winner }, players) {
  const costly = review.decisions
    .filter(({ seat, loss }) => loss >= LEAST_LOSS && (!held.length || held.includes(seat)))
    .sort((a, b) => b.loss - a.loss)
    .slice(0, CHOICES_SHOWN);
  const followed = held.length === 1 ? held[0] : winner;
  return h(
    "div",
    null,
    account(review, players),
    followed !== null && swings(review, followed, players),
    costly.length
      ? [
          h(
            "h3",
            null,
            t("million.luck.costly"),
            " ",
            h("small", { class: "aside" }, t("million.luck.percent")),
          ),
          h(
            "ol",
            { class: "costly" },
            costly.map((decision) => choiceRow(decision, players)),
          ),
        ]
      : h(
          "p",
          { class: "no-cost" },
          t(`million.luck.${["clean_all", "clean"][held.length] ?? "clean_here"}`),
        ),
    h(
      "details",
      { class: "fine" },
      h("summary", null, t("million.luck.estimates")),
      h("p", null, t("million.luck.method")),
      h("p", null, t("million.dice_source")),
    ),
  );
}

/** @param {number} whole */
const signed = (whole) => (whole > 0 ? `+${whole}` : points(whole || 0));

/** @param {Review} review @param {Named[]} players */
function account({ start, lost, gifts, end }, players) {
  const rows = players.map(({ name, piece }, seat) => {
    const [own, others] = [-Math.round(lost[seat]), Math.round(gifts[seat])];
    // The dice take up the rounding, so that each row adds up as it is shown.
    const dice = Math.round(end[seat]) - Math.round(start[seat]) - own - others;
    return h(
      "tr",
      null,
      h("th", { scope: "row" }, h("span", null, pieceArt(piece), h("bdi", null, name))),
      [dice, own, others].map((part) =>
        h("td", null, h("b", { class: part && (part > 0 ? "up" : "down") }, signed(part))),
      ),
    );
  });
  const heads = ["dice", "own", "others"].map((part) =>
    h("th", { scope: "col" }, t(`million.luck.${part}`)),
  );
  return h(
    "table",
    null,
    h("caption", null, t("million.luck.caption", { start: Math.round(start[0]) })),
    h("tr", null, h("td"), heads),
    rows,
  );
}

/** The turns on which the dice did most for a seat, and against it.
 * @param {Review} review @param {number} seat @param {Named[]} players */
function swings({ luck_by_turn }, seat, players) {
  const luck = luck_by_turn.map((turn) => turn[seat]);
  const parts = Object.entries({ best: Math.max(...luck), worst: Math.min(...luck) })
    .filter(([which, most]) => (which === "best" ? most : -most) >= LEAST_LOSS)
    .map(([which, most]) =>
      t(`million.luck.${which}`, {
        turn: luck.indexOf(most) + 1,
        change: signed(Math.round(most)),
      }),
    );
  const words = { name: players[seat].name, turns: parts.join(t("million.luck.and")) };
  return parts.length > 0 && h("p", { class: "swings" }, t("million.luck.swings", words));
}

/** @param {Decision} decision @param {Named[]} players */
function choiceRow(decision, players) {
  const { seat, turn, phase, final, stake, dice, call, made, best, chance, loss } = decision;
  /** @param {string} token */
  const word = (token) =>
    phase === "pick"
      ? players[Number(token.slice(1)) - 1].name
      : t(phase === "call" ? `million.call.${token}` : `million.${token}`);
  /** @param {string} look @param {string} token @param {number} percent */
  const option = (look, token, percent) =>
    h(
      "span",
      { class: look },
      h("small", null, t(`million.luck.${look}`)),
      h("b", null, word(token), " ", h("span", null, `${Math.round(percent)}%`)),
    );
  const battle = final ? t("million.final") : t("million.luck.rate", { rate: price(stake) });
  const seen = {
    defence: dice[0] + dice[1],
    die: dice[2],
    call: call ? t(`million.call.${call}`) : "",
  };
  return h(
    "li",
    null,
    pieceArt(players[seat].piece),
    h(
      "div",
      null,
      h("p", { class: "fine" }, t("million.luck.when", { name: players[seat].name, turn, battle })),
      h("p", null, t(`million.luck.at.${phase}`, seen)),
      h(
        "p",
        { class: "options" },
        option("made", made, chance - loss),
        option("better", best, chance),
      ),
    ),
  );
}
