// The page that a challenge's link opens on: who it is from, and one button.

import { draw, errorText, h, onRecordsChange, Problem, storedTable, Table, t, toast } from "#kit";
import { bellIcon, weight } from "../pieces/art.js";
import { isNewcomer, rulesInBrief } from "../pieces/brief.js";
import { manifestStrip, parseCargo } from "../pieces/manifest.js";
import { reviewLink } from "../result/result.js";
import { senderName } from "../summary.js";
import { sitAt } from "../table/sitting.js";
import { replay } from "./replay.js";
import { scoreboard } from "./score.js";
import { challengeButton, replyButton } from "./sending.js";
import { isOwn, noteTry, tryAt } from "./tries.js";

/** @import { Child } from "#site/ui/dom.js" */
/** @import { BellView, Challenge } from "../types.js" */
/** @import { Try } from "./tries.js" */
/** @typedef {Challenge & {code: string, answered: BellView[] | null}} Letter */

/** @param {Child} content */
const paper = (content) =>
  h(
    "div",
    { class: "letter-sea" },
    h("section", { class: "letter card" }, h("span", { class: "wax" }, bellIcon()), content),
  );

/** What shows while the link is being read. */
export const sealedLetter = () => paper(h("p", { role: "status" }, t("bell.challenge.opening")));

/** @param {Letter} letter @param {string} cargo @param {HTMLElement} container */
export function openLetter(letter, cargo, container) {
  const name = senderName(letter.name);
  const desk = h("div");
  let asking = false;

  const acceptButton = () =>
    challengeButton(tryAt(letter)?.table ? "resume" : "accept", "primary", accept);

  /** @param {string} key @param {string} look */
  const watchButton = (key, look) =>
    challengeButton(key, look, () =>
      replay(letter, container, () => {
        if (!isOwn(letter)) noteTry(letter);
        const played = tryAt(letter);
        return played?.scores ? replyButton(letter, played.record ?? "") : acceptButton();
      }),
    );

  async function accept() {
    // Another tab may have played it since this one was drawn.
    if (tryAt(letter)?.scores) return location.reload();
    if (asking) return;
    asking = true;
    container.setAttribute("aria-busy", "true");
    try {
      await sitAt(await tableFor(letter), container);
    } catch (error) {
      toast(errorText(error));
    }
    asking = false;
    container.removeAttribute("aria-busy");
  }

  /** @param {Try} played @param {number[]} scores */
  const finished = ({ score, record = "", readings = "" }, [own, other]) => [
    h("p", null, t("bell.challenge.played", { own, other })),
    scoreboard(score),
    replyButton(letter, record),
    reviewLink({ record, readings, held: [0] }, "quiet small"),
  ];

  const toWatch = () => [
    h("p", null, t("bell.challenge.answered", { name })),
    watchButton("watch", "primary"),
    isOwn(letter) && h("small", null, t("bell.challenge.own")),
  ];

  const toPlay = () => [
    h("p", null, t("bell.challenge.dare", { name })),
    h(
      "div",
      { class: "letter-line" },
      manifestStrip(parseCargo(cargo)),
      h(
        "div",
        { "aria-hidden": true },
        parseCargo(cargo).map(() => weight(null)),
      ),
    ),
    scoreboard(letter.score),
    !letter.answered && isNewcomer() && rulesInBrief(),
    acceptButton(),
    h("small", null, t(isOwn(letter) ? "bell.challenge.own" : "bell.challenge.first_only")),
  ];

  function drawLetter() {
    const played = tryAt(letter);
    const unwatched = letter.answered && !played;
    const title = t(`bell.challenge.title.${unwatched ? "reply" : "first"}`, { name });
    const content = [
      h("p", { class: "letter-game" }, t("bell.name")),
      h("h1", null, title),
      played?.scores ? finished(played, played.scores) : unwatched ? toWatch() : toPlay(),
      letter.answered && played && watchButton("watch_again", "quiet small"),
    ];
    draw(desk, paper(content));
  }

  drawLetter();
  onRecordsChange(() => desk.isConnected && drawLetter());
  draw(container, desk);
}

/** The table of the try that was begun, or else a new one that takes up where it stopped.
 * @param {Letter} letter */
async function tableFor(letter) {
  const { table: id, record, readings } = tryAt(letter) ?? {};
  const begun = id && storedTable(id) && (await Table.open(id).catch(unlessGone));
  if (begun) return begun;
  const options = { challenge: letter.code, record, readings };
  const table = await Table.create({ game: "bell", seats: ["you", "challenger"], options });
  if (!isOwn(letter)) noteTry(letter, { table: table.id });
  return table;
}

/** @param {unknown} error */
function unlessGone(error) {
  if (!(error instanceof Problem && error.status === 404)) throw error;
}
