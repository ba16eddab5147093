// The end of a game: who won, and what to do next.

import {
  absolute,
  adviseOnKeeping,
  errorText,
  h,
  rematchPanel,
  sharePanel,
  sheet,
  t,
  toast,
  url,
} from "#kit";
import { newGame } from "../new-game.js";
import { flag } from "../pieces/art.js";
import { pointsOf } from "../pieces/manifest.js";
import { rankAfter, rankLine } from "../rank/after-game.js";
import "../summary.js";

/** @import { Table } from "#site/table/table.js" */
/** @import { BellView } from "../types.js" */

/** @param {BellView} view @param {string[]} names */
export function headline({ winner, held, tournament }, names) {
  if (winner === null)
    return t(tournament?.absent.length ? "friends.no_winner" : "bell.result.draw");
  if (held.length !== 1) return t("bell.result.wins", { name: names[winner] });
  return t(held[0] === winner ? "bell.result.won" : "bell.result.lost");
}

/** What is due once, when a game has just gone into the records.
 * @param {BellView} view @param {HTMLElement} place which holds the result */
export function afterRecording(view, place) {
  adviseOnKeeping(place);
  if (!view.daily) rankAfter(view.id, place);
}

/** @param {BellView} view @returns {string | undefined} the level of the CPU played against */
const levelOf = ({ seats }) => seats.find(({ kind }) => kind === "cpu")?.level ?? undefined;

/** @param {BellView} view */
function cargoPath(view) {
  const level = levelOf(view);
  return `/bell?${new URLSearchParams({ cargo: view.cargo, ...(level && { level }) })}`;
}

/** @param {BellView} view */
function challenge(view) {
  const { held, scores, practice } = view;
  const level = levelOf(view);
  const text =
    level && held.length === 1 && !practice
      ? t("bell.challenge.score", {
          level: t(`common.level.${level}`),
          own: scores[held[0]],
          other: scores[1 - held[0]],
        })
      : t("bell.challenge.text");
  const panel = sharePanel({ text, url: absolute(cargoPath(view)) });
  sheet({ title: t("bell.result.challenge"), body: [h("p", {}, t("bell.challenge.how")), panel] });
}

/** @param {BellView} view @param {(table: Table) => void} play */
function playAgain(view, play) {
  const seats = view.seats.map(({ kind, level }) => (kind === "cpu" ? `cpu:${level}` : "you"));
  const names = view.seats.map(({ kind, name }) => (kind === "cpu" ? null : name));
  let asked = false;
  /** @param {string} key @param {string} look @param {object} options */
  const button = (key, look, options) => {
    const onclick = async () => {
      if (asked) return;
      asked = true;
      try {
        play(await newGame({ seats, names, options }));
      } catch (error) {
        asked = false;
        toast(errorText(error));
      }
    };
    return h(
      "button",
      { type: "button", class: `button ${look}`, onclick },
      t(`bell.result.${key}`),
    );
  };
  return [button("new", "primary", {}), button("same", "", { cargo: view.cargo })];
}

/**
 * @param {Table} table
 * @param {BellView} view
 * @param {string[]} names
 * @param {(table: Table) => void} play puts another table on the screen
 * @param {Node | null} [afterword] what the opponent has to say
 */
export function resultCard(table, view, names, play, afterword) {
  const { record, readings, held, scores, online, tournament } = view;
  const query = new URLSearchParams({ record, readings, side: `${held[0] ?? 0}` });
  const won = view.winner !== null && !(held.length === 1 && held[0] !== view.winner);
  const left = pointsOf(view.pile.map((place) => view.manifest[place]));
  const tally = names.map((name, side) =>
    h(
      "div",
      { class: view.winner === side && "is-winner" },
      h("b", {}, scores[side]),
      h("span", {}, flag(side), name),
    ),
  );
  const watching = h(
    "a",
    { class: "button primary whole", href: url(cargoPath(view)) },
    t("bell.result.try"),
  );
  const rematch = online && rematchPanel(table);
  return h(
    "div",
    {},
    h("h2", { class: `result-title ${won ? "is-won" : ""}` }, headline(view, names)),
    h("div", { class: "result-tally" }, tally),
    left > 0 &&
      !view.seats.some(({ resigned }) => resigned) &&
      h("p", { class: "muted" }, t("bell.result.left", { points: t("bell.points", { n: left }) })),
    view.practice && h("p", { class: "muted" }, t("bell.result.practice")),
    afterword,
    rematch,
    h(
      "div",
      { class: "result-actions" },
      held.length ? !online && playAgain(view, play) : !tournament && watching,
      !view.daily && [
        h(
          "a",
          { class: `button sea ${tournament ? "whole" : ""}`, href: url(`/bell/review?${query}`) },
          t("bell.result.review"),
        ),
        !tournament &&
          h(
            "button",
            { type: "button", class: "button", onclick: () => challenge(view) },
            t("bell.result.challenge"),
          ),
      ],
    ),
    !tournament &&
      h(
        "div",
        { class: "result-foot" },
        held.length === 1 && !view.practice && rankLine(),
        h("a", { class: "button quiet small", href: url("/bell") }, t("bell.result.other")),
      ),
  );
}
