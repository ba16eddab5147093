// The daily puzzle's part of the records page: its card, and its lines in the log.

import {
  button,
  byId,
  describeGame,
  draw,
  errorText,
  h,
  onRecordsChange,
  page,
  request,
  serverNow,
  svg,
  t,
  toast,
  url,
} from "#kit";
import { STAR } from "#site/logbook/art.js";
import { shareBest } from "../attempt/share.js";
import { Clock } from "../days/clock.js";
import { DAY_MS, timeAt } from "../days/today.js";
import { dailyRecords, streak } from "./records.js";

const FIRST_DAY = "2026-01-01";

const clock = new Clock(timeAt(serverNow()));
const number = new Intl.NumberFormat(page.lang).format;
const dayName = new Intl.DateTimeFormat(page.lang, {
  month: "short",
  day: "numeric",
  timeZone: "UTC",
});

/** Three stars, of which `count` are filled. @param {number} count */
const stars = (count) =>
  svg(
    "svg",
    { class: "stars", viewBox: "-11 -11 64 22", "aria-hidden": true },
    [0, 1, 2].map((n) =>
      svg("path", { d: STAR, class: n < count && "earned", transform: `translate(${21 * n})` }),
    ),
  );

/** @param {string} today */
function dailyFigures(today) {
  const days = [...dailyRecords().values()];
  const { current, longest } = streak(today);
  const figures = {
    current,
    longest,
    stars: days.reduce((sum, day) => sum + day.stars, 0),
    pars: days.filter((day) => day.par).length,
  };
  return Object.entries(figures).map(([name, value]) =>
    h(
      "div",
      { "data-figure": name },
      h("dt", null, t(`records.daily.${name}`)),
      h("dd", null, number(value)),
    ),
  );
}

/** The last fortnight, each day a link to its puzzle. @param {string} today */
function fortnight(today) {
  const dates = Array.from(
    { length: 14 },
    (_, n) => new Date(Date.parse(today) - (13 - n) * DAY_MS),
  );
  return dates.map((date) => {
    const day = date.toISOString().slice(0, 10);
    if (day < FIRST_DAY) return h("li", { "aria-hidden": true });
    const record = dailyRecords().get(day);
    const facts = { day: dayName.format(date), n: record?.stars ?? 0 };
    const link = {
      href: url(`/daily?date=${day}`),
      class: record?.wonOnItsDay && "won",
      "aria-current": day === today ? "date" : null,
      "aria-label": t(record ? "records.daily.day" : "records.daily.day_unplayed", facts),
    };
    return h("li", null, h("a", link, date.getUTCDate(), stars(facts.n)));
  });
}

/** The records keep no captain or grade, so they are fetched. @param {string} date */
async function share(date) {
  try {
    const puzzle = await request("GET", `/api/bell/daily?date=${date}`);
    if (!document.querySelector("dialog[open]")) shareBest(puzzle);
  } catch (error) {
    toast(errorText(error));
  }
}

describeGame("daily", {
  line({ daily, scores }) {
    if (!daily) return {};
    const isBest = scores && dailyRecords().get(daily.date)?.attempt === daily.attempt;
    const earned = { role: "img", "aria-label": t("records.stars", { n: daily.stars }) };
    return {
      whom: dayName.format(new Date(daily.date)),
      extra: h(
        "span",
        { class: "daily-extra" },
        h("span", earned, stars(daily.stars)),
        isBest && button(t("records.daily.share"), () => share(daily.date), "small"),
      ),
    };
  },
});

function show() {
  const { today } = clock;
  draw(byId("figures"), dailyFigures(today));
  draw(byId("fortnight"), fortnight(today));
}

show();
clock.addEventListener("newday", show);
onRecordsChange(show);
