// The daily puzzle on the home page: today's stars, the streak, and the day of each ticket.

import { describeGame, onRecordsChange, page, serverNow, t } from "#kit";
import { showUnfinished } from "#site/home/tickets.js";
import { Clock } from "../days/clock.js";
import { timeAt } from "../days/today.js";
import { dateWriter } from "../marks.js";
import { dailyRecord, streak } from "./records.js";

const clock = new Clock(timeAt(serverNow()));

const writeDay = dateWriter({ month: "long", day: "numeric" });

describeGame("daily", {
  title: ({ daily }) =>
    daily === clock.today ? t("common.game.daily") : t("site.daily.of", { date: writeDay(daily) }),
});

function showToday() {
  const line = document.getElementById("today-record");
  if (!line) return;
  const { today } = clock;
  const stars = dailyRecord(today)?.stars;
  const days = streak(today).current;
  const facts = [
    stars && t("site.daily.stars", { n: stars }),
    days && t("site.daily.streak", { n: days }),
  ];
  line.textContent = facts.filter(Boolean).join(" · ");
  line.hidden = !line.textContent;
}

function showDate() {
  const time = document.querySelector(".today-date time");
  if (!(time instanceof HTMLTimeElement) || time.dateTime === clock.today) return;
  time.dateTime = clock.today;
  time.textContent = new Date(clock.today).toLocaleDateString(page.lang, {
    month: "short",
    day: "numeric",
    weekday: "short",
    timeZone: "UTC",
  });
}

showDate();
showToday();
clock.addEventListener("newday", showDate);
clock.addEventListener("newday", showToday);
clock.addEventListener("newday", showUnfinished);
onRecordsChange(showToday);
