// What the game makes of a round that has ended. The game's own script draws it.

import { errorText, h, Problem, page, t } from "#kit";

/** @import { Tournament } from "../tournament/tournament.js" */

const ASK_AGAIN_MS = 500;

/** @type {Map<number, HTMLElement>} by round */
const drawn = new Map();

/** Null for a game with no lesson, and during a round. @param {Tournament} tournament */
export function lesson(tournament) {
  const { round, playing } = tournament.view;
  if (!page.lessonScript || !round || playing) return null;
  if (!drawn.has(round)) {
    const body = h("p", { role: "status" }, t("lesson.solving"));
    // Every round's card starts out alike, and `draw` would take one for another.
    const look = { class: "card lesson", "data-round": round };
    const card = h("section", look, h("h2", null, t("lesson.title")), body);
    drawn.set(round, card);
    fetchLesson(tournament, round).then((chart) => body.replaceWith(chart));
  }
  return drawn.get(round) ?? null;
}

/** @param {Tournament} tournament @param {number} round @returns {Promise<Node>} */
async function fetchLesson(tournament, round) {
  const script = import(page.lessonScript);
  try {
    for (;;) {
      const answer = await tournament.ask("GET", `/rounds/${round}/lesson`);
      if (!answer.stage) return (await script).chart(answer);
      await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
    }
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    return h("p", { class: "notice" }, errorText(problem));
  }
}
