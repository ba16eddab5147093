// The analysis board: pick a play for each side, step into that line, and come back.

import { announce, h, t } from "#kit";
import { flag } from "../pieces/art.js";
import { manifestStrip } from "../pieces/manifest.js";
import { readStudyLink } from "../review/entry-form.js";
import { linkTo, remember, shareLink } from "../review/links.js";
import { playOn, sideSwitch, stepButton, stepByKeys } from "../review/panels.js";
import { byId, put } from "../review/places.js";
import { sceneWithRacks } from "../review/scene.js";
import { solvedIn } from "../review/solving.js";
import { chanceOf, playName, sentences } from "../review/words.js";
import { gives, showChoices, valueAfter } from "./choices.js";

/** @import { Solved } from "./choices.js" */

const opened = await readStudyLink("board");
const names = [t("bell.side.0"), t("bell.side.1")];
const [cargo, played = ""] = String(opened.record).split(" | ");

/** The dives of the line being explored, such as `4:6`. It may go on past the dive on show. */
let line = played.split(" ").filter(Boolean);
let dive = Math.min(opened.dive ?? line.length, line.length);
/** What the charts show along the line, such as `4,6`, by dive. Each fits its dive's plays.
 * @type {string[]} */
let readings = opened.readings;
/** The reading on show, which may be one that the line's next plays cannot give. */
let reading = readings[dive] ?? "";
/** The line that the board opened on. The tab's history keeps it over a reload.
 * @type {{line: string[], readings: string[]}} */
const game = history.state?.game ?? { line, readings: [...readings] };
/** @type {number} */
let side = opened.side;
/** @type {Solved | null} null while the position is on its way */
let solved = null;
/** @type {string[]} */
let picked = [];
/** @type {Map<string, Solved>} */
const seen = new Map();
let asking = new AbortController();

/** @param {number} dives */
const recordAfter = (dives) => (dives ? `${cargo} | ${line.slice(0, dives).join(" ")}` : cargo);

/** The readings of the first so many dives, as links take them. @param {number} dives */
const readingsOf = (dives) =>
  readings
    .slice(0, dives)
    .flatMap((reading, n) => (reading ? `${n + 1}:${reading}` : []))
    .join(" ");

const back = stepButton(t("study.board.back"), -1, step);
const forward = h("button", { type: "button", class: "button primary", onclick: () => step(1) });
const trails = h("div");

/** @param {number} by */
function step(by) {
  if (by < 0) return dive > 0 && goTo(dive - 1);
  if (!solved || solved.over) return;
  if (line[dive] !== picked.join(":")) {
    line = [...line.slice(0, dive), picked.join(":")];
    readings = readings.slice(0, dive);
    if (line.every((plays, n) => plays === game.line[n])) backToGame();
  }
  if (gives(solved, picked, reading)) readings[dive] = reading;
  goTo(dive + 1);
}

function backToGame() {
  [line, readings] = [game.line, [...game.readings]];
}

/** @param {number} wanted */
async function goTo(wanted) {
  if (wanted !== dive) reading = readings[wanted] ?? "";
  dive = wanted;
  solved = null;
  asking.abort();
  asking = new AbortController();
  put("waiting");
  showLine();
  const record = recordAfter(dive);
  busy(true);
  /** @type {Solved} */
  const found =
    seen.get(record) ??
    (await solvedIn(byId("waiting"), "/api/bell/position", { record }, asking.signal));
  seen.set(record, found);
  solved = found;
  busy(false);
  show(found);
  announce(sentences(caption(found), chancesText(found)));
}

/** The last position stays in view while the next is solved, but cannot be played on.
 * @param {boolean} waiting */
function busy(waiting) {
  for (const id of ["heat", "choices"]) byId(id).toggleAttribute("inert", waiting);
  forward.setAttribute("aria-disabled", String(waiting || Boolean(solved?.over)));
}

function rememberLine() {
  const whole = { record: recordAfter(line.length), readings: readingsOf(line.length + 1) };
  remember(linkTo("board", { ...whole, side, dive: dive === line.length ? undefined : dive }), {
    game,
  });
}

/** @param {string[]} dives @param {number} from the first stop shown
 * @param {number | null} current @param {(dive: number) => void} go */
function trail(dives, from, current, go) {
  const stops = [t("study.board.start"), ...dives].map((label, n) => {
    const attributes = { type: "button", "aria-current": n === current, onclick: () => go(n) };
    return h("li", null, h("button", attributes, n > 0 && [h("small", null, `${n}.`), " "], label));
  });
  return h("ol", { class: "trail" }, stops.slice(from));
}

