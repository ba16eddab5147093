// Salvage Bell as the home page and the records tell of it, and its fields in a record.

import { defineField, describeGame, h, seatName, spelt, t, url, within } from "#kit";

/** @import { Entry } from "#site/records/ledger.js" */
/** @import { View } from "#site/table/types.js" */

defineField("review", {
  valid: (review) => [review?.record, review?.readings].every((text) => spelt(text, /^.{0,999}$/)),
  merits: (review) => [Number(Boolean(review))],
});

defineField("daily", {
  valid: (daily) =>
    spelt(daily?.date, /^\d{4}-\d\d-\d\d$/) &&
    new Date(daily.date).toJSON()?.startsWith(daily.date) &&
    typeof daily.on_its_day === "boolean" &&
    within(daily.attempt, 1, 1e6) &&
    within(daily.best, -99, 99) &&
    within(daily.stars, 0, 3) &&
    (daily.record === undefined || spelt(daily.record, /^[^|]{1,99}\|.{1,99}$/)),
  merits: (daily) => [
    daily?.stars ?? -1,
    Number(daily?.on_its_day ?? 0),
    Number(Boolean(daily?.record)),
  ],
});

defineField("reads", {
  valid: (reads) =>
    within(reads?.dives, 1, 9) &&
    within(reads.right, 0, reads.dives) &&
    Number.isFinite(reads.blind),
  merits: (reads) => [Number(Boolean(reads))],
});

/** @param {View} view @param {Entry[]} entries */
function attempt({ id, over, record, daily: { date, on_its_day, best, stars } }, entries) {
  const tries = entries.filter(({ daily }) => daily?.date === date);
  const attempt = tries.find((entry) => entry.id === id)?.daily.attempt ?? tries.length + 1;
  return { date, attempt, on_its_day, best, stars: stars ?? 0, ...(over && { record }) };
}

/** On a shared device, players with no name go by their colours.
 * @param {Pick<View, "seats" | "held">} view @param {number} side */
const sideName = (view, side) =>
  view.held.length > 1 && !view.seats[side].name
    ? t(`common.seat.side.${side}`)
    : seatName(view, side);

/** Older entries number a shared game's winner, or have only the scores. @param {Entry} entry */
function wonByColour({ against, winner, scores }) {
  if (against !== "shared" || !scores) return undefined;
  const number = /^(?:Player |プレイヤー)([12])$/.exec(winner ?? "")?.[1];
  if (!number && (winner || scores[0] === scores[1])) return undefined;
  const side = number ? Number(number) - 1 : Number(scores[1] > scores[0]);
  const name = t(`common.seat.side.${side}`);
  return `${t("records.against.shared")} · ${t("records.won_by", { name })}`;
}

describeGame("bell", {
  seatName: sideName,
  kind: ({ daily }) => (daily ? "daily" : "bell"),
  kept: ({ daily }) => ({ daily: daily?.date ?? null }),
  standing(table) {
    const { scores, turn, held } = table;
    const [own, other] = [held[0], 1 - held[0]];
    const score = { own: scores[own], other: scores[other], name: sideName(table, other) };
    return `${t("site.unfinished.dive", { n: turn + 1 })} · ${t("site.unfinished.against", score)}`;
  },
  fields: (view, entries) =>
    view.daily
      ? { daily: attempt(view, entries) }
      : {
          review: { record: view.record, readings: view.readings },
          ...(view.reads && { reads: view.reads }),
        },
  line(entry) {
    const { review, seat } = entry;
    const href = url(`/bell/review?${new URLSearchParams({ ...review, side: String(seat) })}`);
    const extra = review && h("a", { class: "button small", href }, t("records.review"));
    return { whom: wonByColour(entry), extra };
  },
});
