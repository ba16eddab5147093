// Today's date and the countdown. Both come from the server; the device only measures time passing.

import { h, request, t, url } from "#kit";

/** @typedef {Pick<import("../types.js").Puzzle, "today" | "now" | "next_at">} Time */

const DRIFT_MS = 2000;
const ASK_AGAIN_MS = 2000;

/** Sends `tick` every second, and `newday` when `today` changes. */
export class Clock extends EventTarget {
  #nextAt = 0;
  #offset = 0;
  #askedAt = -Infinity;
  #asking = false;
  #doubted = false;

  /** @param {Time} told just received, as with any day's puzzle */
  constructor(told) {
    super();
    /** The date in Japan. */
    this.today = told.today;
    this.#set(told);
    const wake = () => document.hidden || this.#ask();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("pageshow", ({ persisted }) => persisted && wake());
    // The Back button can bring a page from the cache, with the time at which it was sent.
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    if (visit?.type === "back_forward") this.#ask();
    this.#tick();
  }

  get secondsLeft() {
    return Math.max(0, Math.ceil((this.#nextAt - performance.now()) / 1000));
  }

  /** @param {Time} told */
  #set({ today, now, next_at }) {
    this.#nextAt = performance.now() + Date.parse(next_at) - Date.parse(now);
    this.#offset = Date.now() - performance.now();
    this.#doubted = false;
    if (today === this.today) return;
    this.today = today;
    this.dispatchEvent(new Event("newday"));
  }

  #tick() {
    // The steady clock stops while a device sleeps, and the wall clock can be reset. When they
    // disagree, the time has to come from the server again.
    this.#doubted ||= Math.abs(Date.now() - performance.now() - this.#offset) > DRIFT_MS;
    const due = this.#doubted || !this.secondsLeft;
    if (due && performance.now() - this.#askedAt > ASK_AGAIN_MS) this.#ask();
    this.dispatchEvent(new Event("tick"));
    const toNextSecond = (this.#nextAt - performance.now()) % 1000;
    setTimeout(() => this.#tick(), toNextSecond > 0 ? toNextSecond + 10 : 1000);
  }

  async #ask() {
    if (this.#asking) return;
    this.#asking = true;
    // If the server refuses, the countdown runs on, and a later tick asks again.
    const told = await request("GET", "/api/bell/daily").catch(() => null);
    this.#asking = false;
    this.#askedAt = performance.now();
    if (told) this.#set(told);
    else this.#doubted = true;
  }
}

/**
 * The time to the next puzzle, under a link to today's if that is newer than `day`.
 * @param {Clock} clock @param {string} day
 * @param {boolean} wasToday whether the player came to `day` while it was today, so that a newer one is news
 */
export function countdown(clock, day, wasToday) {
  const digits = h("b", { role: "timer" });
  const line = h("p", { class: "countdown" }, t("daily.next"), " ", digits);
  const show = () => {
    const left = clock.secondsLeft;
    digits.textContent = [left / 3600, (left / 60) % 60, left % 60]
      .map((part) => String(Math.floor(part)).padStart(2, "0"))
      .join(":");
  };
  show();
  clock.addEventListener("tick", show);
  const news = h("div", { role: "status" });
  const tell = () => {
    const link = h("a", { href: url("/daily") }, t("daily.to_today"));
    news.replaceChildren(h("p", { class: "notice" }, wasToday && `${t("daily.next_out")} `, link));
  };
  if (day < clock.today) tell();
  clock.addEventListener("newday", tell);
  return h("div", null, news, line);
}
