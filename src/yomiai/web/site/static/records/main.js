import { serverNow } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { damagedKeys, ledger, merge, onRecordsChange } from "../shared/ledger.js";
import { readText, writeText } from "../shared/storage.js";
import { t } from "../shared/strings.js";
import { BadFile, formatFile, parseFile } from "./file.js";
import { logLine, standings } from "./logbook.js";

const JAPAN_MS = 9 * 3_600_000;
let lines = 8;

const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const today = () => new Date(serverNow().getTime() + JAPAN_MS).toISOString().slice(0, 10);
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
    list.replaceChildren(
      ...standings(
        name,
        finished.filter(({ game }) => game === name),
      ),
    );
  }
  part("log").replaceChildren(...finished.slice(0, lines).map(logLine));
  part("no-games").hidden = finished.length > 0;
  part("more").hidden = finished.length <= lines;
  part("warnings").replaceChildren(h("div", null, warnings()));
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

/** @param {string} kind @param {string} text */
function download(kind, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  h("a", { href, download: `yomiai-${kind}-${today()}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} text */
function report(text, bad = false) {
  part("report").replaceChildren(h("p", { class: bad ? "notice bad" : "notice" }, text));
}

/** @param {File} file */
async function importFile(file) {
  try {
    const added = merge(await parseFile(file));
    if (added === null) throw new BadFile("no_room");
    report(added ? t("records.imported", { n: added }) : t("records.nothing_new"));
  } catch (error) {
    if (!(error instanceof BadFile)) throw error;
    report(t("records.bad", { why: t(`records.bad.${error.code}`, error.details) }), true);
  }
  draw();
}

// About the size of one game. Tried once only, because a write wakes every other tab.
const hasRoom = writeText("probe", "x".repeat(400)) && writeText("probe", null);

const picker = /** @type {HTMLInputElement} */ (part("file"));
picker.addEventListener("change", async () => {
  if (picker.files?.length) await importFile(picker.files[0]);
  picker.value = "";
});
part("import").addEventListener("click", () => picker.click());
part("export").addEventListener("click", () => {
  if (!entries().length) return report(t("records.nothing_to_export"));
  download("records", formatFile(entries()));
  report(t("records.exported", { n: entries().length }));
});
part("more").addEventListener("click", () => {
  lines += 24;
  draw();
});

onRecordsChange(draw);
// The games' own scripts come after this one, and have their say about each line.
addEventListener("DOMContentLoaded", draw);
