// The end of a game: who won, and what to do next.

import {
  adviseOnRecords,
  button,
  errorText,
  h,
  linkButton,
  rematchPanel,
  t,
  toast,
  url,
} from "#kit";
import { openSending } from "../challenge/sending.js";
import { newGame } from "../new-game.js";
import { flag } from "../pieces/art.js";
import { pointsOf } from "../pieces/manifest.js";
import { rankAfter, rankLine } from "../rank/after-game.js";
import "../summary.js";

/** @import { Table } from "#site/table/table.js" */
/** @import { BellView } from "../types.js" */

/** @param {BellView} view @param {string[]} names */
export function headline({ winner, held, absent }, names) {
  if (winner === null) return t(absent.length ? "friends.no_winner" : "bell.result.draw");
  if (held.length !== 1) return t("bell.result.wins", { name: names[winner] });
  return t(held[0] === winner ? "bell.result.won" : "bell.result.lost");
}

/** Who won, and by what. @param {BellView} view @param {string[]} names */
export function outcome(view, names) {
  const { winner, held, scores, pile, manifest, seats } = view;
  const won = winner !== null && !(held.length === 1 && held[0] !== winner);
  const left = pointsOf(pile.map((place) => manifest[place]));
  const tally = names.map((name, side) =>
    h(
      "div",
      { class: winner === side && "is-winner" },
      h("b", {}, scores[side]),
      h("span", {}, flag(side), name),
    ),
  );
  return [
    h("h2", { class: `result-title ${won ? "is-won" : ""}` }, headline(view, names)),
    h("div", { class: "result-tally" }, tally),
    left > 0 &&
      !seats.some(({ resigned }) => resigned) &&
      h("p", { class: "muted" }, t("bell.result.left", { points: t("bell.points", { n: left }) })),
  ];
}

/** @param {Pick<BellView, "record" | "readings" | "held">} view @param {string} look */
export function reviewLink({ record, readings, held }, look) {
  const query = new URLSearchParams({ record, readings, side: `${held[0] ?? 0}` });
  return linkButton(t("bell.result.review"), url(`/bell/review?${query}`), look);
}

/** What is due once, when a game has just gone into the records.
 * @param {BellView} view @param {HTMLElement} place which holds the result */
export function afterRecording(view, place) {
  adviseOnRecords(place);
  if (!view.daily && !view.challenge) rankAfter(view.id, place);
}

/** @param {BellView} view @returns {string | undefined} the level of the CPU played against */
const levelOf = ({ seats }) => seats.find(({ kind }) => kind === "cpu")?.level ?? undefined;

/** @param {BellView} view */
function cargoPath(view) {
  const level = levelOf(view);
  return `/bell?${new URLSearchParams({ cargo: view.cargo, ...(level && { level }) })}`;
}

/** Offer the line just played, if it was one person's own from first to last.
 * @param {BellView} view */
function challenge({ cargo, held, seats, dives, manifest }) {
  const own = held.length === 1 && !seats[held[0]].cpu_moves && dives.length === manifest.length;
  openSending({ cargo, line: own ? dives.map(({ plays }) => plays[held[0]]) : undefined });
}

/** @param {BellView} view @param {(table: Table) => void} play */
function playAgain(view, play) {
  const seats = view.seats.map(({ kind, level }) => (kind === "cpu" ? `cpu:${level}` : "you"));
  const names = view.seats.map(({ kind, name }) => (kind === "cpu" ? null : name));
  let asked = false;
  /** @param {object} options */
  async function start(options) {
    if (asked) return;
    asked = true;
    try {
      play(await newGame({ seats, names, options }));
    } catch (error) {
      asked = false;
      toast(errorText(error));
    }
  }
  return [
    button(t("bell.result.new"), () => start({}), "primary"),
    button(t("bell.result.same"), () => start({ cargo: view.cargo })),
  ];
}

/**
 * @param {Table} table
 * @param {BellView} view
 * @param {string[]} names
 * @param {(table: Table) => void} play puts another table on the screen
 * @param {Node | null} [afterword] what the opponent has to say
 */
export function resultCard(table, view, names, play, afterword) {
  const { held, online, tournament } = view;
  const watching = linkButton(t("bell.result.try"), url(cargoPath(view)), "primary whole");
  const rematch = online && rematchPanel(table);
  return h(
    "div",
    {},
    outcome(view, names),
    view.practice && h("p", { class: "muted" }, t("bell.result.practice")),
    afterword,
    rematch,
    h(
      "div",
      { class: "result-actions" },
      held.length ? !online && playAgain(view, play) : !tournament && watching,
      !view.daily && [
        reviewLink(view, `sea ${tournament ? "whole" : ""}`),
        !tournament && button(t("bell.result.challenge"), () => challenge(view)),
      ],
    ),
    !tournament &&
      h(
        "div",
        { class: "result-foot" },
        held.length === 1 && !view.practice && rankLine(),
        linkButton(t("bell.result.other"), url("/bell"), "quiet small"),
      ),
  );
}
