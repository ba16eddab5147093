// The pages of the logbook, drawn from the entries.

import { about, h, kindOf, levels, margin, named, page, t } from "#kit";
import { medal } from "./art.js";

/** @import { Entry } from "../records/entry.js" */

const OUTCOMES = /** @type {const} */ (["win", "draw", "loss"]);

const signed = new Intl.NumberFormat(page.lang, { signDisplay: "exceptZero" }).format;

/** @param {string} game @param {string} against @param {boolean} won */
const medalOf = (game, against, won) => about(game).medal?.(against, won) ?? medal(against, won);

/** The page's headline. A game on a shared device is nobody's to win. @param {Entry[]} finished */
export function total(finished) {
  /** @param {(entry: Entry) => unknown} test */
  const count = (test) => finished.filter(test).length;
  const [n, shared] = [count((e) => e.outcome), count((e) => e.against === "shared")];
  const facts = [
    n > 0 && t("records.total", { n, wins: count((e) => e.outcome === "win") }),
    shared > 0 && t("records.total_shared", { n: shared }),
  ];
  const none = t(finished.length ? "records.description" : "records.blank");
  return facts.filter(Boolean).join(" · ") || none;
}

/** What shows of a game while its page is folded: the medals won, and the total.
 * @param {string} game @param {Entry[]} entries the game's own */
export function medalsWon(game, entries) {
  const opponents = [...levels(game), "friend"];
  const games = entries.filter(({ against, outcome }) => outcome && opponents.includes(against));
  const wins = games.filter(({ outcome }) => outcome === "win");
  const beaten = opponents.filter((each) => wins.some(({ against }) => against === each));
  const total = games.length > 0 && t("records.summary", { n: games.length, wins: wins.length });
  return h(
    "span",
    null,
    beaten.map((against) => medalOf(game, against, true)),
    total,
  );
}

/** Wins, draws, losses and the best margin against each opponent.
 * @param {string} game @param {Entry[]} entries the game's own */
export function standings(game, entries) {
  return [...levels(game), "friend"].map((against) => {
    const games = entries.filter((entry) => entry.against === against && entry.outcome);
    const [wins, draws, losses] = OUTCOMES.map((kind) =>
      games.filter(({ outcome }) => outcome === kind),
    );
    const playedOut = wins.filter(({ resignation, forfeit }) => !resignation && !forfeit);
    const best = playedOut.reduce((most, entry) => Math.max(most, margin(entry)), -Infinity);
    const counts = [wins.length, draws.length, losses.length];
    return h(
      "li",
      { class: "standing", "data-against": against },
      medalOf(game, against, wins.length > 0),
      h(
        "div",
        null,
        h("h3", null, t(`records.against.${against}`)),
        playedOut.length > 0 &&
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

/** Null if the best score is shared. @param {Entry} entry */
function topSeat({ scores }) {
  const best = Math.max(...(scores ?? []));
  return scores && scores.indexOf(best) === scores.lastIndexOf(best) ? scores.indexOf(best) : null;
}

/** Older entries have no `winner`, so the scores speak for them. @param {Entry} entry */
function sharedResult(entry) {
  const top = topSeat(entry);
  const numbered = top !== null && t("common.seat.player", { number: top + 1 });
  const name = typeof entry.winner === "string" ? entry.winner : numbered;
  return name ? t("records.won_by", { name: named(name) }) : t("records.tie");
}

/** One line of the log. @param {Entry} entry a finished game */
export function logLine(entry) {
  const { at, against, outcome, scores, seat } = entry;
  const kind = kindOf(entry);
  // On a shared device no seat is the player's own, so the winner's score comes first.
  const first = against === "shared" ? (topSeat(entry) ?? seat) : seat;
  const own = scores?.[first] ?? 0;
  const others = scores?.filter((_, other) => other !== first) ?? [];
  const when = new Date(at).toLocaleString(page.lang, { dateStyle: "medium", timeStyle: "short" });
  const {
    score = t("records.score", { own, other: Math.max(...others) }),
    whom = [t(`records.against.${against}`), against === "shared" && ` · ${sharedResult(entry)}`],
    extra,
  } = about(kind).line?.(entry) ?? {};
  const standIn = Number.isInteger(entry.stand_in);
  const finishedByCpu = standIn && !outcome && against !== "shared";
  const stamp = finishedByCpu ? "common.log.cpu" : `records.stamp.${outcome ?? "shared"}`;
  return h(
    "li",
    { class: "line" },
    h("span", { class: `stamp ${outcome ?? "draw"}` }, t(stamp)),
    h(
      "div",
      null,
      h("span", null, h("b", null, score), " ", h("span", { class: "whom" }, whom)),
      h("span", null, t(`common.game.${kind}`)),
      entry.resignation && h("span", null, t("common.log.resignation")),
      entry.forfeit && !entry.resignation && h("span", null, t("common.log.forfeit")),
      standIn &&
        h(
          "span",
          null,
          t(`common.log.${finishedByCpu ? "finished" : "stand_in"}`, { n: entry.stand_in }),
        ),
      h("time", { datetime: new Date(at).toISOString() }, when),
    ),
    extra,
  );
}
