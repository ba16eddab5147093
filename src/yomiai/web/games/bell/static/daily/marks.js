// Small things that the briefing, the calendar and the result all show.

import { h, page, staticUrl, svg, t, url } from "#kit";

const STAR = "m12 1.8 3.1 6.6 7.2.9-5.3 5 1.4 7.1-6.4-3.5-6.4 3.5L7 14.3l-5.3-5 7.2-.9z";

/** @param {number} n */
export const starsText = (n) => (n ? t("daily.stars", { n }) : t("daily.no_stars"));

/** `n` stars lit, in a row of `of`. @param {number} n */
export function stars(n, of = 3) {
  const row = Array.from({ length: of }, (_, place) =>
    svg("svg", { viewBox: "0 0 24 24", class: place < n && "lit" }, svg("path", { d: STAR })),
  );
  return h("span", { class: "stars", role: "img", "aria-label": starsText(n) }, row);
}

/** The mark for reaching par. */
export const crown = () =>
  svg(
    "svg",
    { class: "crown", viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: "M4.5 20 2 7l6 4.5L12 4l4 7.5L22 7l-2.5 13zM4 16.5h16" }),
  );

/** @param {string} captain */
export const portrait = (captain) =>
  h("img", { class: "cameo", src: staticUrl(`games/bell/daily/captains/${captain}.svg`), alt: "" });

/** @param {number} margin */
export const signed = (margin) => (margin > 0 ? `+${margin}` : String(margin).replace("-", "−"));

/** @param {string} date */
export const dayPath = (date) => `/daily?date=${date}`;

/** Today's address has no date, so that a bookmark of it stays today's.
 * @param {string} date @param {string} today */
export const dayUrl = (date, today) => url(date === today ? "/daily" : dayPath(date));

/**
 * A date as YYYY-MM-DD is read as UTC, so it is written as UTC too, and no time zone can shift it.
 * @param {Intl.DateTimeFormatOptions} parts
 */
export function dateWriter(parts) {
  /** @type {Intl.DateTimeFormat | undefined} made late, as a page's first one is slow to make */
  let writer;
  return (/** @type {string} */ date) => {
    writer ??= new Intl.DateTimeFormat(page.lang, { ...parts, timeZone: "UTC" });
    return writer.format(new Date(date));
  };
}
