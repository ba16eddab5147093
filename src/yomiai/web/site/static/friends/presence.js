// Telling the table who has gone, and what can be done about it.

import { reloadWhenServed } from "../table/address.js";
import { button, h } from "../ui/dom.js";
import { showNotice, toast } from "../ui/messages.js";
import { t } from "../ui/strings.js";
import { tellTurn } from "./invitation.js";
import { busyButton, isAway, ownerName } from "./parts.js";

/** @import { Table } from "../table/table.js" */
/** @import { Seat, View } from "../table/types.js" */

const ASK_AGAIN_MS = 60_000;

/** @param {Table} table */
export function showPresence(table) {
  let before = table.view.seats;
  let known = table.seatsBefore;
  /** The notice that is up, or that the player has closed. */
  let shown = { about: "", remove: () => {} };
  if (!table.view.held.length && !table.view.over) toast(t("common.away.watching"));

  const drawNotice = () => {
    const { view } = table;
    const seat = missedSeat(view);
    const own = view.held.includes(seat);
    const about = seat < 0 ? "" : `${seat} ${own || view.turn} ${view.seats[seat].away}`;
    if (about === shown.about) return;
    shown.remove();
    shown = { about, remove: () => {} };
    if (seat < 0) return;
    // Two friends may take days over a game, but a party is stuck until someone acts.
    const onClose = () => view.of_two || setTimeout(askAgain, ASK_AGAIN_MS);
    shown.remove = showNotice(own ? nudge(table) : offer(table, seat), { look: "away", onClose });
  };
  const askAgain = () => {
    shown.about = "closed";
    drawNotice();
  };

  table.watch((view) => {
    const { seats, held, over } = view;
    // Someone has given up their seat, so the table is a lobby again.
    if (!view.started) return reloadWhenServed();
    tellOfChanges(before, view);
    before = seats;
    drawNotice();
    if (held.some((n) => seats[n].away)) return;
    if (!over && held.some((n) => seats[n].stood_in > known[n]?.stood_in))
      toast(t("common.seat_back"));
    known = seats;
  });
}

/** @param {Seat[]} before @param {View} view */
function tellOfChanges(before, view) {
  for (const [number, seat] of view.seats.entries()) {
    if (view.held.includes(number)) continue;
    const [was, name] = [before[number], ownerName(view, number)];
    if (seat.resigned && !was.resigned) toast(t("friends.resigned", { name }));
    else if (seat.stand_in && !was.stand_in) toast(t("common.away.stand_in", { name }));
    else if (was.away && !seat.away) toast(t("common.away.back", { name }));
    else if (seat.away && !was.away && !view.held.length) toast(t("common.away.gone", { name }));
  }
}

/** The player's own seat if it is away, or else an absent one whose move is awaited, or -1. @param {View} view */
function missedSeat({ seats, held, over, legal, waiting_for }) {
  if (over || !held.length) return -1;
  const missed = (/** @type {number} */ n) =>
    !held.includes(n) && isAway(seats[n]) && (seats[n].away || !legal.length);
  return held.find((n) => seats[n].away) ?? waiting_for.find(missed) ?? -1;
}

/** For someone who has left the page untouched. @param {Table} table */
function nudge(table) {
  const key = table.view.tournament?.clock ? "friends.timed_out" : "friends.idle";
  return [
    h("p", null, h("strong", null, t(`${key}.title`)), " ", t(`${key}.text`)),
    busyButton("small primary", t(`${key}.here`), () => table.comeBack()),
  ];
}

/** @param {Table} table @param {number} seat */
function offer(table, seat) {
  const { of_two, seats, unmoved } = table.view;
  const name = ownerName(table.view, seat);
  const standIn = (/** @type {string} */ look) =>
    busyButton(`small ${look}`, t("common.away.hand_over"), () =>
      table.send("POST", `/seats/${seat}/stand-in`),
    );
  if (!of_two) return [h("p", null, t("common.away.gone", { name })), standIn("primary")];
  return [
    h("p", null, t("friends.not_here", { name })),
    button(t("friends.tell.do"), () => tellTurn(table, name), "small primary"),
    seats[seat].away && !unmoved.includes(seat) && standIn("quiet"),
  ];
}
