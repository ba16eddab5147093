// The analysis board: pick a play for each side, step into that line, and come back.

import { announce, button, byId, draw, h, t } from "#kit";
import { flag } from "../pieces/art.js";
import { manifestStrip } from "../pieces/manifest.js";
import { readStudyLink } from "../review/entry-form.js";
import { linkTo, remember, shareLink } from "../review/links.js";
import { playOn, sideSwitch, stepButton, stepByKeys } from "../review/panels.js";
import { sceneWithRacks } from "../review/scene.js";
import { solvedIn } from "../review/solving.js";
import { chanceOf, playName, sentences } from "../review/words.js";
import { choiceIn, drawChoices, gives, valueAfter } from "./choices.js";

/** @import { Solved } from "./choices.js" */

const opened = await readStudyLink("board");
const names = [t("bell.side.0"), t("bell.side.1")];
const [cargo, played = ""] = String(opened.record).split(" | ");

const opening = played.split(" ").filter(Boolean);
/** The line that the board opened on. The tab's history holds it over a reload.
 * @type {{line: string[], readings: string[]}} */
const game = history.state?.game ?? { line: opening, readings: opened.readings };

const state = {
  /** The dives being explored, such as `4:6`. They may go on past the dive on show. */
  line: opening,
  /** What the charts show along the line, such as `4,6`, by dive. @type {string[]} */
  readings: opened.readings,
  dive: Math.min(opened.dive ?? opening.length, opening.length),
  /** @type {number} */
  side: opened.side,
  /** The reading and the plays chosen in this dive, which need not be the line's. */
  reading: "",
  /** @type {string[]} */
  picked: [],
  everyBell: false,
  /** Null while it is being solved. @type {Solved | null} */
  position: null,
};

/** @type {Map<string, Solved>} */
const seen = new Map();
let asking = new AbortController();

const back = stepButton(t("study.board.back"), -1, step);
const forward = button(t("study.board.wait"), () => step(1), "primary");
const trails = h("div");

/** @param {number} dives */
const recordAfter = (dives) =>
  dives ? `${cargo} | ${state.line.slice(0, dives).join(" ")}` : cargo;

/** The readings of the first so many dives, as links take them. @param {number} dives */
const readingsOf = (dives) =>
  state.readings
    .slice(0, dives)
    .flatMap((reading, n) => (reading ? `${n + 1}:${reading}` : []))
    .join(" ");

/** @param {string[]} readings @param {string} reading of the dive on show */
const withReading = (readings, reading) => Object.assign([...readings], { [state.dive]: reading });

/** @param {Partial<typeof state>} change */
function update(change) {
  const { line, dive, side } = Object.assign(state, change);
  const whole = { record: recordAfter(line.length), readings: readingsOf(line.length + 1), side };
  remember(linkTo("board", { ...whole, dive: dive === line.length ? undefined : dive }), { game });
  show();
}

/** @param {number} by */
function step(by) {
  const { position, dive, reading, picked } = state;
  if (by < 0) return dive > 0 && goTo(dive - 1);
  if (!position || position.over) return;
  const plays = choiceIn(position, reading, picked).plays.join(":");
  let { line, readings } = state;
  if (line[dive] !== plays) {
    [line, readings] = [[...line.slice(0, dive), plays], readings.slice(0, dive)];
    if (line.every((each, n) => each === game.line[n])) ({ line, readings } = game);
  }
  goTo(dive + 1, { line, readings: reading ? withReading(readings, reading) : readings });
}

/** @param {number} dive @param {typeof game} [along] another line */
async function goTo(dive, { line, readings } = state) {
  asking.abort();
  asking = new AbortController();
  draw(byId("waiting"));
  const [reading, picked] = [readings[dive] ?? "", line[dive]?.split(":") ?? []];
  update({ line, readings, dive, reading, picked, position: null });
  const record = recordAfter(dive);
  /** @type {Solved} */
  const position =
    seen.get(record) ??
    (await solvedIn(byId("waiting"), "/api/bell/position", { record }, asking.signal));
  seen.set(record, position);
  update({ position });
  announce(sentences(caption(position), chancesText(position)));
}

/** @param {Record<number, string>} chosen by side */
function onPick(chosen) {
  if (!state.position) return;
  const { plays, reading } = choiceIn(state.position, state.reading, state.picked);
  update({ picked: Object.assign(plays, chosen), reading });
}

