// What a tournament adds to one of its tables: the clock, word of a CPU's moves, and the way on.

import { loadStrings, Problem } from "../shared/api.js";
import { announce, h, toast } from "../shared/dom.js";
import { seatName, t } from "../shared/strings.js";
import { goToTable, tokenInHistory } from "../shared/table/address.js";
import { keep } from "../shared/unfinished.js";
import { goToHall } from "./kept.js";
import { ownTable, Tournament } from "./tournament.js";

/** @import { Table } from "../shared/table.js" */
/** @import { View } from "../shared/view.js" */

const HURRY_SECONDS = 5;
const RESULT_SECONDS = 20;
const NOTICE_SECONDS = 10;

/** @param {Table} table */
export async function attend(table) {
  const styles = new URL("at-table.css", import.meta.url).href;
  const sawPlay = !table.view.over;
  const clock = new Clock();
  // Before the strings, since the time left counts from when the view came.
  table.watch((view) => clock.set(view));
  document.head.append(h("link", { rel: "stylesheet", href: styles }));
  await loadStrings("tournament.seat");
  clock.show();

  let known = table.view;
  let leaving = false;
  table.watch((view) => {
    tellOfCpu(known, view);
    known = view;
    if (!view.over || !view.held.length || leaving) return;
    leaving = true;
    leadOn(table, sawPlay);
  });
}

class Clock {
  #digits = h("b");
  #element = h("div", { class: "move-clock", role: "timer", hidden: true }, this.#digits);
  /** @type {View | null} */ #view = null;
  #endsAt = 0;

  /** @param {View} view */
  set(view) {
    if (view === this.#view) return;
    this.#view = view;
    this.#endsAt = Date.now() + 1000 * (view.tournament?.seconds_left ?? 0);
  }

  show() {
    if (!this.#view?.tournament?.clock) return;
    this.#element.setAttribute("aria-label", t("tournament.seat.clock"));
    document.body.append(this.#element);
    setInterval(() => this.#tick(), 200);
  }

  #tick() {
    const { clock, seconds_left } = this.#view?.tournament ?? {};
    this.#element.hidden = seconds_left == null;
    if (this.#element.hidden || !clock) return;
    const left = Math.max(0, this.#endsAt - Date.now()) / 1000;
    const yours = Boolean(this.#view?.legal.length);
    const hurry = yours && left <= HURRY_SECONDS;
    if (hurry && !this.#element.classList.contains("hurry")) announce(t("tournament.seat.hurry"));
    this.#element.classList.toggle("yours", yours);
    this.#element.classList.toggle("hurry", hurry);
    this.#element.style.setProperty("--left", String(Math.min(1, left / clock)));
    this.#digits.textContent = String(Math.ceil(left));
  }
}

/** @param {View} before @param {View} view */
function tellOfCpu(before, view) {
  if (!before.tournament || !view.tournament) return;
  const { by_cpu, played_out } = view.tournament;
  const seats = new Set(by_cpu.slice(before.tournament.by_cpu.length).map(([, seat]) => seat));
  if (seats.size && played_out.length === view.seats.length) {
    return toast(t("tournament.seat.called"));
  }
  for (const seat of seats) {
    if (played_out.includes(seat) || view.seats[seat].stand_in) continue;
    const whose = view.held.includes(seat) ? "yours" : "theirs";
    toast(t(`tournament.seat.${whose}`, { name: seatName(view, seat) }));
  }
}

/** From a finished game: to the next table when there is one, and back to the hall meanwhile.
 * @param {Table} table @param {boolean} sawPlay false if the player came to look at an old game */
async function leadOn(table, sawPlay) {
  const id = table.view.tournament?.id ?? "";
  const token = tokenInHistory(table.id);
  if (!token) return;
  if (sawPlay) countDown(() => goToHall(id, "player", token));
  const tournament = await Tournament.open(id, [token]).catch((problem) => {
    // A table can outlast its tournament, and then has nowhere to lead.
    if (!(problem instanceof Problem)) throw problem;
  });
  const stayFor = sawPlay ? table.id : tournament?.view.table;
  tournament?.follow(
    (view) => {
      if (!view.table || view.table === stayFor || ownTable(view)?.over) return;
      tournament.close();
      keep(view.table, token);
      goToTable(view.table, token);
    },
    () => goToHall(id, "player", token),
  );
}

/** @param {() => void} leave */
function countDown(leave) {
  const words = h("span");
  const stay = () => {
    clearInterval(timer);
    bar.remove();
  };
  const go = () => {
    stay();
    leave();
  };
  /** @param {string} label @param {() => void} onclick */
  const button = (label, onclick) => h("button", { class: "button small", onclick }, label);
  const bar = h("div", { class: "way-back" }, words, button(t("tournament.seat.stay"), stay));
  let left = RESULT_SECONDS;
  const timer = setInterval(() => {
    if (--left <= 0) return go();
    words.textContent = t("tournament.seat.back_in", { n: left });
    if (left !== NOTICE_SECONDS) return;
    document.body.append(bar);
    announce(words.textContent);
  }, 1000);
}
