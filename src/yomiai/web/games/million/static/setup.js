// The page at /million: who plays, by which rules, and any game left unfinished.

import { h, icon } from "../../shared/dom.js";
import { page, playNow } from "../../shared/page.js";
import { setSetting, setting } from "../../shared/storage.js";
import { errorText, t } from "../../shared/strings.js";
import { Table } from "../../shared/table.js";
import { dismiss, unfinished } from "../../shared/unfinished.js";
import { cast, pieceArt } from "./art.js";
import { CROSS, Lineup } from "./lineup.js";
import { rulesList } from "./rules-list.js";
import { brief } from "./words.js";

/** @import { HouseRules } from "./types.js" */

const container = /** @type {HTMLElement} */ (document.getElementById("million"));
/** @type {Record<string, HouseRules>} */
const presets = page.form.presets;

/** @returns {HouseRules | null} */
function ownRules() {
  const kept = setting("million.own_rules");
  return Array.isArray(kept?.rates) ? { ...presets.standard, ...kept } : null;
}

function chosenRules() {
  const name = setting("million.rules");
  const rules = name === "own" ? ownRules() : presets[name];
  return rules ? { name, rules } : { name: "standard", rules: presets.standard };
}

async function editRules() {
  const { houseRulesSheet } = await import("./house-form.js");
  houseRulesSheet(ownRules() ?? chosenRules().rules, (rules) => {
    setSetting("million.own_rules", rules);
    setSetting("million.rules", "own");
  });
}

function rulesPanel() {
  const ladder = h("div");
  const radios = [...Object.keys(presets), "own"].map((value) => {
    const onchange = () => {
      setSetting("million.rules", value);
      if (value === "own" && !ownRules()) editRules();
    };
    return h("input", { type: "radio", name: "rules", value, onchange });
  });
  const show = () => {
    const { name, rules } = chosenRules();
    for (const radio of radios) radio.checked = radio.value === name;
    ladder.replaceChildren(rulesList(rules));
  };
  addEventListener("setting", show);
  show();
  return h(
    "fieldset",
    { class: "panel" },
    h("legend", null, t("million.house")),
    h(
      "div",
      { class: "segments" },
      radios.map((radio) => h("label", null, radio, t(`million.preset.${radio.value}`))),
    ),
    h(
      "div",
      { class: "ladder" },
      ladder,
      h("button", { type: "button", class: "button small", onclick: editRules }, t("million.edit")),
    ),
    h("p", { class: "fine" }, t("million.our_rates")),
  );
}

/** @param {import("../../shared/unfinished.js").Unfinished} game */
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

/** @param {{seats: string[]}} seats */
async function start(seats) {
  const refuse = (/** @type {string} */ text) => {
    problem.replaceChildren(h("p", { class: "notice bad" }, text));
    go.disabled = false;
  };
  if (!seats.seats.includes("you")) return refuse(t("million.need_a_person"));
  go.disabled = true;
  try {
    const [table, { playTable }] = await Promise.all([
      Table.create({ game: "million", ...seats, options: chosenRules().rules }),
      import("./screen.js"),
    ]);
    playTable(table, container);
  } catch (error) {
    refuse(errorText(error));
  }
}

/** @param {SubmitEvent} event */
function submit(event) {
  event.preventDefault();
  start(lineup.request());
}

const problem = h("div", { role: "alert" });
const go = h("button", { class: "buzzer roll" }, h("b", null, t("million.start")));
// First, so that the server makes the table while the form is built.
if (playNow) start({ seats: ["you", "cpu:normal", "cpu:normal", "cpu:normal"] });
const lineup = new Lineup();
container
  .querySelector(".setup-front")
  ?.append(...unfinished("million").slice(0, 2).map(resumeOffer));
container
  .querySelector(".setup")
  ?.append(
    h(
      "form",
      { onsubmit: submit },
      lineup.element,
      rulesPanel(),
      h("div", { class: "setup-go" }, problem, go),
    ),
  );
