// The game in three lines, for someone whose first visit is a link to a daily or a challenge.

import { h, ledger, t } from "#kit";
import { bellIcon, crate, weight } from "./art.js";

export const isNewcomer = () =>
  ![...ledger().entries.values()].some(({ game, scores }) => game === "bell" && scores);

export function rulesInBrief() {
  const lines = { drop: weight(7), lift: crate({ points: 5, effect: "chain" }), ring: bellIcon() };
  return h(
    "ol",
    { class: "brief", "aria-label": t("bell.how") },
    Object.entries(lines).map(([key, art]) => h("li", null, art, t(`bell.brief.${key}`))),
  );
}
