// The page that brings back the positions in which the player went wrong.

import { button, byId, h, linkButton, page, serverNow, t, url } from "#kit";
import { linkTo } from "../review/links.js";
import { verdictBox } from "../review/marks.js";
import { reviewedMix } from "../review/mix.js";
import { put } from "../review/places.js";
import { solvedIn } from "../review/solving.js";
import { chance, playName, reason, sentences } from "../review/words.js";
import { lossesOf, playedOf } from "./analysis.js";
import { porthole } from "./art.js";
import { chartWords, Drill } from "./drill.js";
import { dueMistakes, mistakes, mistakesIn, noteRetry, ownership } from "./retries.js";

/** @import { DiveReview, Review, Standing } from "../review/types.js" */
/** @import { Question } from "./drill.js" */
/** @import { Mistake } from "./retries.js" */

const drill = new Drill(byId("drill"));
// A review links here with its own game.
const query = new URLSearchParams(location.search);
const named = playedOf(query.get("game") ?? "", query.get("readings"));
/** Nobody is told that they made someone else's play. */
const whose = !named || ownership()(named) ? "" : "_other";
/** @type {Mistake[]} */
let queue = [];
/** @type {Mistake[]} */
const skipped = [];
let any = false;
/** Aborted when the player moves on to another position. */
let present = new AbortController();

async function next() {
  present.abort();
  present = new AbortController();
  const mistake = queue.shift();
  put("sides", mistake && t("study.mistakes.left", { n: queue.length + 1 }));
  if (!mistake) return finished();
  const { record, readings, side } = mistake;
  const pass = () => {
    skipped.push(mistake);
    next();
  };
  drill.tell(h("p", null, t("study.mistakes.loading")), [
    button(t("study.mistakes.skip"), pass, "small"),
  ]);
  /** @param {string} path @param {object} body */
  const ask = (path, body) => solvedIn(drill.waiting, path, body, present.signal);
  /** @type {Review} */
  const review = await ask("/api/bell/review", { record, readings });
  const dive = review.dives[mistake.dive];
  if (!dive) return next();
  /** @type {Standing} */
  const standing = await ask("/api/bell/standing", { record: dive.record });
  const question = { standing, side, reading: dive.reader === side ? dive.reading : null };
  const goal = t(`study.mistakes.goal${whose}`, { dive: dive.dive + 1 });
  const words = sentences(goal, chartWords(question));
  const skip = button(t("study.mistakes.skip"), pass, "small quiet");
  drill.ask(question, h("p", null, words), (play) => grade(mistake, dive, question, play), skip);
}

/** @param {Mistake} mistake @param {DiveReview} dive @param {Question} question @param {string} play */
function grade(mistake, dive, question, play) {
  const { side } = mistake;
  const own = dive.sides[side];
  const { loss, worth, why } = own.plays.find((each) => each.play === play) ?? own;
  const days = noteRetry(mistake, !loss);
  if (loss) queue.push(mistake);
  const reply = why?.reply ?? null;
  drill.draw(question, side ? [reply, play] : [play, reply], true);
  const facts = {
    play: playName(play),
    worth: chance(worth),
    before: playName(own.play),
    before_worth: chance(own.worth),
  };
  const words = sentences(
    loss ? why && reason(why, dive, side) : t(`study.mistakes.right${whose}`, facts),
    days === 0 ? t("study.mistakes.soon") : days !== null && t("study.mistakes.again", { n: days }),
  );
  const box = loss
    ? verdictBox("mistake", t("study.mistakes.wrong"), words)
    : verdictBox("sound", t("study.drill.right"), words);
  drill.tell(box, [button(t("study.mistakes.next"), next, "primary")]);

  put(
    drill.extra,
    reviewedMix(dive.sides, side, side, { reader: dive.reader, played: play }),
    h(
      "p",
      { class: "buttons" },
      linkButton(t("study.mistakes.review"), linkTo("review", mistake), "small quiet"),
      linkButton(t("review.explore"), linkTo("board", mistake), "small quiet"),
    ),
  );
}

function finished() {
  if (skipped.length) return offerSkipped();
  const later = mistakes().filter(({ due }) => due > serverNow().getTime());
  const day = new Intl.DateTimeFormat(page.lang, { month: "long", day: "numeric" });
  const date = later.length ? day.format(Math.min(...later.map(({ due }) => due))) : "";
  const heading = h("h2", { tabindex: -1 }, t(`study.mistakes.${any ? "done" : "none"}`));
  put(
    "drill",
    h(
      "div",
      { class: "drill-end" },
      porthole("mistakes"),
      heading,
      h("p", null, t(date ? "study.mistakes.later" : "study.mistakes.more", { date })),
      h(
        "p",
        { class: "buttons" },
        linkButton(t("common.new_game"), url("/bell"), "primary"),
        linkButton(t("study.puzzles.title"), url("/bell/puzzles")),
        linkButton(t("study.title"), url("/bell/study")),
      ),
    ),
  );
  drill.tell(null);
  if (any) heading.focus();
}

function offerSkipped() {
  const again = () => {
    queue = skipped.splice(0);
    next();
  };
  drill.tell(h("p", null, t("study.mistakes.skipped", { n: skipped.length })), [
    button(t("study.mistakes.try_skipped"), again, "primary"),
    linkButton(t("study.title"), url("/bell/study")),
  ]);
}

async function begin() {
  if (named) {
    const { record, readings, side } = named;
    drill.tell(h("p", null, t("study.mistakes.loading")));
    const review = await solvedIn(drill.waiting, "/api/bell/review", { record, readings });
    queue = mistakesIn([{ ...named, losses: lossesOf(review, side) }]);
  } else queue = dueMistakes();
  any = queue.length > 0;
  next();
}

begin();
