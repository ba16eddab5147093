// The Million Game as the records tell of it.

import { defineField, describeGame, h, linkButton, named, plain, spelt, t, url } from "#kit";
import { cast, PIECES } from "./art.js";
import { points } from "./words.js";

/** @import { Entry } from "#site/records/ledger.js" */

// The records' page loads none of this game's style sheets.
const ROW = {
  display: "flex",
  flex: "1 0 100%",
  "flex-wrap": "wrap",
  gap: "0 12px",
  margin: 0,
  "font-size": "0.8125rem",
};

/** @param {Entry} entry @param {number} seat */
export function nameIn({ names, seat: own, against }, seat) {
  if (seat === own && against !== "shared") return t("common.seat.you");
  const name = Array.isArray(names) && names[seat];
  return typeof name === "string" ? named(name) : t("common.seat.player", { number: seat + 1 });
}

/** Every seat's score, highest first. @param {Entry} entry */
export function seatScores(entry) {
  const scores = entry.scores ?? [];
  const order = [...scores.keys()].sort((a, b) => scores[b] - scores[a]);
  return h(
    "p",
    { class: "seat-scores", style: ROW },
    order.map((seat) =>
      h("span", null, nameIn(entry, seat), " ", h("strong", null, points(scores[seat]))),
    ),
  );
}

/** @param {Entry} entry */
function line(entry) {
  const { id, scores, against, played } = entry;
  const review = linkButton(t("records.review"), url(`/million/review?game=${id}`), "small");
  // Against one other, the line has both scores already.
  const crowded = scores && (scores.length > 2 || against === "shared");
  return { extra: [played && review, crowded && seatScores(entry)] };
}

// What a review needs. The review itself checks the record and the rules.
defineField("played", {
  valid: (played) =>
    spelt(played?.record, /^[2-6] \|[\w @]*$/) &&
    Array.isArray(played.held) &&
    Array.isArray(played.pieces) &&
    played.pieces.every((/** @type {string} */ piece) => PIECES.includes(piece)) &&
    (played.winner === null || played.winner in played.pieces),
});

describeGame("million", {
  seatName: (view, seat) => cast(view)[seat].name,
  fields(view) {
    const { record, rules, held, winner } = view;
    const players = cast(view);
    return {
      names: players.map(({ short }) => plain(short)),
      played: { record, rules, held, winner, pieces: players.map(({ piece }) => piece) },
    };
  },
  line,
});
