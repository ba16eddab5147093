// Today's stars and the streak, on the home page's card.

import { serverNow } from "../../../shared/api.js";
import { onRecordsChange } from "../../../shared/ledger.js";
import { t } from "../../../shared/strings.js";
import { dailyRecord, streak } from "./records.js";
import { dayInJapan } from "./today.js";

function showToday() {
  const line = document.getElementById("today-record");
  if (!line) return;
  const today = dayInJapan(serverNow());
  const stars = dailyRecord(today)?.stars;
  const days = streak(today).current;
  const facts = [
    stars && t("site.daily.stars", { n: stars }),
    days && t("site.daily.streak", { n: days }),
  ];
  line.textContent = facts.filter(Boolean).join(" · ");
  line.hidden = !line.textContent;
}

showToday();
onRecordsChange(showToday);
