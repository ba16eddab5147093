// What a tournament adds to one of its tables: the clock, word of a CPU's moves, and the way on.

import { Problem } from "../net/api.js";
import { tokenInHistory } from "../table/address.js";
import { button, h } from "../ui/dom.js";
import { announce, showNotice, toast } from "../ui/messages.js";
import { seatName, t } from "../ui/strings.js";
import { awaited, callToTable, sitDown } from "./call.js";
import { goToHall } from "./tokens.js";
import { Tournament, tableInPlay } from "./tournament.js";

/** @import { Table } from "../table/table.js" */
/** @import { View } from "../table/types.js" */

const HURRY_SECONDS = 5;
const RESULT_SECONDS = 20;
const NOTICE_SECONDS = 10;

/** @param {Table} table */
export function addTournamentParts(table) {
  const sawPlay = !table.view.over;
  let known = table.view;
  if (known.tournament?.clock) showClock(table, known.tournament.clock);

  let leaving = false;
  /** @type {(() => void) | null} takes down the notice that the player has been removed */
  let restore = null;
  table.watch((view) => {
    tellOfCpu(known, view);
    const removed = view.held.some((seat) => view.tournament?.removed.includes(seat));
    if (removed) restore ??= showNotice(t("tournament.seat.removed"));
    else if (restore) {
      restore();
      restore = null;
      toast(t("tournament.seat.restored"));
    }
    known = view;
    if (!view.over || !view.held.length || leaving) return;
    leaving = true;
    leadOn(table, sawPlay);
  });
}

/** The clock does not run while the last move's animation plays.
 * @param {Table} table @param {number} seconds for each move */
function showClock(table, seconds) {
  const digits = h("b");
  const look = { class: "move-clock", role: "timer", "aria-label": t("tournament.seat.clock") };
  const element = h("div", look, digits);
  let hurried = false;
  const tick = () => {
    const { seconds_left, starts_in } = table.view.tournament ?? {};
    element.hidden = seconds_left == null;
    if (seconds_left == null) return;
    const passed = Math.max((Date.now() - table.viewAt) / 1000, starts_in ?? 0);
    const left = Math.max(0, seconds_left - passed);
    const running = passed > (starts_in ?? 0);
    const yours = table.view.legal.length > 0;
    const hurry = yours && running && left <= HURRY_SECONDS;
    if (hurry && !hurried) announce(t("tournament.seat.hurry"));
    hurried = hurry;
    element.classList.toggle("yours", yours);
    element.classList.toggle("hurry", hurry);
    element.style.setProperty("--left", String(Math.min(1, left / seconds)));
    // The server rounds both figures, and their difference must not show as a second too many.
    digits.textContent = String(running ? Math.ceil(left - 0.1) : Math.round(left));
  };
  table.watch(tick);
  setInterval(tick, 200);
  document.body.append(element);
}

/** @param {View} before @param {View} view */
function tellOfCpu(before, view) {
  if (!before.tournament || !view.tournament) return;
  const { by_cpu, played_out, removed } = view.tournament;
  const seats = new Set(by_cpu.slice(before.tournament.by_cpu.length).map(([, seat]) => seat));
  if (seats.size && played_out.length === view.seats.length && removed.length < played_out.length) {
    return toast(t("tournament.seat.called"));
  }
  const late = [...seats].filter((n) => !played_out.includes(n) && !view.seats[n].stand_in);
  // One note shows at a time, and the player's own move matters most.
  if (late.some((seat) => view.held.includes(seat))) toast(t("error.timed_out"));
  else if (late.length) toast(t("tournament.seat.theirs", { name: seatName(view, late[0]) }));
}

/** From a finished game: to the next table when there is one, and back to the hall meanwhile.
 * @param {Table} table @param {boolean} sawPlay false if the player came to look at an old game */
async function leadOn(table, sawPlay) {
  const id = table.view.tournament?.id ?? "";
  const token = tokenInHistory(table.id);
  if (!token) return;
  if (sawPlay) countDown(() => goToHall(id, "player", token));
  const tournament = await Tournament.glance(id, token).catch((problem) => {
    // A table can outlast its tournament, and then has nowhere to lead.
    if (!(problem instanceof Problem)) throw problem;
  });
  if (!tournament) return;
  const call = callToTable(tournament, { unasked: true });
  tournament.follow(
    (view) => {
      if (view.table === table.id) return;
      if (!sawPlay || !tableInPlay(view) || !awaited(view)) return call(view);
      tournament.close();
      sitDown(tournament);
    },
    () => goToHall(id, "player", token),
  );
}

/** @param {() => void} leave */
function countDown(leave) {
  const counting = new AbortController();
  const stay = () => counting.abort();
  // Read out when it appears, and not at every tick.
  const words = h("span", { "aria-live": "off" });
  let left = RESULT_SECONDS;
  const timer = setInterval(() => {
    if (--left <= 0) {
      counting.abort();
      return leave();
    }
    words.textContent = t("tournament.seat.back_in", { n: left });
    if (left !== NOTICE_SECONDS) return;
    const stayHere = button(t("tournament.seat.stay"), stay, "small");
    const remove = showNotice([words, stayHere], { look: "way-back", onClose: stay });
    counting.signal.addEventListener("abort", remove);
    announce(words.textContent);
  }, 1000);
  counting.signal.addEventListener("abort", () => clearInterval(timer));
}
