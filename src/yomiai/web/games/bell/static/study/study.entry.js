// The study's entrance: links to its three pages, and the player's progress.

import { byId, draw, errorText, onRecordsChange, t } from "#kit";
import { promotionText } from "../rank/badge.js";
import { rankCard } from "../rank/card.js";
import { claimPromotion, currentRank } from "../rank/stored.js";
import { unmarkedGames, workOutRank } from "../rank/update.js";
import { put } from "../review/places.js";
import { forgottenUntil } from "../rival/history.js";
import { analyseAll, analyses, idOf, ownGames } from "./analysis.js";
import { porthole } from "./art.js";
import { levelName, standing } from "./level.js";
import { progress } from "./progress.js";
import { dueMistakes } from "./retries.js";

/** Games analysed in one visit, the latest first. Each counts against the address's hourly limit. */
const BACKLOG = 50;

/** A promotion stays on show for as long as the page does. @type {string | undefined} */
let news;

function drawRank(rank = currentRank()) {
  const how = rank && claimPromotion(rank);
  if (how) news = promotionText(rank, how);
  draw(byId("rank"), rankCard(rank, news));
}

function drawProgress() {
  const { level, solved, best } = standing();
  const puzzles = { level: levelName(level), n: solved, best };
  put("puzzles", solved > 0 && t("study.puzzles.standing", puzzles));
  const due = dueMistakes().length;
  put("mistakes", due > 0 && t("study.mistakes.due", { n: due }));
  const known = analyses();
  const games = ownGames().flatMap((game) => {
    const losses = known.get(idOf(game))?.losses;
    return losses ? { ...game, losses } : [];
  });
  progress(byId("progress"), games);
}

/** @param {import("./analysis.js").Played[]} games */
const analyse = (games) =>
  analyseAll(games, { onNext: (n) => put("backlog", t("study.progress.backlog", { n })) });

/** The games that the rank rests on come first. */
async function catchUp() {
  let [trouble, left] = [/** @type {unknown} */ (undefined), 0];
  try {
    const unmarked = unmarkedGames();
    trouble = await analyse(unmarked);
    drawRank(await workOutRank());
    const known = new Set([...analyses().keys(), ...unmarked.map(idOf)]);
    const until = forgottenUntil();
    const owed = ownGames().filter((game) => game.at > until && !known.has(idOf(game)));
    left = Math.max(0, owed.length + unmarked.length - BACKLOG);
    trouble = (await analyse(owed.slice(left))) ?? trouble;
  } catch (problem) {
    trouble = problem;
  }
  if (trouble) put("backlog", t("study.progress.trouble", { why: errorText(trouble) }));
  else put("backlog", left > 0 && t("study.progress.next_time", { n: left }));
}

for (const name of /** @type {const} */ (["puzzles", "mistakes", "board"])) {
  document.querySelector(`[data-art=${name}]`)?.replaceWith(porthole(name));
}
drawProgress();
drawRank();
onRecordsChange(drawProgress);
catchUp();
