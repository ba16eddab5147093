// The pages of the logbook, drawn from the entries.

import { h } from "../shared/dom.js";
import { margin } from "../shared/ledger.js";
import { page, url } from "../shared/page.js";
import { dailyRecords, streak } from "../shared/records.js";
import { t } from "../shared/strings.js";
import { medal, stars } from "./art.js";

/** @typedef {import("../shared/ledger.js").Entry} Entry */

const OPPONENTS = /** @type {const} */ (["easy", "normal", "hard", "friend"]);
const OUTCOMES = /** @type {const} */ (["win", "draw", "loss"]);
const DAY_MS = 86_400_000;
const FIRST_DAY = "2026-01-01";

const number = new Intl.NumberFormat(page.lang).format;
const signed = new Intl.NumberFormat(page.lang, { signDisplay: "exceptZero" }).format;
const dayName = new Intl.DateTimeFormat(page.lang, {
  month: "short",
  day: "numeric",
  timeZone: "UTC",
});

/** Wins, draws, losses and the best margin against each opponent. @param {Entry[]} entries of one game */
export function standings(entries) {
  return OPPONENTS.map((against) => {
    const games = entries.filter((entry) => entry.against === against && entry.outcome);
    const [wins, draws, losses] = OUTCOMES.map((kind) =>
      games.filter(({ outcome }) => outcome === kind),
    );
    const best = wins.reduce((most, entry) => Math.max(most, margin(entry)), -Infinity);
    const counts = [wins.length, draws.length, losses.length];
    return h(
      "li",
      { class: "standing", "data-against": against },
      medal(against, wins.length > 0),
      h(
        "div",
        null,
        h("h3", null, t(`records.against.${against}`)),
        wins.length > 0 &&
          h("span", { class: "best" }, t("records.best", { margin: signed(best) })),
        h(
          "div",
          { class: "rope", "aria-hidden": true },
          counts.map(
            (n, at) => n > 0 && h("i", { class: OUTCOMES[at], style: { "flex-grow": n } }),
          ),
        ),
        h(
          "p",
          { class: "tally" },
          games.length
            ? counts.map((n, at) => [
                h("span", { class: OUTCOMES[at] }, t(`records.${OUTCOMES[at]}`, { n })),
                " ",
              ])
            : t("records.unplayed"),
        ),
      ),
    );
  });
}

/** @param {string} today */
export function dailyFigures(today) {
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
export function fortnight(today) {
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

/** One line of the log. @param {Entry} entry a finished game */
export function logLine({ game, at, against, outcome, scores, seat, review, daily }) {
  const own = scores?.[seat] ?? 0;
  const others = scores?.filter((_, other) => other !== seat) ?? [];
  const when = new Date(at).toLocaleString(page.lang, { dateStyle: "medium", timeStyle: "short" });
  const whom = daily ? dayName.format(new Date(daily.date)) : t(`records.against.${against}`);
  const query = new URLSearchParams({ ...review, side: String(seat) });
  return h(
    "li",
    { class: "line" },
    h("span", { class: `stamp ${outcome ?? "draw"}` }, t(`records.stamp.${outcome ?? "shared"}`)),
    h(
      "div",
      null,
      h(
        "span",
        null,
        h("b", null, t("records.score", { own, other: Math.max(...others) })),
        " ",
        h("span", { class: "whom" }, whom),
      ),
      h("span", null, t(`common.game.${daily ? "daily" : game}`)),
      h("time", { datetime: new Date(at).toISOString() }, when),
    ),
    daily &&
      h(
        "span",
        { role: "img", "aria-label": t("records.stars", { n: daily.stars }) },
        stars(daily.stars),
      ),
    review &&
      h("a", { class: "button small", href: url(`/${game}/review?${query}`) }, t("records.review")),
  );
}
