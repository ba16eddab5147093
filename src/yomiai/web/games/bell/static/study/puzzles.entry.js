// The puzzles page (詰めベル): find the play that wins whatever the other side does, and play it out.

import { absolute, button, byId, h, linkButton, page, t, toast } from "#kit";
import { readStudyLink } from "../review/entry-form.js";
import { linkTo, remember, shareLink } from "../review/links.js";
import { verdictBox } from "../review/marks.js";
import { put } from "../review/places.js";
import { pause, solved, solvedIn } from "../review/solving.js";
import { meetingFacts, outcome, playName, sentences } from "../review/words.js";
import { chartWords, Drill } from "./drill.js";
import { levelName, missedPuzzles, noteMended, notePuzzle, standing, stripes } from "./level.js";
import { MISSED, themeChoice } from "./themes.js";

/** @import { Meeting, Standing } from "../review/types.js" */

/** @typedef {Standing & {side: number, level: number, reading: number[] | null, winning: string[], on_theme?: boolean}} Puzzle */
/** @typedef {{right: boolean, reply: string, meeting: Meeting, line: Standing[], next: Puzzle | null}} Answer */

const API = "/api/bell/puzzle";
const DIVE_MS = 1400;

const opened = await readStudyLink("puzzles");
const drill = new Drill(byId("drill"));
const levels = Array.from({ length: page.levels }, (_, place) => {
  const level = place + 1;
  const label = t("study.puzzles.level", { level: levelName(level) });
  const attributes = { type: "button", "aria-label": label, title: label };
  return h("button", { ...attributes, onclick: () => fresh(level) }, stripes(level));
});

// Consecutive seeds go round the themes.
let seed = Math.floor((Math.random() * page.seeds) / 2);
/** Aborted when the player moves on to another puzzle. */
let present = new AbortController();

/** Whether the player has gone wrong in this puzzle, or asked for its answer, since it was set. */
let helped = false;
/** How far down the list of missed puzzles to go. It moves on when one is missed again. */
let passedOver = 0;
const choice = themeChoice(byId("theme"), () => next());

/** @param {number} level */
function fresh(level) {
  if (choice.value === MISSED) choice.clear();
  load({ seed: seed++, level, theme: choice.theme });
}

function next() {
  const missed = choice.value === MISSED ? missedPuzzles() : [];
  if (!missed.length) return fresh(standing().level);
  if (helped) passedOver++;
  load(missed[passedOver % missed.length]);
}

/** @param {Puzzle} puzzle */
function miss(puzzle) {
  helped = true;
  notePuzzle(puzzle, false);
  remember(location.href, { afresh: false });
  choice.refresh();
}

/** @param {Puzzle} puzzle */
const wasMissed = ({ record, side }) =>
  missedPuzzles().some((each) => each.record === record && each.side === side);

/**
 * @param {object} named a seed and a level, or a record and a side
 * @param {boolean} [afresh] false if the player may have just seen the answer, before a reload
 */
async function load(named, afresh = true) {
  present.abort();
  present = new AbortController();
  drill.tell(h("p", null, t("study.puzzles.setting")));
  /** @type {Puzzle} */
  const puzzle = await solvedIn(drill.waiting, API, named, present.signal);
  helped = !afresh && wasMissed(puzzle);
  remember(linkTo("puzzles", puzzle) + choice.query("&"), { afresh: !helped });
  if (puzzle.on_theme === false) toast(t("study.puzzles.off_theme"));
  for (const [place, control] of levels.entries()) {
    control.setAttribute("aria-current", String(place + 1 === puzzle.level));
  }
  const goal = puzzle.winning.length === 1 ? "study.puzzles.goal" : "study.puzzles.goal_any";
  ask(puzzle, puzzle, t(goal));
}

/** Have the server make the next puzzle now. If that fails, asking for it will say why. */
const prepare = () =>
  solved(API, { seed, level: standing().level, theme: choice.theme }).catch(console.warn);

/** @param {Puzzle} step */
const question = (step) => ({ standing: step, side: step.side, reading: step.reading });

/** @param {Puzzle} puzzle @param {Puzzle} step where it stands now @param {string} words */
function ask(puzzle, step, words) {
  const left = t("study.puzzles.left", {
    level: levelName(puzzle.level),
    n: step.manifest.length - step.dive,
  });
  const said = h("p", null, h("b", null, left), " ", sentences(words, chartWords(question(step))));
  const reveal = button(t("study.puzzles.reveal"), () => giveUp(puzzle, step), "small quiet");
  drill.ask(question(step), said, (play) => answer(puzzle, step, play), reveal);
  put(drill.extra, h("p", { class: "buttons" }, shareButton(puzzle)));
}

