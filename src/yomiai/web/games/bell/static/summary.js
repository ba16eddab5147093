// Salvage Bell as the home page and the records tell of it, and its fields in a record.

import {
  defineField,
  describeGame,
  linkButton,
  named,
  seatName,
  spelt,
  t,
  url,
  within,
} from "#kit";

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

defineField("challenger", { valid: (name) => spelt(name, /^.{0,40}$/) });

/** What to call a challenge's sender, who need not have given a name. @param {string} name */
export const senderName = (name) => named(name) || t("common.seat.challenger");

/** @param {string} name */
const challengeTitle = (name) => t("common.challenge.from", { name: senderName(name) });

/** @param {View} view @param {Entry[]} entries */
function attempt({ id, over, record, daily: { date, on_its_day, best, stars } }, entries) {
  const tries = entries.filter(({ daily }) => daily?.date === date);
  const attempt = tries.find((entry) => entry.id === id)?.daily.attempt ?? tries.length + 1;
  return { date, attempt, on_its_day, best, stars: stars ?? 0, ...(over && { record }) };
}

/** On a shared device, players with no name go by their colours.
 * @param {Pick<View, "seats" | "held"> & {challenge?: {name: string}}} view @param {number} side */
export function sideName(view, side) {
  const { kind, name } = view.seats[side];
  if (kind === "challenger") return senderName(view.challenge?.name ?? "");
  return view.held.length > 1 && !name ? t(`common.seat.side.${side}`) : seatName(view, side);
}

/** Earlier releases called a shared game's winner "Player 2", or stored only the scores.
 * @param {Entry} entry */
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
  stored: ({ daily, challenge }) => ({
    daily: daily?.date ?? null,
    ...(challenge && { challenge: { name: challenge.name } }),
  }),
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
          ...(view.challenge && { challenger: view.challenge.name }),
        },
  line(entry) {
    const { review, seat, challenger } = entry;
    const href = url(`/bell/review?${new URLSearchParams({ ...review, side: String(seat) })}`);
    const extra = review && linkButton(t("records.review"), href, "small");
    const whom = challenger === undefined ? wonByColour(entry) : challengeTitle(challenger);
    return { whom, extra };
  },
});
