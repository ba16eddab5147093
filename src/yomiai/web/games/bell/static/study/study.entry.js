// The study's entrance: links to its three pages, and the player's progress.

import { errorText, onRecordsChange, t } from "../../../kit.js";
import { byId, put } from "../review/places.js";
import { analyses, analyseWhenIdle, idOf, ownGames } from "./analysis.js";
import { porthole } from "./art.js";
import { standing } from "./level.js";
import { progress } from "./progress.js";
import { dueMistakes } from "./retries.js";

/** Games analysed in one visit, the latest first. Each counts against the address's hourly limit. */
const BACKLOG = 50;

let drawn = "";

function draw() {
  const { level, solved } = standing();
  put("puzzles", solved > 0 && t("study.puzzles.standing", { level, n: solved }));
  const due = dueMistakes().length;
  put("mistakes", due > 0 && t("study.mistakes.due", { n: due }));
  const known = analyses();
  const games = ownGames().flatMap((game) => {
    const losses = known.get(idOf(game))?.losses;
    return losses ? { ...game, losses } : [];
  });
  // Drawing again would lose the chart's scroll position and focus.
  const state = JSON.stringify(games);
  if (state !== drawn) progress(byId("progress"), games);
  drawn = state;
}

async function catchUp() {
  const known = analyses();
  const owed = ownGames().filter((game) => !known.has(idOf(game)));
  let trouble = "";
  for (const [done, game] of owed.reverse().slice(0, BACKLOG).entries()) {
    put("backlog", t("study.progress.backlog", { n: owed.length - done }));
    try {
      await analyseWhenIdle(game);
    } catch (problem) {
      trouble = t("study.progress.trouble", { why: errorText(problem) });
      // A record that is refused says nothing of the next one, but any other failure does.
      if (/** @type {any} */ (problem).status !== 422) break;
    }
  }
  const left = owed.length - BACKLOG;
  put("backlog", trouble || (left > 0 && t("study.progress.next_time", { n: left })));
}

for (const name of /** @type {const} */ (["puzzles", "mistakes", "board"])) {
  document.querySelector(`[data-art=${name}]`)?.replaceWith(porthole(name));
}
draw();
onRecordsChange(draw);
catchUp();
