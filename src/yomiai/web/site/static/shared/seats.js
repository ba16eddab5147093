import { t } from "./strings.js";

/**
 * What to call a seat: its nickname, "You", "CPU · Normal", "Player 2". Always use it as text.
 * @param {{seats: import("./view.js").Seat[], held: number[]}} view
 * @param {number} seat
 */
export function seatName({ seats, held }, seat) {
  const { kind, level, name, stand_in } = seats[seat];
  if (kind !== "person" && kind !== "cpu") return name ?? t(`common.seat.${kind}`);
  if (kind === "cpu") {
    const cpus = seats.filter((other) => other.kind === "cpu");
    const which = cpus.length > 1 ? cpus.indexOf(seats[seat]) + 1 : "";
    return name ?? t("common.seat.cpu", { which, level: t(`common.level.${level}`) });
  }
  const alone = held.length === 1 && held[0] === seat;
  const person = name ?? t(alone ? "common.seat.you" : "common.seat.player", { number: seat + 1 });
  return stand_in ? t("common.seat.stand_in", { name: person }) : person;
}
