// The start screen's links to unfinished games.

import { h, linkButton, resumable, t } from "#kit";
import { sideName } from "../summary.js";

/** @param {import("#site/table/unfinished.js").Unfinished} game */
function resumeLink(game) {
  const { seat, held, scores, turn, started } = game;
  const standing = t("bell.start.standing", {
    other: held.length > 1 ? t("bell.start.shared") : sideName(game, 1 - seat),
    n: turn + 1,
    score: `${scores[seat]}–${scores[1 - seat]}`,
  });
  const note = h("small", {}, started ? standing : t("bell.start.waiting"));
  return linkButton([t("bell.start.resume"), note], game.url, "sea start-resume");
}

export const resumeLinks = () => resumable("bell").slice(0, 2).map(resumeLink);