/** @param {Puzzle} puzzle @param {Puzzle} step */
function giveUp(puzzle, step) {
  miss(puzzle);
  ask(puzzle, step, t("study.puzzles.answer", { play: playName(step.winning[0]) }));
}

/** @param {Puzzle} puzzle @param {Puzzle} step @param {string} play */
async function answer(puzzle, step, play) {
  const { signal } = present;
  const { record, side } = step;
  /** @type {Answer} */
  const result = await solvedIn(drill.waiting, `${API}/answer`, { record, side, play }, signal);
  const facts = meetingFacts(result.reply, result.meeting);
  if (!result.right) {
    drill.draw(question(step), result.line[1].last?.plays ?? [], true);
    return refuted(puzzle, step, sentences(t("study.puzzles.refuted", facts)));
  }
  let told = "";
  for (const [n, { last }] of result.line.slice(1).entries()) {
    if (!last) continue;
    drill.draw({ standing: result.line[n], side }, last.plays, true);
    const reply = playName(last.plays[1 - side]);
    told = sentences(t("study.puzzles.reply", { reply }), outcome(last, side));
    drill.tell(verdictBox("sound", t("study.drill.right"), told));
    await pause(DIVE_MS);
    if (signal.aborted) return;
  }
  if (result.next) ask(puzzle, result.next, sentences(told, t("study.puzzles.go_on")));
  else won(puzzle, result.line[result.line.length - 1]);
}

/** @param {Puzzle} puzzle @param {Puzzle} step @param {string} words */
function refuted(puzzle, step, words) {
  miss(puzzle);
  const again = () => ask(puzzle, step, t("study.puzzles.look_again"));
  drill.tell(verdictBox("mistake", t("study.puzzles.wrong"), words), [
    button(t("study.puzzles.retry"), again, "primary"),
    button(t("study.puzzles.reveal"), () => giveUp(puzzle, step), "small"),
    button(t("study.puzzles.next"), next, "small"),
  ]);
  afterwards(puzzle, step);
}

/** @param {Puzzle} puzzle @param {Standing} end */
function won(puzzle, end) {
  const before = standing();
  const mended = wasMissed(puzzle) && !helped;
  if (mended) noteMended(puzzle);
  notePuzzle(puzzle, true);
  choice.refresh();
  const { level, run, best } = standing();
  const { side } = puzzle;
  drill.draw({ standing: end, side }, []);
  const score = { own: end.scores[side], other: end.scores[1 - side] };
  const words = sentences(
    t(end.over ? "study.puzzles.final" : "study.puzzles.out_of_reach", score),
    mended && t("study.puzzles.mended"),
    run > Math.max(1, before.run) &&
      t(best > before.best ? "study.puzzles.best_run" : "study.puzzles.run", { n: run, best }),
    level > before.level && t("study.puzzles.promoted", { level: levelName(level) }),
  );
  const onward = button(t("study.puzzles.next"), next, "primary");
  drill.tell(verdictBox("sound", t("study.puzzles.won"), words), [onward]);
  afterwards(puzzle, puzzle);
  // A reload should now set a new puzzle.
  remember(absolute("/bell/puzzles") + choice.query("?"));
}

/** @param {Puzzle} puzzle @param {Puzzle} step */
function afterwards(puzzle, step) {
  const readings = step.reading ? `${step.dive + 1}:${step.reading}` : "";
  const href = linkTo("board", { ...step, readings });
  const explore = linkButton(t("review.explore"), href, "small quiet");
  put(drill.extra, h("p", { class: "buttons" }, explore, shareButton(puzzle)));
  prepare();
}

/** @param {Puzzle} puzzle */
function shareButton(puzzle) {
  const title = t("study.puzzles.share");
  const [note, text] = [t("study.puzzles.share.note"), t("study.puzzles.share.text")];
  const share = () => shareLink({ title, note, text, url: linkTo("puzzles", puzzle) });
  return button(title, share, "small quiet");
}

put("sides", h("div", { class: "levels", role: "group" }, levels));
if (opened.named) load({ ...opened.named, theme: choice.theme }, Boolean(history.state?.afresh));
else next();
