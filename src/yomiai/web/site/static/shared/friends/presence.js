// Telling the table who has gone, and offering their seat to a CPU.

import { h, toast } from "../dom.js";
import { seatName } from "../seats.js";
import { t } from "../strings.js";
import { busyButton } from "./button.js";

const ASK_AGAIN_MS = 60_000;

/** @param {import("../table.js").Table} table @returns {() => void} stops it */
export function accompany(table) {
  /** @type {Map<number, HTMLElement>} */
  const offers = new Map();
  let before = table.view.seats;
  if (!table.view.held.length && !table.view.over) toast(t("common.away.watching"));

  const stop = table.watch((view) => {
    view.seats.forEach((seat, number) => {
      if (view.held.includes(number)) return;
      const name = seatName(
        { ...view, seats: view.seats.map((s) => ({ ...s, stand_in: false })) },
        number,
      );
      if (seat.stand_in && !before[number].stand_in) toast(t("common.away.stand_in", { name }));
      if (!seat.away && before[number].away) toast(t("common.away.back", { name }));
      if (!seat.away || seat.stand_in || view.over) {
        offers.get(number)?.remove();
        offers.delete(number);
      } else if (!view.held.length) {
        if (!before[number].away) toast(t("common.away.gone", { name }));
      } else if (!offers.has(number)) offers.set(number, offer(table, number, name));
    });
    before = view.seats;
  });
  return () => {
    stop();
    for (const notice of offers.values()) notice.remove();
  };
}

/** @param {import("../table.js").Table} table @param {number} seat @param {string} name */
function offer(table, seat, name) {
  const wait = () => {
    notice.hidden = true;
    setTimeout(() => notice.removeAttribute("hidden"), ASK_AGAIN_MS);
  };
  const handOver = () => table.send("POST", `/seats/${seat}/stand-in`);
  const notice = h(
    "div",
    { class: "card away", onkeydown: (/** @type {Event} */ event) => event.stopPropagation() },
    h("p", null, h("strong", null, t("common.away.gone", { name })), " ", t("common.away.offer")),
    h(
      "div",
      { class: "buttons" },
      h("button", { type: "button", class: "button small", onclick: wait }, t("common.away.wait")),
      busyButton("small primary", t("common.away.hand_over"), handOver),
    ),
  );
  document.querySelector("body > .toasts")?.append(notice);
  return notice;
}
