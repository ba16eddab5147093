// The page's words: its strings, errors and seats' names.

import { page } from "./page.js";

/**
 * A string in the page's language. Numbers get their thousands separators, and `n` picks a
 * plural's form.
 * @param {string} key
 * @param {Record<string, string | number>} [params]
 */
export function t(key, params = {}) {
  if (!(key in page.strings)) console.error(`This page has no string ${key}`);
  const forms = [page.strings[key] ?? key].flat();
  const text = forms[forms.length > 1 && params.n !== 1 ? 1 : 0];
  return text.replace(/\{(\w+)\}/g, (hole, name) => written(params[name] ?? hole));
}

/** @param {string | number} value */
export const written = (value) => value.toLocaleString(page.lang);

/** Whether an `import()` failed. Browsers word that differently, and give it no type of its own.
 * @param {unknown} problem */
export const notLoaded = (problem) =>
  problem instanceof TypeError && /imported module|module script/.test(problem.message);

/** What to tell the player about anything that was thrown. @param {any} problem */
export function errorText(problem) {
  const code = problem?.details?.by === "cpu" ? "timed_out" : problem?.code;
  const key = `error.${notLoaded(problem) ? "not_loaded" : code}`;
  return key in page.strings ? t(key, problem.details) : t("error.unexpected");
}

/**
 * A name that someone typed, ready to go into any string. Unicode's isolates keep a right-to-left
 * name from reordering its neighbours, and show `h` and `write` what a translator must leave alone.
 * @template {string | null} N @param {N} name
 */
export const named = (name) => /** @type {N} */ (name && `\u2068${plain(name)}\u2069`);

/** Without the marks that `named` adds, for storing or comparing. @param {string} text */
export const plain = (text) => text.replace(/[\u2066-\u2069]/g, "");

/**
 * What to call a seat: its nickname, "You", "CPU · Normal", "Player 2". Always use it as text.
 * @param {{seats: import("../table/types.js").Seat[], held: number[]}} view
 * @param {number} seat
 */
export function seatName({ seats, held }, seat) {
  const { kind, level, stand_in } = seats[seat];
  const name = named(seats[seat].name);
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
