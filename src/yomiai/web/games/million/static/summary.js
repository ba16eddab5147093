// The Million Game as the records tell of it.

import { describeGame, h, named, plain, t } from "#kit";
import { cast } from "./art.js";
import { points } from "./words.js";

// The records' page loads none of this game's style sheets.
const ROW = {
  display: "flex",
  flex: "1 0 100%",
  "flex-wrap": "wrap",
  gap: "0 12px",
  margin: 0,
  "font-size": "0.8125rem",
};

/** Every seat's score, highest first. @param {import("#site/records/ledger.js").Entry} entry */
function seatScores({ scores, names, seat: own, against }) {
  // Against one other, the line has both scores already.
  if (!scores || (scores.length === 2 && against !== "shared")) return null;
  /** @param {number} seat */
  const nameOf = (seat) => {
    if (seat === own && against !== "shared") return t("common.seat.you");
    const kept = Array.isArray(names) && names[seat];
    return typeof kept === "string" ? named(kept) : t("common.seat.player", { number: seat + 1 });
  };
  const order = [...scores.keys()].sort((a, b) => scores[b] - scores[a]);
  return h(
    "p",
    { class: "seat-scores", style: ROW },
    order.map((seat) =>
      h("span", null, nameOf(seat), " ", h("strong", null, points(scores[seat]))),
    ),
  );
}

describeGame("million", {
  seatName: (view, seat) => cast(view)[seat].name,
  fields: (view) => ({ names: cast(view).map(({ short }) => plain(short)) }),
  line: (entry) => ({ extra: seatScores(entry) }),
});
