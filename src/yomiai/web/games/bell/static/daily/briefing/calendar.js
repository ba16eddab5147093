// Every day since the first, a month at a time, each with its stars.

import { h, icon, t } from "#kit";
import { crown, dateWriter, dayUrl, stars, starsText } from "../marks.js";
import { dailyRecord } from "../records/records.js";

const writeMonth = dateWriter({ year: "numeric", month: "long" });
const writeDay = dateWriter({ month: "long", day: "numeric" });
const writeWeekday = dateWriter({ weekday: "short" });

/** A day of a month, or beyond either end of it, as YYYY-MM-DD.
 * @param {string} month as YYYY-MM @param {number} day */
function dayOf(month, day) {
  const date = new Date(`${month}-01`);
  date.setUTCDate(day);
  return date.toISOString().slice(0, 10);
}

/**
 * @param {{month: string, shown: string, first: string, today: string}} days `shown` is the day
 *   whose puzzle is open
 * @param {(month: string) => void} turnTo
 */
export function calendar({ month, shown, first, today }, turnTo) {
  /** @type {string[]} */
  const months = [];
  for (let each = first.slice(0, 7); each <= today; each = dayOf(each, 32).slice(0, 7)) {
    months.push(each);
  }
  const onchange = (/** @type {Event & {target: HTMLSelectElement}} */ { target }) =>
    turnTo(target.value);
  const picker = h(
    "select",
    { "aria-label": t("daily.month"), "data-key": "month", onchange },
    months.map((value) => h("option", { value, selected: value === month }, writeMonth(value))),
  );
  /** @param {number} step @param {string} label @param {string} arrow */
  const turner = (step, label, arrow) => {
    const next = months[months.indexOf(month) + step];
    const button = { type: "button", class: "icon-button", onclick: () => next && turnTo(next) };
    const names = { "aria-label": t(label), "aria-disabled": !next, "data-key": label };
    return h("button", { ...button, ...names }, icon(arrow));
  };
  const before = turner(-1, "daily.month_before", "m15 5-7 7 7 7");
  const after = turner(1, "daily.month_after", "m9 5 7 7-7 7");
  return [
    h("div", { class: "month-picker" }, before, picker, after),
    h("table", { class: "month", "aria-label": writeMonth(month) }, monthRows(month, shown, today)),
  ];
}

/** @param {string} month @param {string} shown @param {string} today */
function monthRows(month, shown, today) {
  const week = (/** @type {number} */ from) =>
    Array.from({ length: 7 }, (_, weekday) => dayOf(month, from + weekday));
  const firstSunday = 1 - new Date(`${month}-01`).getUTCDay();
  const rows = [];
  for (let sunday = firstSunday; dayOf(month, sunday).slice(0, 7) <= month; sunday += 7) {
    const days = week(sunday).map((date) => date.startsWith(month) && day(date, shown, today));
    rows.push(
      h(
        "tr",
        null,
        days.map((cell) => h("td", null, cell)),
      ),
    );
  }
  const names = week(firstSunday).map((date) => h("th", { scope: "col" }, writeWeekday(date)));
  return [h("thead", null, h("tr", null, names)), h("tbody", null, rows)];
}

/** @param {string} date @param {string} shown @param {string} today */
function day(date, shown, today) {
  const number = Number(date.slice(8));
  if (date > today) return h("span", { class: "day" }, number);
  const record = dailyRecord(date);
  const label = [
    writeDay(date),
    date === today && t("daily.today"),
    record && starsText(record.stars),
    record?.par && t("daily.par_reached"),
  ];
  return h(
    "a",
    {
      href: dayUrl(date, today),
      class: `day${date === today ? " is-today" : ""}${record?.stars ? " has-stars" : ""}`,
      "aria-label": label.filter(Boolean).join(t("bell.comma")),
      "aria-current": date === shown && "page",
    },
    number,
    record && stars(record.stars),
    record?.par && crown(),
  );
}
