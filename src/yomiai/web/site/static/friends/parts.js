// What the lobby, the menu and the notices among friends are made of.

import { button } from "../ui/dom.js";
import { page } from "../ui/page.js";
import { seatName } from "../ui/strings.js";

/** A person's name, whoever is playing for them.
 * @param {Parameters<typeof seatName>[0]} view @param {number} seat */
export const ownerName = ({ seats, held }, seat) =>
  seatName({ seats: seats.map((each) => ({ ...each, stand_in: false })), held }, seat);

/** Whether a seat's owner is not at the table just now. @param {import("../table/types.js").Seat} seat */
export const isAway = ({ away, out, stand_in }) => (away || out) && !stand_in;

/** Several people's names, as one phrase.
 * @param {Parameters<typeof seatName>[0]} view @param {number[]} seats */
export const ownerNames = (view, seats) =>
  new Intl.ListFormat(page.lang).format(seats.map((seat) => ownerName(view, seat)));

/** The other people at a table. @param {Parameters<typeof seatName>[0]} view */
export const friendsAt = ({ seats, held }) =>
  seats.flatMap(({ kind }, n) => (kind === "person" && !held.includes(n) ? n : []));

/**
 * A button that ignores presses until its request is answered. It is never `disabled`, which would
 * throw the keyboard's focus away.
 * @param {string} look @param {string} label @param {() => Promise<unknown>} work
 * @param {string} [key] by which `draw` knows it
 */
export function busyButton(look, label, work, key = label) {
  const onclick = () => {
    if (element.hasAttribute("aria-disabled")) return;
    element.setAttribute("aria-disabled", "true");
    work().finally(() => element.removeAttribute("aria-disabled"));
  };
  const element = button(label, onclick, look, { "data-key": key });
  return element;
}
