// Japan's calendar, for pages that come without a puzzle.

export const DAY_MS = 86_400_000;
const JAPAN_MS = 9 * 3_600_000;

/** The date in Japan at a moment, as YYYY-MM-DD. @param {Date} moment */
export const dayInJapan = (moment) =>
  new Date(moment.getTime() + JAPAN_MS).toISOString().slice(0, 10);

/** What a `Clock` starts from. @param {Date} now */
export function timeAt(now) {
  const today = dayInJapan(now);
  const midnight = new Date(Date.parse(today) + DAY_MS - JAPAN_MS);
  return { today, now: now.toISOString(), next_at: midnight.toISOString() };
}
