// The page that brings back the positions in which the player went wrong.

import { serverNow } from "../../../shared/api.js";
import { h } from "../../../shared/dom.js";
import { page, url } from "../../../shared/page.js";
import { t } from "../../../shared/strings.js";
import { linkTo } from "../review/links.js";
import { verdictBox } from "../review/marks.js";
import { reviewedMix } from "../review/mix.js";
import { byId, put } from "../review/places.js";
import { solvedIn } from "../review/solving.js";
import { chance, playName, reason, sentences } from "../review/words.js";
import { porthole } from "./art.js";
import { action, chartWords, Drill } from "./drill.js";
import { dueMistakes, mistakes, mistakesOf, noteRetry } from "./retries.js";

/** @import { DiveReview, Review, Standing } from "../review/types.js" */
/** @import { Question } from "./drill.js" */
/** @import { Mistake } from "./retries.js" */

const drill = new Drill(byId("drill"));
// A review links here with its own game.
const named = mistakesOf(new URLSearchParams(location.search).get("game"));
const queue = named.length ? named : dueMistakes();
const any = queue.length > 0;
/** Aborted when the player moves on to another position. */
let present = new AbortController();

async function next() {
  present.abort();
  present = new AbortController();
  const mistake = queue.shift();
  put("sides", mistake && t("study.mistakes.left", { n: queue.length + 1 }));
  if (!mistake) return finished();
  const { record, readings, side } = mistake;
  drill.tell(h("p", null, t("study.mistakes.loading")), [action(t("study.mistakes.skip"), next)]);
  /** @param {string} path @param {object} body */
  const ask = (path, body) => solvedIn(drill.waiting, path, body, present.signal);
  /** @type {Review} */
  const review = await ask("/api/bell/review", { record, readings });
  const dive = review.dives[mistake.dive];
  if (!dive) return next();
  /** @type {Standing} */
  const standing = await ask("/api/bell/standing", { record: dive.record });
  const question = { standing, side, reading: dive.reader === side ? dive.reading : null };
  const words = sentences(t("study.mistakes.goal", { dive: dive.dive + 1 }), chartWords(question));
  const skip = action(t("study.mistakes.skip"), next, "small quiet");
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
    loss ? why && reason(why, dive, side) : t("study.mistakes.right", facts),
    days === 0 ? t("study.mistakes.soon") : days !== null && t("study.mistakes.again", { n: days }),
  );
  const box = loss
    ? verdictBox("mistake", t("study.mistakes.wrong"), words)
    : verdictBox("sound", t("study.drill.right"), words);
  drill.tell(box, [action(t("study.mistakes.next"), next, "primary")]);
  /** @param {"review" | "board"} name @param {string} label */
  const link = (name, label) =>
    h("a", { class: "button small quiet", href: linkTo(name, mistake) }, label);
  put(
    drill.extra,
    reviewedMix(dive.sides, side, side, { reader: dive.reader, played: play }),
    h(
      "p",
      { class: "buttons" },
      link("review", t("study.mistakes.review")),
      link("board", t("review.explore")),
    ),
  );
}

function finished() {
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
        h("a", { class: "button primary", href: url("/bell") }, t("common.new_game")),
        h("a", { class: "button", href: url("/bell/puzzles") }, t("study.puzzles.title")),
        h("a", { class: "button", href: url("/bell/study") }, t("study.title")),
      ),
    ),
  );
  drill.tell(null);
  if (any) heading.focus();
}

next();
