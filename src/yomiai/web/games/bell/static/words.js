// What the status line and the screen reader say.

import { isAway, t } from "#kit";
import { cargoName, pointsOf } from "./pieces/manifest.js";

/** @import { BellView, Dive } from "./types.js" */

/** @param {(string | false | null | undefined)[]} parts */
export const sentences = (...parts) =>
  parts.reduce(
    (/** @type {string} */ first, second) =>
      first && second ? t("bell.two", { first, second }) : first || second || "",
    "",
  );

/**
 * The terms of an effective weight, such as `5` and `+2 chain`.
 * @param {string} play @param {number} added by chains @param {number} taken by buoys
 */
export function sumTerms(play, added, taken) {
  return [
    ...(play === "-" ? [] : [play]),
    ...(added ? [`+${added} ${t("bell.chain")}`] : []),
    ...(taken ? [`−${taken} ${t("bell.buoy")}`] : []),
  ];
}

/** @param {string[]} terms @param {number} total */
const sum = (terms, total) =>
  terms.join() === `${total}` ? `${total}` : `${terms.join(" ")} = ${total}`;

/** @param {Dive} dive @param {number} side */
export function playedText(dive, side) {
  const total = dive.weights[side];
  if (total === null) return t("bell.empty_hand");
  return sum(sumTerms(dive.plays[side], dive.added[side], dive.taken[side]), total);
}

/** @param {Dive} dive @param {string[]} names @param {boolean} last whether no dive follows */
export function outcomeText(dive, names, last) {
  const { lifted_by: lifter, points: n } = dive;
  if (lifter !== null) {
    const how = dive.collision ? "speared" : "lifted";
    return t(`bell.outcome.${how}`, { name: names[lifter], points: t("bell.points", { n }) });
  }
  const why = !dive.collision ? "bare" : dive.harpoons[0] ? "snapped" : "collided";
  return sentences(t(`bell.outcome.${why}`), t(last ? "bell.outcome.lost" : "bell.outcome.stays"));
}

/** A whole dive, for those who do not see it. @param {BellView} view @param {Dive} dive @param {string[]} names */
export function diveReport(view, dive, names) {
  const plays = names.map((name, side) =>
    t("bell.said.play", { name, play: playedText(dive, side) }),
  );
  const effects = dive.pile.flatMap((place) => view.manifest[place].effect ?? []);
  const won = effects.map((effect) => t(`bell.${effect}`)).join(t("bell.comma"));
  const [first, second] = names.map((name, side) => `${name} ${view.scores[side]}`);
  return sentences(
    ...plays,
    outcomeText(dive, names, view.over),
    dive.lifted_by !== null && won && t("bell.said.effects", { effects: won }),
    t("bell.said.score", { first, second }),
  );
}

/** @param {BellView} view */
export function stakeText(view) {
  const pile = view.pile.map((place) => view.manifest[place]);
  const cargo = pile.map(cargoName).join(t("bell.comma"));
  const total = view.pile.length > 1 && t("bell.said.total", { n: pointsOf(pile) });
  return sentences(t("bell.said.stake", { n: view.dives.length + 1, cargo }), total);
}

/** @param {BellView} view @param {string[]} names */
function waitingText(view, names) {
  const { seat, waiting_for: waiting, reader } = view;
  if (seat === null) {
    if (view.sides.every(({ chosen }) => chosen)) return stakeText(view);
    if (view.charts_cancel) return t("bell.status.charts_cancel");
    if (waiting.length !== 1) return t("bell.status.both_choosing");
    const name = names[waiting[0]];
    if (isAway(view.seats[waiting[0]])) return t("friends.not_here", { name });
    if (reader === null || reader === waiting[0]) return t("bell.status.choosing", { name });
    return t("bell.status.chart_watched", { reader: names[reader], name });
  }
  const name = names[1 - seat];
  if (view.thinking) return t("bell.status.thinking", { name });
  if (isAway(view.seats[1 - seat])) return t("friends.not_here", { name });
  if (view.sides[seat].chosen) {
    return t(view.seats[seat].cpu_last ? "bell.status.cpu_dropped" : "bell.status.dropped", {
      name,
    });
  }
  return t(reader === seat ? "bell.status.chart_wait" : "bell.status.choosing", { name });
}

/** @param {BellView} view @param {string} name the other side's @param {number} other */
function chartText({ reading, sides }, name, other) {
  if (!reading) return "";
  const [a, b] = reading;
  const seen = t(b ? "bell.status.reading" : "bell.status.reading_exact", { name, a, b });
  return sentences(seen, sides[other].may_ring && t("bell.status.may_ring"));
}

/**
 * What to do now.
 * @param {BellView} view
 * @param {string[]} names
 * @param {{play: string | null, ringing: boolean}} hand
 * @returns {{text: string, plain: boolean}} plain if it leaves room to recall the last dive
 */
export function prompt(view, names, { play, ringing }) {
  const { seat, sides } = view;
  if (seat === null || !view.legal.length) {
    return { text: waitingText(view, names), plain: seat === null && view.reader === null };
  }
  const [other, name] = [1 - seat, names[1 - seat]];
  if (sides[seat].empty_handed) return { text: t("bell.status.empty"), plain: false };
  const chart = chartText(view, name, other);
  const total = play ? view.weights[play] : null;
  const terms = play ? sumTerms(play, sides[seat].added, sides[seat].taken) : [];
  const yours = total !== null && t("bell.status.yours", { sum: sum(terms, total) });
  if (ringing && view.bell_price) {
    const points = t("bell.points", { n: view.bell_price });
    const price = t("bell.status.price", { points });
    return { text: sentences(yours || t("bell.status.pick_two"), price), plain: false };
  }
  const cancelled = view.charts_cancel && t("bell.status.charts_cancel");
  if (yours && view.legal.length === 1) {
    return { text: sentences(t("bell.status.last"), yours), plain: true };
  }
  if (yours) return { text: sentences(yours, chart || t("bell.status.change")), plain: false };
  if (cancelled) return { text: sentences(cancelled, t("bell.status.choose")), plain: false };
  if (chart) return { text: chart, plain: false };
  if (sides[other].empty_handed) return { text: t("bell.status.free", { name }), plain: false };
  // A captain and a challenge's sealed line never use a chart, so there is nothing to warn of.
  const read = view.reader === other && !view.daily && !view.challenge;
  if (read) return { text: t("bell.status.read", { name }), plain: false };
  const waits = view.online && sides[other].chosen;
  return {
    text: t(waits ? "bell.status.other_chose" : "bell.status.choose", { name }),
    plain: true,
  };
}
