// The analysis in plain words, addressed to the side being reviewed.

import { t } from "../../../shared/strings.js";

/** @import { DiveReview, Review } from "./types.js" */

const SURE = 1 - 1e-6;

/** A share as a whole percentage, which is 0 or 100 only when it is exactly so. @param {number} share */
export function percent(share) {
  if (share > SURE) return 100;
  return share < 1 - SURE ? 0 : Math.min(99, Math.max(1, Math.round(100 * share)));
}

/** A value as a winning chance in percent. A draw is half a win. @param {number} value */
export const chance = (value) => percent((1 + value) / 2);

/** @param {number} value to side 0 @param {number} side */
export const chanceOf = (value, side) => (side ? 100 - chance(value) : chance(value));

/** A loss of value, in points of winning chance. @param {number} loss */
const cost = (loss) => Math.round(500 * loss) / 10;

/** @param {string} play */
export function playName(play) {
  if (play === "-") return t("review.empty");
  return t(play.includes("+") ? "review.play.bell" : "review.play.weight", { play });
}

/** What there is to say about one side's choice in a dive. @param {DiveReview} dive @param {number} side */
export function judgement(dive, side) {
  const [own, other] = [dive.sides[side], dive.sides[1 - side]];
  const share = own.plays.find(({ play }) => play === own.play)?.probability ?? 0;
  const luckiest = own.plays.reduce((a, b) => (b.outcome > a.outcome ? b : a));
  const facts = {
    play: playName(own.play),
    other: playName(other.play),
    best: playName(own.best),
    worth: chance(own.worth),
    expected: chance(own.expected),
    after: chanceOf(dive.after, side),
    share: percent(share),
    cost: cost(own.loss),
    escape: playName(luckiest.play),
    escape_to: chance(luckiest.outcome),
  };
  const said = [chartNote(dive, side)];
  const say = (/** @type {string} */ key) => said.push(t(`review.say.${key}`, facts));
  if (own.verdict === "mistake" && facts.expected === 100) say("had_won");
  say(own.play === "-" ? "empty" : own.verdict);
  if (["sound", "guess_won", "guess_lost"].includes(own.verdict)) {
    say(facts.share === 100 ? "always" : facts.share ? "mixed" : "as_good");
  }
  if (own.verdict === "guess_lost") say("no_blame");
  if (own.verdict === "mistake") say(facts.after >= facts.expected ? "unpunished" : "not_luck");
  if (own.verdict === "already_lost" && facts.escape_to > facts.after) say("escape");
  if (other.verdict === "mistake") say("their_mistake");
  return said.reduce((first, second) => t("review.sentences", { first, second })).trim();
}

/** @param {DiveReview} dive @param {number} side */
function chartNote({ reader, reading }, side) {
  if (reader === null) return "";
  if (reader !== side) return t("review.chart.theirs");
  if (!reading) return t("review.chart.unknown");
  const [low, high] = reading;
  return high ? t("review.chart.two", { low, high }) : t("review.chart.exact", { low });
}

/** @param {Review} review @param {number} side */
export function turningPoint({ turning_point: turn, dives }, side) {
  if (!turn) return t("review.turn.none");
  const dive = dives[turn.dive];
  return t(`review.turn.${turn.side === side ? "own" : "their"}_${turn.cause}`, {
    dive: turn.dive + 1,
    play: playName(dive.sides[turn.side].play),
    before: chanceOf(dive.before, side),
    after: chanceOf(dive.after, side),
  });
}
