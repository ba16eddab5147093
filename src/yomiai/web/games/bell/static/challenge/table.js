// A game against a challenge: noting the one try that counts, and the result that offers a reply.

import { h, linkButton, t, url } from "#kit";
import { outcome, reviewLink } from "../result/result.js";
import { scoreboard } from "./score.js";
import { replyButton } from "./sending.js";
import { isOwn, noteTry, tryAt } from "./tries.js";

/** @import { Table } from "#site/table/table.js" */
/** @import { Extras } from "../table/board.js" */
/** @import { Challenge } from "../types.js" */

/** @param {Table} table @returns {Extras} */
export function challengeExtras(table) {
  /** @type {Challenge} */
  const challenge = table.view.challenge;
  const first = (tryAt(challenge)?.table ?? table.id) === table.id;
  const counts = table.view.held.length > 0 && first && !isOwn(challenge);
  if (counts) {
    table.watch(({ challenge, record, readings, over, scores }) =>
      noteTry(challenge, { table: table.id, record, readings, ...(over && { scores }) }),
    );
  }
  const why = t(isOwn(challenge) ? "bell.challenge.own" : "bell.challenge.first_only");
  return {
    unrecorded: !counts,
    result(view, names) {
      const ended = /** @type {Challenge} */ (view.challenge);
      return h(
        "div",
        null,
        outcome(view, names),
        counts ? scoreboard(ended.score) : view.held.length > 0 && h("p", { class: "muted" }, why),
        h(
          "div",
          { class: "result-actions" },
          counts && replyButton(ended, view.record),
          reviewLink(view, "sea"),
          linkButton(t("bell.start.play"), url("/bell")),
        ),
      );
    },
  };
}
