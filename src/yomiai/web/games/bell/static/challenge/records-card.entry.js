// The records page's running score with each friend, and whose turn it is.

import { draw, h, onRecordsChange, t, url } from "#kit";
import { senderName } from "../summary.js";
import { roundText, tally } from "./score.js";
import { challengePath, tries } from "./tries.js";

/** @import { Try } from "./tries.js" */

const card = /** @type {HTMLElement} */ (document.querySelector(".rallies"));
const list = /** @type {HTMLElement} */ (card.querySelector("ul"));

/** The latest challenge from each friend, newest first. */
function latest() {
  const inOrder = tries().sort((a, b) => a.score.games - b.score.games);
  const byRally = new Map(inOrder.map((each) => [each.rally ?? each.id, each]));
  return [...byRally.values()].sort((a, b) => b.at - a.at);
}

/** @param {Try} latest */
function line({ name, code, score, scores, reply }) {
  const turn = !scores ? "play" : reply ? "wait" : "reply";
  const look = `button small ${turn === "wait" ? "" : "primary"}`;
  return h(
    "li",
    null,
    h(
      "div",
      null,
      h("b", null, senderName(name)),
      " ",
      score.games > 1 && h("span", null, tally(score)),
      score.games > 0 && h("small", null, roundText(score)),
    ),
    code && h("a", { class: look, href: url(challengePath(code)) }, t(`bell.score.turn.${turn}`)),
  );
}

function drawCard() {
  const rallies = latest();
  card.hidden = !rallies.length;
  draw(list, rallies.map(line));
}

drawCard();
onRecordsChange(drawCard);
