// The analysis in plain words, addressed to the side being reviewed.

import { t } from "#kit";
import { weightsOf } from "../plays.js";

/** @import { Dive } from "../types.js" */
/** @import { DiveReview, Meeting, Review, Verdict, Why } from "./types.js" */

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

/** @param {string} play */
export function playName(play) {
  if (play === "-") return t("review.empty");
  return t(play.includes("+") ? "review.play.bell" : "review.play.weight", { play });
}

/**
 * A play with its effective weight, where a chain, a buoy or a bell makes that differ.
 * @param {string} play @param {number | null} heft @param {string} [name]
 */
function weighed(play, heft, name = playName(play)) {
  if (heft === null || play === String(heft)) return name;
  const sum = weightsOf(play).reduce((a, b) => a + b);
  const cause = heft > sum ? "chained" : heft < sum ? "buoyed" : "weighed";
  return t(`review.play.${cause}`, { play: name, heft });
}

/** @param {string} play */
function theirs(play) {
  if (play === "-") return t("review.play.their_empty");
  return t(play.includes("+") ? "review.play.their_bell" : "review.play.their_weight", { play });
}

/** Sentences as one text, each with its capital. @param {(string | false | null | undefined)[]} parts */
export const sentences = (...parts) =>
  parts
    .flatMap((part) => (part ? part[0].toUpperCase() + part.slice(1) : []))
    .reduce((first, second) => t("review.sentences", { first, second }), "")
    .trim();

/** @param {number[]} reading */
export const readingName = ([low, high]) =>
  high ? t("review.reading.two", { low, high }) : String(low);

/** @param {Dive} dive @param {number} side */
export function outcome({ lifted_by: lifter, collision, points }, side) {
  if (lifter === null) return t(collision ? "review.drop.collision" : "review.drop.both_empty");
  const how = collision ? "harpooned" : "lifted";
  return t(`review.drop.${lifter === side ? "own" : "their"}_${how}`, { n: points });
}

/** @param {string} reply @param {Meeting} met */
export const meetingFacts = (reply, met) => ({
  reply: weighed(reply, met.reply_weight, theirs(reply)),
  play: weighed(met.play, met.weight),
  does: t(`review.does.${met.result}`),
  left: chance(met.value),
});

/**
 * What a play costs, and the reply that punishes it.
 * @param {Why} why @param {{reader: number | null, reading: number[] | null}} dive @param {number} side
 */
export function reason(why, { reader, reading }, side) {
  const { reply, played, instead } = why;
  const facts = {
    ...meetingFacts(reply, played),
    reading: readingName(why.reading ?? []),
    better: weighed(why.better, instead?.weight ?? null),
    better_does: instead
      ? t(`review.${instead.result === played.result ? "also" : "does"}.${instead.result}`)
      : "",
    better_left: chance(instead?.value ?? 0),
  };
  const worths = {
    play: playName(played.play),
    worth: chance(why.worth),
    better: playName(why.better),
    better_worth: chance(why.better_worth),
  };
  return sentences(
    reader === side && !reading && t("review.why.suppose", facts),
    t("review.why.worth", worths),
    t(`review.why.${!instead ? "read" : reply === "-" ? "empty" : "reply"}`, facts),
  );
}

/**
 * A dive's heading, and what it comes to in words with no figures.
 * The turning point is headed by its cause, which need not be this side's own play.
 * @param {Review} review @param {number} number @param {number} side
 * @returns {{verdict: Verdict, title: string, words: string}}
 */
export function gist({ dives, turning_point: turn }, number, side) {
  const [own, other] = [dives[number].sides[side], dives[number].sides[1 - side]];
  const facts = {
    play: playName(own.play),
    other: playName(other.play),
    better: playName(own.why?.better ?? own.play),
  };
  const said = t(`review.say.${own.play === "-" ? "empty" : own.verdict}`, facts);
  const theirs = other.verdict === "mistake" && t("review.say.their_mistake", facts);
  const plain = { verdict: own.verdict, title: t(`review.verdict.${own.verdict}`) };
  if (turn?.dive !== number || (turn.side === side && turn.cause === "mistake")) {
    return { ...plain, words: sentences(said, theirs) };
  }
  if (turn.cause === "mistake") {
    return {
      verdict: "guess_won",
      title: t("review.turn.their_blunder"),
      words: sentences(theirs),
    };
  }
  const verdict = turn.side === side ? "guess_lost" : "guess_won";
  if (own.verdict === verdict) return { ...plain, words: sentences(said, theirs) };
  const words = sentences(
    t(`review.turn.${verdict}`, facts),
    own.verdict === "mistake" && t("review.turn.own_aside", facts),
  );
  return { verdict, title: t(`review.turn.${verdict}.title`), words };
}

/** The figures behind one side's choice in a dive. @param {DiveReview} dive @param {number} side */
export function judgement(dive, side) {
  const [own, other] = [dive.sides[side], dive.sides[1 - side]];
  const { verdict, why } = own;
  const share = own.plays.find(({ play }) => play === own.play)?.probability ?? 0;
  const luckiest = own.plays.reduce((a, b) => (b.outcome > a.outcome ? b : a));
  const facts = {
    play: playName(own.play),
    other: playName(other.play),
    after: chanceOf(dive.after, side),
    share: percent(share),
    escape: playName(luckiest.play),
    escape_to: chance(luckiest.outcome),
  };
  const said = [chartNote(dive, side)];
  const say = (/** @type {string} */ key) => said.push(t(`review.say.${key}`, facts));
  if (why) {
    if (own.forced_win) say("had_won");
    said.push(reason(why, dive, side));
    if (why.reply !== other.play) say("instead");
    const better = own.plays.find(({ play }) => play === why.better);
    if (why.instead && better && chance(better.outcome) <= facts.after) {
      said.push(t("review.say.no_better", { better: playName(better.play) }));
    }
  }
  if (["sound", "guess_won", "guess_lost"].includes(verdict)) {
    say(facts.share === 100 ? "always" : facts.share ? "mixed" : "as_good");
  }
  if (verdict === "already_lost" && facts.escape_to > facts.after) say("escape");
  return sentences(...said);
}

/** @param {DiveReview} dive @param {number} side */
function chartNote({ reader, reading, before, informed }, side) {
  if (informed === null) return "";
  if (reader !== side) return t("review.chart.theirs");
  const [from, to] = [chanceOf(before, side), chanceOf(informed, side)];
  if (!reading) return t("review.chart.unknown", { to });
  const way = to > from ? "raised" : to < from ? "lowered" : "showed";
  return t(`review.chart.${way}`, { reading: readingName(reading), from, to });
}

/** What decided the game, in one sentence. @param {Review} review @param {number} side */
export function turningPoint({ turning_point: turn, dives }, side) {
  if (!turn) return t("review.turn.none");
  const facts = { dive: turn.dive + 1, play: playName(dives[turn.dive].sides[turn.side].play) };
  return t(`review.turn.${turn.side === side ? "own" : "their"}_${turn.cause}`, facts);
}
