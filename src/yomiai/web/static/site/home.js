// What the front page adds to its HTML: unfinished games, and today's stars.

import { h, icon } from "../shared/dom.js";
import { page } from "../shared/page.js";
import { dailyRecord, streak } from "../shared/records.js";
import { seatName } from "../shared/seats.js";
import { t } from "../shared/strings.js";
import { dismiss, unfinished } from "../shared/unfinished.js";

/** @import { Unfinished } from "../shared/unfinished.js" */

const MOST_OFFERED = 3;

/** @param {Unfinished} table */
function standing(table) {
  const { game, started, seats, scores, turn, held } = table;
  if (!started) return t("site.unfinished.waiting");
  if (game !== "bell") return t("site.unfinished.players", { n: seats.length });
  const [own, other] = [held[0], 1 - held[0]];
  const score = { own: scores[own], other: scores[other], name: seatName(table, other) };
  return `${t("site.unfinished.dive", { n: turn + 1 })} · ${t("site.unfinished.against", score)}`;
}

/** @param {Unfinished} table */
function ticket(table) {
  const game = t(`common.game.${table.daily ? "daily" : table.game}`);
  const remove = () => {
    dismiss(table.id);
    showUnfinished();
    document.querySelector("main")?.focus();
  };
  return h(
    "li",
    null,
    h(
      "a",
      { href: table.url },
      h("span", null, h("strong", null, game), " ", standing(table)),
      h("span", { class: "button small sea" }, t("site.unfinished.resume")),
    ),
    h(
      "button",
      {
        type: "button",
        class: "icon-button",
        "aria-label": t("site.unfinished.dismiss", { game }),
        onclick: remove,
      },
      icon("M7 7l10 10M17 7 7 17"),
    ),
  );
}

function showUnfinished() {
  const tickets = unfinished().slice(0, MOST_OFFERED).map(ticket);
  const list = h("ul", { class: "tickets", "aria-label": t("site.unfinished.title") }, tickets);
  document.getElementById("unfinished")?.replaceChildren(tickets.length ? list : "");
}

function showToday() {
  const line = document.getElementById("today-record");
  if (!line) return;
  const stars = dailyRecord(page.today)?.stars;
  const days = streak(page.today).current;
  const facts = [
    stars && t("site.daily.stars", { n: stars }),
    days && t("site.daily.streak", { n: days }),
  ];
  line.textContent = facts.filter(Boolean).join(" · ");
  line.hidden = !line.textContent;
}

function showRecords() {
  showUnfinished();
  showToday();
}

showRecords();
// The Back button can bring this page back as it was before a game.
addEventListener("pageshow", (event) => event.persisted && showRecords());
