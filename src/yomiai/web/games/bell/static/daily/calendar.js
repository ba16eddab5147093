// Every day since the first, a month at a time, each with its stars.

import { h, icon, t } from "#kit";
import { crown, dateWriter, dayUrl, stars, starsText } from "./marks.js";
import { dailyRecord, streak } from "./records.js";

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
 * @param {string} shown the day whose puzzle is open
 * @param {string} first @param {string} today
 */
export function calendar(shown, first, today) {
  const months = [];
  for (let month = first.slice(0, 7); month <= today; month = dayOf(month, 32).slice(0, 7)) {
    months.push(
      h("option", { value: month, selected: shown.startsWith(month) }, writeMonth(month)),
    );
  }
  const sheet = h("table", { class: "month" });
  const picker = h("select", { "aria-label": t("daily.month"), onchange: () => turn(0) }, months);
  /** @param {number} step @param {string} label @param {string} arrow */
  const turner = (step, label, arrow) =>
    h(
      "button",
      { type: "button", class: "icon-button", "aria-label": t(label), onclick: () => turn(step) },
      icon(arrow),
    );
  const before = turner(-1, "daily.month_before", "m15 5-7 7 7 7");
  const after = turner(1, "daily.month_after", "m9 5 7 7-7 7");

  /** @param {number} step */
  function turn(step) {
    const last = months.length - 1;
    const at = Math.max(0, Math.min(picker.selectedIndex + step, last));
    picker.selectedIndex = at;
    before.setAttribute("aria-disabled", String(at === 0));
    after.setAttribute("aria-disabled", String(at === last));
    sheet.setAttribute("aria-label", writeMonth(picker.value));
    sheet.replaceChildren(...monthRows(picker.value, shown, today));
  }

  turn(0);
  return h(
    "div",
    null,
    h("h2", null, t("daily.calendar")),
    h("p", { class: "muted" }, t("daily.streaks", streak(today))),
    h("div", { class: "month-picker" }, before, picker, after),
    sheet,
  );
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
