// The page at /million: who plays, by which rules, and any game left unfinished.

import {
  button,
  byId,
  crossButton,
  dismiss,
  draw,
  errorText,
  h,
  playNow,
  resumable,
  Table,
  t,
  wakeDevice,
} from "#kit";
import { cast, pieceArt } from "../art.js";
import { playTable } from "../table/screen.js";
import { brief } from "../words.js";
import { Lineup } from "./lineup.js";
import { RulesPanel } from "./rules-panel.js";

const container = byId("million");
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
  const offer = h(
    "div",
    { class: "resume" },
    h("a", { href: game.url }, h("b", null, t("million.resume")), h("span", null, scores)),
    crossButton(t("million.dismiss"), drop),
  );
  return offer;
}

/** @type {{problem: string, making: AbortController | null, inviting: boolean}} */
const state = { problem: "", making: null, inviting: false };

/** @param {Partial<typeof state>} change */
function update(change) {
  const { problem, making, inviting } = Object.assign(state, change);
  const cancel = button(t("million.cancel"), () => state.making?.abort(), "small");
  go.disabled = making !== null;
  draw(alert, problem && h("p", { class: "notice bad" }, problem));
  // A table for friends needs the server, which may be out of reach for long.
  draw(foot, alert, go, making && inviting && cancel);
}

/** @param {{seats: string[]}} seats @param {import("../types.js").HouseRules} options */
async function start(seats, options) {
  const making = new AbortController();
  update({ problem: "", making, inviting: seats.seats.includes("open") });
  try {
    const body = { game: "million", ...seats, options };
    playTable(await Table.create(body, { signal: making.signal }), container);
  } catch (error) {
    update({ problem: making.signal.aborted ? "" : errorText(error), making: null });
  }
}

/** @param {{seats: string[]}} seats */
function begin(seats) {
  if (seats.seats.includes("you")) panel.confirm((rules) => start(seats, rules));
  else update({ problem: t("million.need_a_person") });
}

/** @param {SubmitEvent} event */
function submit(event) {
  event.preventDefault();
  begin(lineup.request());
}

const alert = h("div", { role: "alert" });
const go = h("button", { class: "buzzer roll" }, h("b", null, t("million.start")));
const foot = h("div", { class: "setup-go" }, alert, go);
const lineup = new Lineup();
const panel = new RulesPanel();
if (playNow) begin({ seats: ["you", "cpu:normal", "cpu:normal", "cpu:normal"] });
container
  .querySelector(".setup-front")
  ?.append(...resumable("million").slice(0, 2).map(resumeOffer));
container
  .querySelector(".setup")
  ?.append(h("form", { onsubmit: submit }, lineup.element, panel.element, foot));