/** A reading that the line's plays cannot give is shown, but is not saved in the line. @param {string} reading */
function onRead(reading) {
  const { position, line, dive, readings } = state;
  const fitting = position && gives(position, line[dive]?.split(":") ?? [], reading);
  update({ reading, readings: fitting ? withReading(readings, reading) : readings });
}

/** @param {string[]} dives @param {number} from the first stop shown
 * @param {number | null} current @param {(dive: number) => void} go */
function trail(dives, from, current, go) {
  const stops = [t("study.board.start"), ...dives].map((label, n) => {
    const look = { type: "button", "aria-current": n === current, "data-key": `${n} ${label}` };
    const attributes = { ...look, onclick: () => go(n) };
    return h("li", null, h("button", attributes, n > 0 && [h("small", null, `${n}.`), " "], label));
  });
  return h("ol", { class: "trail" }, stops.slice(from));
}

/** The game's own line, and under it the one being explored, from where they part. */
function bothLines() {
  const { line, dive } = state;
  const parting = () => game.line.findIndex((plays, n) => plays !== state.line[n]);
  const parted = parting();
  /** @param {number} stop */
  const inGame = (stop) => goTo(stop, parting() >= 0 && stop > parting() ? game : state);
  if (parted < 0) return trail(line, 0, dive, inGame);
  return [
    h("h3", null, t("study.board.own_line")),
    trail(game.line, 0, dive <= parted ? dive : null, inGame),
    h("h3", null, t("study.board.other_line")),
    trail(line, parted + 1, dive, goTo),
  ];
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
  t("study.board.chances", { name: names[state.side], chance: chanceOf(value, state.side) });

/** Both sides' chances, as a tug of war. @param {Solved} position */
function tug(position) {
  const { side } = state;
  const ends = [side, 1 - side].map((whose) =>
    h("b", { "aria-hidden": true }, flag(whose), `${chanceOf(position.value, whose)}%`),
  );
  const style = { "--chance": `${chanceOf(position.value, side)}%` };
  const rope = h("span", { class: `side-${side}` }, h("i", { class: `side-${1 - side}` }));
  const attributes = { class: "tug", role: "img", "aria-label": chancesText(position), style };
  return h("div", attributes, ends[0], rope, ends[1]);
}

/** @param {Solved} position @param {string[]} plays */
function stepLabel(position, plays) {
  const { side } = state;
  const [play, reply] = [plays[side], plays[1 - side]].map(playName);
  const chance = chanceOf(valueAfter(position, plays), side);
  const after = t("study.board.after", { name: names[side], chance });
  return [t("study.board.step", { play, reply }), " ", h("small", null, after)];
}

function show() {
  const { position, dive, side, reading, picked, everyBell } = state;
  draw(trails, bothLines());
  back.setAttribute("aria-disabled", String(dive === 0));
  forward.setAttribute("aria-disabled", String(!position || position.over));
  // The last position stays in view while the next is solved, but cannot be played on.
  for (const id of ["heat", "choices"]) byId(id).toggleAttribute("inert", !position);
  if (!position) return;

  const choice = position.over ? null : choiceIn(position, reading, picked);
  const plays = choice?.plays ?? [];
  draw(byId("chances"), tug(position));
  draw(byId("manifest"), manifestStrip(position.manifest, { pile: position.pile }));
  draw(byId("scene"), sceneWithRacks(position, { side, names, plays }, caption(position)));
  draw(forward, choice ? stepLabel(position, plays) : t("study.board.over"));
  byId("practice").hidden = position.over;
  const onBells = () => update({ everyBell: !state.everyBell });
  if (choice) drawChoices(position, choice, { side, names, everyBell, onRead, onPick, onBells });
  else for (const id of ["heat", "choices"]) draw(byId(id));
}

function share() {
  const { dive, reading, side } = state;
  const shown = `${readingsOf(dive)} ${reading && `${dive + 1}:${reading}`}`.trim();
  const url = linkTo("board", { record: recordAfter(dive), readings: shown, side });
  const [note, text] = [t("study.board.share.note"), t("study.board.share.text")];
  return shareLink({ title: t("study.board.share"), note, text, url });
}

function practice() {
  const { dive, side } = state;
  return { record: recordAfter(dive), readings: readingsOf(dive) || undefined, side };
}

draw(
  byId("sides"),
  sideSwitch(state.side, (side) => update({ side })),
);
draw(byId("steps"), back, forward);
draw(
  byId("line"),
  h("h2", null, t("study.board.line")),
  trails,
  button(t("study.board.share"), share, "small wide"),
  h("div", { id: "practice" }, playOn(practice)),
);
stepByKeys(step);
goTo(state.dive);
