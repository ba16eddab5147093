const JAPAN_MS = 9 * 3_600_000;

/** The date in Japan at a moment, as YYYY-MM-DD. @param {Date} moment */
export const dayInJapan = (moment) =>
  new Date(moment.getTime() + JAPAN_MS).toISOString().slice(0, 10);
