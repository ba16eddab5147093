// Calling a player who is on another page to their table.

import { goTo, tableUrl } from "../table/address.js";
import { storedTable, storeTable } from "../table/unfinished.js";
import { button, h } from "../ui/dom.js";
import { showNotice } from "../ui/messages.js";
import { sheet } from "../ui/sheet.js";
import { tone } from "../ui/sound.js";
import { t } from "../ui/strings.js";
import { holdTaps } from "../ui/taps.js";
import { ownTable, tableInPlay } from "./tournament.js";

/** @import { Tournament } from "./tournament.js" */
/** @import { TournamentView } from "./views.generated.js" */

/** Well within the extra time that a first move has. */
const CALL_SECONDS = 4;

/** @param {Tournament} tournament @param {AbortSignal} [signal] calls it off */
export async function sitDown({ view: { table: id }, token }, signal) {
  if (!id || !token) return;
  // Noted here, so that Back leads to an offer and not straight to the table again.
  history.replaceState({ ...history.state, visited: id }, "");
  storeTable(id, token);
  await goTo(tableUrl(id), { id, token }, signal);
}

/** Whether the player has yet to see their table, and is there to be taken to it.
 * @param {TournamentView} view */
export const awaited = ({ table, you }) =>
  history.state?.visited !== table && !storedTable(`${table}`)?.seats && you?.status !== "away";

/**
 * @param {Tournament} tournament
 * @param {{unasked: boolean}} how whether to go to a new table without waiting for a tap
 * @returns {(view: TournamentView) => void} to be given each view
 */
export function callToTable(tournament, { unasked }) {
  /** @type {string | null} */
  let called = null;
  let call = new AbortController();
  return (view) => {
    const table = tableInPlay(view);
    if (table === called) return;
    called = table;
    call.abort();
    call = new AbortController();
    if (!table) return;
    const { signal } = call;
    const go = () => sitDown(tournament, signal);
    const label = t("tournament.seat.go", { number: ownTable(view)?.number ?? 0 });
    const offer = () => {
      if (signal.aborted) return;
      const words = h("p", null, t("tournament.seat.playing", { round: view.round }));
      const way = button(label, go, "small primary");
      signal.addEventListener("abort", showNotice([words, way], { look: "way-back" }));
      holdTaps(way);
    };
    if (!unasked || !awaited(view)) return offer();
    const dialog = countDown(view.round, label, go, offer);
    signal.addEventListener("abort", () => dialog.close());
  };
}

/** @param {number} round @param {string} label @param {() => void} go @param {() => void} onStay */
function countDown(round, label, go, onStay) {
  let left = CALL_SECONDS;
  const words = h("p", null, t("tournament.seat.going_in", { n: left }));
  const timer = setInterval(() => {
    if (document.hidden) return;
    if (--left > 0) words.textContent = t("tournament.seat.going_in", { n: left });
    else leave();
  }, 1000);
  const leave = () => {
    dialog.close("go");
    go();
  };
  const buttons = h(
    "div",
    { class: "buttons" },
    button(t("tournament.seat.stay"), () => dialog.close()),
    button(label, leave, "primary"),
  );
  const title = t("tournament.seat.begun", { round });
  const onClose = () => {
    clearInterval(timer);
    if (dialog.returnValue !== "go") onStay();
  };
  const dialog = sheet({ title, body: [words, buttons], onClose });
  holdTaps(dialog);
  tone({ frequency: 660, to: 990 });
  return dialog;
}
