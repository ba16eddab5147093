// A tap meant for one screen must not act on the next.

import { keyOf } from "./keys.js";

const CONTROL = "a, button, label, input, select, summary, [role=button], [role=radio], dialog";
// People tap twice within about 300 ms, and notice a change within about 700.
const SECOND_TAP_MS = 600;
const LATE_TAP_MS = 800;
// Taps closer together than this are one burst. A tap that is meant comes after a longer look.
const BURST_MS = 350;
const SAME_SPOT_PX = 10;
// Someone who hurries a scene along keeps a beat on one spot, and has stopped once they miss one.
const SLOWEST_BEAT_MS = 1200;
const MISSED_BEAT = 1.5;
const THUMB_PX = 40;

/** @type {Map<Element, {until: number, timer: number}>} */
const held = new Map();

/** The last tap that took effect, or the last of those that have kept up a beat since.
 * @type {{x: number, y: number, at: number, beat: number} | null} */
let drumming = null;

/** @param {number} x @param {number} y @param {boolean} ignored */
function noteBeat(x, y, ignored) {
  const [last, at] = [drumming, performance.now()];
  const near = last && Math.hypot(x - last.x, y - last.y) < THUMB_PX;
  const beat = near && at - last.at < SLOWEST_BEAT_MS ? at - last.at : 0;
  drumming = beat || !ignored ? { x, y, at, beat } : null;
}

const untilBeatIsMissed = () =>
  drumming ? drumming.at + MISSED_BEAT * drumming.beat - performance.now() : 0;

/**
 * Ignore taps on `element` for a moment, and for as long as they keep up a beat. Call it for
 * controls that appear by themselves where someone may be about to tap, as when an animation ends.
 * The element gets a `released` event when it takes taps again.
 * @param {Element} element
 */
export function holdTaps(element, ms = LATE_TAP_MS) {
  hold(element, Math.max(ms, untilBeatIsMissed()));
  element.setAttribute("data-held", "keys");
}

/** @param {Element} element @param {number} ms */
function hold(element, ms) {
  const until = performance.now() + ms;
  const earlier = held.get(element);
  if (earlier && earlier.until > until) return;
  clearTimeout(earlier?.timer);
  element.toggleAttribute("data-held", true);
  const release = () => {
    held.delete(element);
    element.removeAttribute("data-held");
    element.dispatchEvent(new Event("released"));
  };
  held.set(element, { until, timer: setTimeout(release, ms) });
}

/** Whether a key that stands for a tap on `element` must wait too. @param {Element} element */
export const isHeld = (element) => element.closest("[data-held=keys]") !== null;

/** @param {Element} element @param {number} x @param {number} y */
function covers(element, x, y) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return x >= left && x <= right && y >= top && y <= bottom;
}

/** @type {{x: number, y: number, control: Element | null, until: number} | null} */
let lastTap = null;

/** Hold any other control that comes under the finger before a second tap could land. */
function watchFinger() {
  const left = (lastTap?.until ?? 0) - performance.now();
  if (!lastTap || left <= 0) return false;
  const now = document.elementFromPoint(lastTap.x, lastTap.y)?.closest(CONTROL);
  // Only a sheet's backdrop is a control.
  const inSheet = now?.matches("dialog") && covers(now, lastTap.x, lastTap.y);
  if (now && now !== lastTap.control && !inSheet && !held.has(now)) hold(now, left);
  return true;
}

const eachFrame = () => watchFinger() && requestAnimationFrame(eachFrame);

addEventListener(
  "click",
  (event) => {
    // A key or a screen reader makes a click with no count, and a label repeats its own.
    const { target, clientX: x, clientY: y } = event;
    if (!event.detail || !event.isTrusted || !(target instanceof Element)) return;
    if (target instanceof HTMLInputElement && [...(target.labels ?? [])].some(justTapped)) return;
    const watching = lastTap && lastTap.until > performance.now();
    // A second tap in the same spot can come before the next frame has looked.
    if (lastTap && Math.hypot(x - lastTap.x, y - lastTap.y) < SAME_SPOT_PX) watchFinger();
    const top = target.closest("dialog") ?? document.body;
    const stopped = [...held.keys()].filter(
      (each) =>
        top.contains(each) && (each === target || each.contains(target) || covers(each, x, y)),
    );
    noteBeat(x, y, stopped.length > 0);
    if (stopped.length) {
      event.preventDefault();
      event.stopImmediatePropagation();
      for (const each of stopped) {
        hold(each, Math.max(BURST_MS, isHeld(each) ? untilBeatIsMissed() : 0));
      }
      return;
    }
    lastTap = { x, y, control: target.closest(CONTROL), until: performance.now() + SECOND_TAP_MS };
    if (!watching) requestAnimationFrame(eachFrame);
  },
  { capture: true },
);

// Enter and Space hurry a scene too. They count as taps on one spot off the screen.
addEventListener(
  "keydown",
  (event) => {
    if (!event.isTrusted || !["Enter", " "].includes(keyOf(event))) return;
    const waiting = [...held.keys()].filter(isHeld);
    noteBeat(-THUMB_PX, -THUMB_PX, waiting.length > 0);
    for (const each of waiting) hold(each, untilBeatIsMissed());
  },
  { capture: true },
);

/** @param {Element} control */
const justTapped = (control) => control === lastTap?.control;
