// The page at /million: who plays, by which rules, and any game left unfinished.

import { dismiss, errorText, h, icon, playNow, resumable, Table, t, wakeDevice } from "#kit";
import { cast, pieceArt } from "../art.js";
import { playTable } from "../table/screen.js";
import { brief } from "../words.js";
import { CROSS, Lineup } from "./lineup.js";
import { lastChosen, RulesPanel } from "./rules-panel.js";

const container = /** @type {HTMLElement} */ (document.getElementById("million"));
wakeDevice();

/** @param {import("#site/table/unfinished.js").Unfinished} game */
function resumeOffer(game) {
  const drop = () => {
    dismiss(game.id);
    offer.remove();
  };
  const scores = cast(game).map(({ piece, name }, seat) =>
    h(
      "span",
      null,
      pieceArt(piece),
      h("span", { class: "visually-hidden" }, name),
      brief(game.scores[seat]),
    ),
  );
  const dropLook = { type: "button", class: "icon-button", "aria-label": t("million.dismiss") };
  const offer = h(
    "div",
    { class: "resume" },
    h("a", { href: game.url }, h("b", null, t("million.resume")), h("span", null, scores)),
    h("button", { ...dropLook, onclick: drop }, icon(CROSS)),
  );
  return offer;
}

/** @param {{seats: string[]}} seats @param {import("../types.js").HouseRules} options */
async function start(seats, options) {
  const refuse = (/** @type {string} */ text) => {
    problem.replaceChildren(h("p", { class: "notice bad" }, text));
    go.disabled = false;
  };
  if (!seats.seats.includes("you")) return refuse(t("million.need_a_person"));
  go.disabled = true;
  try {
    playTable(await Table.create({ game: "million", ...seats, options }), container);
  } catch (error) {
    refuse(errorText(error));
  }
}

/** @param {SubmitEvent} event */
function submit(event) {
  event.preventDefault();
  start(lineup.request(), panel.rules);
}

const problem = h("div", { role: "alert" });
const go = h("button", { class: "buzzer roll" }, h("b", null, t("million.start")));
// First, so that the server makes the table while the form is built.
if (playNow) start({ seats: ["you", "cpu:normal", "cpu:normal", "cpu:normal"] }, lastChosen()[1]);
const lineup = new Lineup();
const panel = new RulesPanel();
container
  .querySelector(".setup-front")
  ?.append(...resumable("million").slice(0, 2).map(resumeOffer));
container
  .querySelector(".setup")
  ?.append(
    h(
      "form",
      { onsubmit: submit },
      lineup.element,
      panel.element,
      h("div", { class: "setup-go" }, problem, go),
    ),
  );
