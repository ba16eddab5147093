import { damagedKeys, h, kindOf, ledger, onRecordsChange, readText, t, writeText } from "#kit";
import { logLine, medalsWon, standings } from "./logbook.js";
import { download, offerMoving } from "./moving.js";

let lines = 5;

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const entries = () => [...ledger().entries.values()];

function draw() {
  const finished = entries()
    .filter(({ scores }) => scores)
    .sort((a, b) => b.at - a.at);
  const wins = finished.filter(({ outcome }) => outcome === "win").length;
  part("total").textContent = finished.length
    ? t("records.total", { n: finished.length, wins })
    : t("records.blank");
  for (const list of document.querySelectorAll("[data-game]")) {
    const name = list.getAttribute("data-game") ?? "";
    const own = finished.filter(({ game }) => game === name);
    list.replaceChildren(...standings(name, own));
    document.querySelector(`[data-medals="${name}"]`)?.replaceChildren(medalsWon(name, own));
  }
  unfold(new Set(entries().map(kindOf)));
  part("log").replaceChildren(...finished.slice(0, lines).map(logLine));
  part("no-games").hidden = finished.length > 0;
  part("more").hidden = finished.length <= lines;
  part("warnings").replaceChildren(h("div", null, warnings()));
}

/** A part that says so opens, once, if its kind of game has been played. @param {Set<string>} played */
function unfold(played) {
  for (const fold of document.querySelectorAll("[data-opens-for]")) {
    if (!played.has(fold.getAttribute("data-opens-for") ?? "")) continue;
    fold.setAttribute("open", "");
    fold.removeAttribute("data-opens-for");
  }
}

function warnings() {
  const { newer } = ledger();
  const damaged = damagedKeys();
  const rescue = () => {
    const texts = Object.fromEntries(damaged.map((key) => [key, readText(key)]));
    download("damaged", JSON.stringify(texts, null, 2));
  };
  return [
    !hasRoom && h("p", { class: "notice bad" }, t("common.not_saved")),
    newer > 0 && h("p", { class: "notice" }, t("records.newer", { n: newer })),
    damaged.length > 0 &&
      h(
        "p",
        { class: "notice" },
        t("records.damaged", { n: damaged.length }),
        h(
          "button",
          { type: "button", class: "button quiet small", onclick: rescue },
          t("records.rescue"),
        ),
      ),
  ];
}

// About the size of one game. Tried once only, because a write wakes every other tab.
const hasRoom = writeText("probe", "x".repeat(400)) && writeText("probe", null);

offerMoving(draw);
part("more").addEventListener("click", () => {
  lines += 24;
  draw();
});

onRecordsChange(draw);
// The games' own scripts come after this one, and have their say about each line.
addEventListener("DOMContentLoaded", draw);
