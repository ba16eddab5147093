// Noting a game in the player's records.

import { serverNow } from "../net/server.js";
import { plain, seatName } from "../ui/strings.js";
import { VERSION } from "./entry.js";
import { about, levels } from "./games.js";
import { ledger, merge } from "./ledger.js";

/** @import { Entry } from "./entry.js" */
/** @import { View } from "../table/types.js" */

/** Count a finished game, once however often it is called. Resigning finishes it. @param {View} view */
export function recordGame(view) {
  const over = view.over || view.seats[view.held[0]]?.resigned;
  if (over && view.held.length && !view.practice) merge([entryFor({ ...view, over })]);
}

/** @param {View} view @returns {Entry} */
export function entryFor(view) {
  const { id, game, held, over, scores } = view;
  const nameOf = about(game).seatName ?? seatName;
  const own = view.seats[held[0]];
  const stored = ledger().entries.get(id);
  return {
    version: VERSION,
    id,
    game,
    at: stored?.at ?? serverNow().getTime(),
    against: against(view),
    outcome: stored?.scores ? stored.outcome : outcome(view),
    scores: over ? scores : null,
    seat: held[0],
    ...(own.cpu_moves > 0 && { stand_in: own.cpu_moves }),
    ...(view.seats.some(({ resigned }) => resigned) && { resignation: true }),
    ...(view.absent?.some((seat) => seat !== held[0]) && { forfeit: true }),
    ...(held.length > 1 && view.winner !== null && { winner: plain(nameOf(view, view.winner)) }),
    ...about(game).fields?.(view, [...ledger().entries.values()]),
  };
}

/** The strongest CPU's level, if no other person played. @param {View} view */
function against({ game, seats, held }) {
  if (held.length > 1) return "shared";
  const others = seats.filter((_, seat) => seat !== held[0]);
  if (others.some(({ kind }) => kind === "person")) return "friend";
  const strongest = levels(game).findLast((level) => others.some((seat) => seat.level === level));
  return strongest ?? others[0].kind;
}

/** None on a shared device, and for a player who was absent. @param {View} view */
function outcome({ over, winner, scores, seats, absent = [], held }) {
  const [seat] = held;
  if (!over || held.length > 1) return null;
  if (seats[seat].resigned) return "loss";
  if (absent.includes(seat)) return null;
  if (winner !== null) return winner === seat ? "win" : "loss";
  const stayed = scores.filter((_, n) => !seats[n].resigned && !absent.includes(n));
  return scores[seat] === Math.max(...stayed) ? "draw" : "loss";
}
