import {
  button,
  byId,
  damagedKeys,
  draw,
  h,
  kindOf,
  ledger,
  onRecordsChange,
  page,
  readText,
  t,
  writeText,
} from "#kit";
import { logLine, medalsWon, standings, total } from "./logbook.js";
import { download, offerMoving } from "./moving.js";

let lines = 5;
/** The kinds of game whose part has opened by itself, which happens once. */
const unfolded = new Set();

const entries = () => [...ledger().entries.values()];

function drawLogbook() {
  const finished = entries()
    .filter(({ scores }) => scores)
    .sort((a, b) => b.at - a.at);
  draw(byId("total"), total(finished));
  for (const game of Object.keys(page.cpus)) {
    const own = finished.filter((entry) => entry.game === game);
    draw(byId(`standings-${game}`), standings(game, own));
    draw(byId(`medals-${game}`), medalsWon(game, own));
  }
  for (const kind of new Set(entries().map(kindOf))) {
    const fold = !unfolded.has(kind) && document.querySelector(`[data-opens-for="${kind}"]`);
    if (fold) fold.setAttribute("open", "");
    unfolded.add(kind);
  }
  draw(byId("log"), finished.slice(0, lines).map(logLine));
  byId("no-games").hidden = finished.length > 0;
  byId("more").hidden = finished.length <= lines;
  draw(byId("warnings"), warnings());
}

function warnings() {
  const { newer } = ledger();
  const damaged = damagedKeys();
  const rescue = () => {
    const texts = Object.fromEntries(damagedKeys().map((key) => [key, readText(key)]));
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
        button(t("records.rescue"), rescue, "quiet small"),
      ),
  ];
}

// About the size of one game. Tried once only, because a write wakes every other tab.
const hasRoom = writeText("probe", "x".repeat(400)) && writeText("probe", null);

offerMoving(drawLogbook);
byId("more").addEventListener("click", () => {
  lines += 24;
  drawLogbook();
});

onRecordsChange(drawLogbook);
// By then each game's summary.js, which words its lines, has run.
addEventListener("DOMContentLoaded", drawLogbook);
