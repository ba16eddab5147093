// Calling a player who is on another page to their table.

import { goToTable } from "../table/address.js";
import { keep, keptTable } from "../table/unfinished.js";
import { h } from "../ui/dom.js";
import { announce } from "../ui/messages.js";
import { sheet } from "../ui/sheet.js";
import { tone } from "../ui/sound.js";
import { t } from "../ui/strings.js";
import { holdTaps } from "../ui/taps.js";
import { ownTable } from "./tournament.js";

/** @import { Tournament } from "./tournament.js" */
/** @import { TournamentView } from "./views.generated.js" */

/** Well within the extra time that a first move has. */
const CALL_SECONDS = 4;

/** The player's table, while its game is being played. @param {TournamentView} view */
export const tableInPlay = (view) => (ownTable(view)?.over === false ? view.table : null);

/** @param {Tournament} tournament */
export function sitDown(tournament) {
  const { view, token } = tournament;
  if (!view.table || !token) return;
  // Noted here, so that Back leads to an offer and not straight to the table again.
  history.replaceState({ ...history.state, visited: view.table }, "");
  keep(view.table, token);
  goToTable(view.table, token);
}

/** Whether the player has yet to see their table, and is there to be taken to it.
 * @param {TournamentView} view */
export const awaited = ({ table, you }) =>
  history.state?.visited !== table && you?.status !== "away";

/**
 * @param {Tournament} tournament
 * @param {{unasked: boolean}} how whether to go to a new table without waiting for a tap
 * @returns {(view: TournamentView) => void} to be given each view
 */
export function callToTable(tournament, { unasked }) {
  const go = () => sitDown(tournament);
  /** @type {string | null} */
  let called = null;
  let withdraw = () => {};
  return (view) => {
    const table = tableInPlay(view);
    if (table === called) return;
    called = table;
    withdraw();
    if (!table) return;
    const label = t("tournament.seat.go", { number: ownTable(view)?.number ?? 0 });
    const words = t("tournament.seat.playing", { round: view.round });
    const button = h("button", { class: "button small primary", onclick: go }, label);
    const bar = h("div", { class: "way-back" }, h("span", null, words), button);
    const showBar = () => {
      document.body.append(bar);
      holdTaps(bar);
      announce(words);
    };
    const fresh = unasked && awaited(view) && !keptTable(table)?.seats;
    const notice = fresh ? countDown(view.round, label, go) : null;
    if (notice) notice.addEventListener("close", () => called === table && showBar());
    else showBar();
    withdraw = () => {
      notice?.close();
      bar.remove();
    };
  };
}

/** @param {number} round @param {string} label @param {() => void} go */
function countDown(round, label, go) {
  let left = CALL_SECONDS;
  const words = h("p", null, t("tournament.seat.going_in", { n: left }));
  const timer = setInterval(() => {
    if (document.hidden) return;
    if (--left > 0) words.textContent = t("tournament.seat.going_in", { n: left });
    else leave();
  }, 1000);
  const leave = () => {
    dialog.close();
    go();
  };
  const buttons = h(
    "div",
    { class: "buttons" },
    h("button", { class: "button", onclick: () => dialog.close() }, t("tournament.seat.stay")),
    h("button", { class: "button primary", onclick: leave }, label),
  );
  const title = t("tournament.seat.begun", { round });
  const dialog = sheet({ title, body: [words, buttons], onClose: () => clearInterval(timer) });
  holdTaps(dialog);
  tone({ frequency: 660, to: 990 });
  return dialog;
}
