// Telling the table who has gone, and offering their seat to a CPU.

import { h } from "../ui/dom.js";
import { toast } from "../ui/messages.js";
import { t } from "../ui/strings.js";
import { busyButton, floatingCard, ownerName } from "./parts.js";

/** @import { Table } from "../table/table.js" */

const ASK_AGAIN_MS = 60_000;

/** @param {Table} table @returns {() => void} stops it */
export function showPresence(table) {
  /** @type {Map<number, {remove: () => void}>} */
  const cards = new Map();
  let before = table.view.seats;
  let known = table.seatsBefore;
  if (!table.view.held.length && !table.view.over) toast(t("common.away.watching"));

  const stop = table.watch((view) => {
    const { seats, held, over } = view;
    // Someone has given up their seat, so the table is a lobby again.
    if (!view.started) return location.reload();
    seats.forEach((seat, number) => {
      const [was, mine, name] = [before[number], held.includes(number), ownerName(view, number)];
      if (!mine) {
        if (seat.resigned && !was.resigned) toast(t("friends.resigned", { name }));
        if (seat.stand_in && !was.stand_in) toast(t("common.away.stand_in", { name }));
        if (!seat.away && was.away) toast(t("common.away.back", { name }));
      }
      if (!seat.away || (seat.stand_in && !mine) || over) {
        cards.get(number)?.remove();
        cards.delete(number);
      } else if (!held.length) {
        if (!was.away) toast(t("common.away.gone", { name }));
      } else if (!cards.has(number))
        cards.set(number, mine ? nudge(table) : offer(table, number, name));
    });
    before = seats;
    if (held.some((n) => seats[n].away)) return;
    if (!over && held.some((n) => seats[n].stood_in > known[n]?.stood_in))
      toast(t("common.seat_back"));
    known = seats;
  });
  return () => {
    stop();
    for (const card of cards.values()) card.remove();
  };
}

/** For someone who has left the page untouched. @param {Table} table */
function nudge(table) {
  const key = table.view.tournament?.clock ? "friends.timed_out" : "friends.idle";
  return floatingCard(
    [h("strong", null, t(`${key}.title`)), " ", t(`${key}.text`)],
    [busyButton("small primary", t(`${key}.here`), () => table.comeBack())],
  );
}

/** @param {Table} table @param {number} seat @param {string} name */
function offer(table, seat, name) {
  let timer = 0;
  const wait = () => {
    card.remove();
    timer = setTimeout(() => (card = ask()), ASK_AGAIN_MS);
  };
  const handOver = () => table.send("POST", `/seats/${seat}/stand-in`);
  const ask = () =>
    floatingCard(
      [h("strong", null, t("common.away.gone", { name })), " ", t("common.away.offer")],
      [
        h(
          "button",
          { type: "button", class: "button small", onclick: wait },
          t("common.away.wait"),
        ),
        busyButton("small primary", t("common.away.hand_over"), handOver),
      ],
    );
  let card = ask();
  return {
    remove() {
      clearTimeout(timer);
      card.remove();
    },
  };
}