/** The game's own line, and under it the one being explored, from where they part. */
function bothLines() {
  const parted = game.line.findIndex((plays, n) => plays !== line[n]);
  if (parted < 0) return trail(line, 0, dive, goTo);
  /** @param {number} stop */
  const inGame = (stop) => {
    if (stop > parted) {
      backToGame();
      reading = readings[stop] ?? "";
    }
    goTo(stop);
  };
  return [
    h("h3", null, t("study.board.own_line")),
    trail(game.line, 0, dive <= parted ? dive : null, inGame),
    h("h3", null, t("study.board.other_line")),
    trail(line, parted + 1, dive, goTo),
  ];
}

function showLine() {
  rememberLine();
  back.setAttribute("aria-disabled", String(dive === 0));
  const focused = trails.contains(document.activeElement);
  put(trails, bothLines());
  const current = trails.querySelector("[aria-current=true]");
  if (focused && current instanceof HTMLElement) current.focus();
}

/** @param {Solved} position */
function caption({ last, over, winner, dive }) {
  const lifter = last?.lifted_by ?? null;
  const before =
    last &&
    (lifter === null
      ? t("study.board.stayed")
      : t("study.board.lifted", { name: names[lifter], n: last.points }));
  if (!over) return sentences(before, t("study.board.dive", { dive: dive + 1 }));
  const end =
    winner === null ? t("study.board.draw") : t("study.board.won", { name: names[winner] });
  return sentences(before, end);
}

/** @param {Solved} position */
const chancesText = ({ value }) =>
  t("study.board.chances", { name: names[side], chance: chanceOf(value, side) });

/** @param {Solved} position */
function show(position) {
  const ends = [side, 1 - side].map((whose) =>
    h("b", { "aria-hidden": true }, flag(whose), `${chanceOf(position.value, whose)}%`),
  );
  const share = { "--chance": `${chanceOf(position.value, side)}%` };
  const rope = h("span", { class: `side-${side}` }, h("i", { class: `side-${1 - side}` }));
  const attributes = { class: "tug", role: "img", "aria-label": chancesText(position) };
  put("chances", h("div", { ...attributes, style: share }, ends[0], rope, ends[1]));
  put("manifest", manifestStrip(position.manifest, { pile: position.pile }));
  byId("practice").hidden = position.over;

  /** @param {string[]} plays */
  const draw = (plays) =>
    put("scene", sceneWithRacks(position, { side, names, plays }, caption(position)));
  if (position.over) {
    draw([]);
    for (const id of ["heat", "choices"]) put(id);
    return put(forward, t("study.board.over"));
  }
  /** @param {string[]} plays */
  function onPick(plays) {
    picked = plays;
    draw(plays);
    const [play, reply] = [plays[side], plays[1 - side]].map(playName);
    const chance = chanceOf(valueAfter(position, plays), side);
    const after = t("study.board.after", { name: names[side], chance });
    put(forward, t("study.board.step", { play, reply }), " ", h("small", null, after));
  }
  /** @param {string} chosen */
  function onRead(chosen) {
    reading = chosen;
    if (gives(position, line[dive]?.split(":") ?? [], chosen)) readings[dive] = chosen;
    rememberLine();
  }
  showChoices(position, { side, names, picked: line[dive]?.split(":"), reading, onRead, onPick });
}

function share() {
  const shown = `${readingsOf(dive)} ${reading && `${dive + 1}:${reading}`}`.trim();
  const url = linkTo("board", { record: recordAfter(dive), readings: shown, side });
  const [note, text] = [t("study.board.share.note"), t("study.board.share.text")];
  return shareLink({ title: t("study.board.share"), note, text, url });
}

/** @param {number} chosen */
function lookAs(chosen) {
  side = chosen;
  goTo(dive);
}

put("sides", sideSwitch(side, lookAs));
put("steps", back, forward);
put(forward, t("study.board.wait"));
put(
  "line",
  h("h2", null, t("study.board.line")),
  trails,
  h(
    "button",
    { type: "button", class: "button small wide", onclick: share },
    t("study.board.share"),
  ),
  h(
    "div",
    { id: "practice" },
    playOn(() => ({ record: recordAfter(dive), readings: readingsOf(dive) || undefined, side })),
  ),
);
stepByKeys(step);
goTo(dive);
