// Today's stars and the streak, on the home page's card.

import { serverNow } from "../../../shared/api.js";
import { onRecordsChange } from "../../../shared/ledger.js";
import { page } from "../../../shared/page.js";
import { t } from "../../../shared/strings.js";
import { Clock } from "./clock.js";
import { dailyRecord, streak } from "./records.js";
import { timeAt } from "./today.js";

const clock = new Clock(timeAt(serverNow()));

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
onRecordsChange(showToday);
