// The rank on the result screen: one line, and a certificate over the sea for a promotion.

import { announce, h, holdTaps, t, url } from "#kit";
import { analyseLater } from "../study/analysis.js";
import { badge, climb, promotionText, rankName, shareButton } from "./badge.js";
import { claimPromotion, currentRank } from "./stored.js";
import { updateRank } from "./update.js";

/** @import { Rank } from "./stored.js" */

const PATIENCE_MS = 120_000;

/** @param {Rank | undefined} rank */
const link = (rank) =>
  rank && rank.grade !== null
    ? h(
        "a",
        { href: url("/bell/study#rank") },
        badge(rank),
        h("span", null, t("bell.rank.yours", { rank: rankName(rank) }), climb(rank)),
      )
    : "";

/** Empty until there is a rank. */
export const rankLine = () => h("span", { class: "rank-line" }, link(currentRank()));

/** @param {Rank} rank @param {Element} table */
function celebrate(rank, table) {
  const how = claimPromotion(rank);
  if (!how) return;
  const words = promotionText(rank, how);
  const certificate = h(
    "section",
    { class: "rank-certificate card" },
    badge(rank),
    h("div", null, h("h2", null, words), shareButton(rank, "primary")),
  );
  table.append(certificate);
  holdTaps(certificate);
  announce(words);
}

/** If this fails, or the player has moved on, the next result or the study page catches up.
 * @param {string} id the game that has just ended @param {HTMLElement} result */
export async function rankAfter(id, result) {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    await analyseLater(id, signal);
    const rank = await updateRank(signal);
    const [line, table] = [result.querySelector(".rank-line"), result.closest(".bell-table")];
    if (!rank || !line || !table?.isConnected) return;
    line.replaceChildren(link(rank));
    celebrate(rank, table);
  } catch (problem) {
    console.warn("The game will be analysed later:", problem);
  }
}
