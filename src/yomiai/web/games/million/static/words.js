// Amounts and happenings, in words.

import { page, t } from "#kit";
import { amountsIn } from "./amounts.js";

/** @import { Battle, Fought, HouseRules, Player } from "./types.js" */

export const { points, brief, price } = amountsIn(page.lang);

/** @param {Battle} battle */
export const defence = ({ dice }) => dice[0] + dice[1];

/** @param {Fought} fought */
export const victor = ({ payer, caller, defenders }) => (payer === caller ? defenders[0] : caller);

/** Why a battle ended as it did. @param {Fought} fought @param {Player[]} players */
export function reason(fought, players) {
  const { ending, dice, call, range, winning_faces } = fought;
  const sure = winning_faces?.high.length ? "higher" : "lower";
  return t(`million.why.${ending === "at_once" ? sure : ending}`, {
    caller: players[fought.caller].name,
    defender: players[fought.defenders[0]].name,
    call: call ? t(`million.call.${call}`) : "",
    total: dice[2] + (dice[3] ?? 0),
    defence: defence(fought),
    least: range?.[0] ?? 0,
    most: range?.[1] ?? 0,
  });
}

/** Who gained and lost what. @param {Fought} fought @param {Player[]} players */
export function transfer({ payer, paid, amount }, players) {
  if (!amount) return "";
  const loss = `${players[payer].name} ${points(-amount)}`;
  return paid === null ? loss : `${players[paid].name} +${points(amount)} / ${loss}`;
}

/** @param {number[]} scores @param {Player[]} players */
export const standings = (scores, players) =>
  players.map(({ name }, seat) => `${name} ${points(scores[seat])}`).join(" / ");

/** @param {HouseRules} rules */
const rateLadder = (rules) =>
  t(`million.ladder.${rules.later_laps}`, { rates: rules.rates.map(points).join(" → ") });

const FIELDS = /** @type {const} */ ([
  "goal",
  "rates",
  "start",
  "penalty",
  "rate_lap",
  "fold_pays",
]);

/** @param {HouseRules} rules @param {(typeof FIELDS)[number]} field */
function ruleLine(rules, field) {
  const name = t(`million.house.${field}`);
  if (field === "rates") return [name, rateLadder(rules)];
  const value = rules[field];
  return [name, typeof value === "number" ? points(value) : t(`million.house.${field}.${value}`)];
}

/** Each rule's name and value. @param {HouseRules} rules */
export const ruleLines = (rules) => [
  ...FIELDS.map((field) => ruleLine(rules, field)),
  [t("million.house.last_lap"), t("million.last_lap", { lap: page.form.last_lap })],
];

/** The same for the rules that are not the standard ones. @param {HouseRules} rules */
export function changedRules(rules) {
  const standard = ruleLines(page.form.presets.standard);
  return ruleLines(rules).filter(([, value], n) => value !== standard[n][1]);
}
