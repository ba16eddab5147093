// A control that has just appeared, or come under the finger, takes no press until it has been
// there a moment and the presses have paused. So a tap meant for one screen never acts on the next.

import { keyOf } from "./keys.js";

const CONTROL = "a, button, label, input, select, summary, [role=button], [role=radio], dialog";
// People tap twice within about 300 ms, and notice a change within about 700.
const BURST_MS = 350;
const SECOND_TAP_MS = 600;
const NOTICE_MS = 800;
const SAME_SPOT_PX = 10;

/** @type {Map<Element, {until: number, pause: number, timer: number}>} */
const held = new Map();

/** @param {Element} element @param {number} ms @param {number} pause what presses must leave */
function hold(element, ms, pause) {
  const earlier = held.get(element);
  const until = Math.max(performance.now() + ms, earlier?.until ?? 0);
  clearTimeout(earlier?.timer);
  element.toggleAttribute("data-held", true);
  const release = () => {
    held.delete(element);
    element.removeAttribute("data-held");
    // The finger may be over a control inside it, which would be open to a tap until the next frame.
    watchFinger();
    element.dispatchEvent(new Event("released"));
  };
  held.set(element, { until, pause, timer: setTimeout(release, until - performance.now()) });
}

/** @param {Element} element a held one */
function awaitPause(element) {
  const pause = held.get(element)?.pause ?? 0;
  hold(element, pause, pause);
}

/**
 * For controls that appear by themselves, as when an animation ends. They ignore taps, Enter and
 * Space until `ms` have passed without one, and then get a `released` event.
 * @param {Element} element
 */
export function holdTaps(element, ms = NOTICE_MS, pause = ms) {
  hold(element, ms, pause);
  element.setAttribute("data-held", "keys");
}

/** For a control that offers no choice, so that steady presses get through.
 * @param {Element} element */
export const holdBriefly = (element) => holdTaps(element, SECOND_TAP_MS, BURST_MS);

/** Whether a key that stands for a tap on `element` must wait too. @param {Element} element */
export const isHeld = (element) => element.closest("[data-held=keys]") !== null;

/** @param {Element} element @param {number} x @param {number} y */
function covers(element, x, y) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return x >= left && x <= right && y >= top && y <= bottom;
}

/** @type {{x: number, y: number, control: Element | null, until: number} | null} */
let lastTap = null;

/** A control that `draw` has rebuilt is still the one that was tapped. @param {Element} control */
function justTapped(control) {
  const key = control.getAttribute("data-key");
  const tapped = lastTap?.control;
  return control === tapped || (key !== null && key === tapped?.getAttribute("data-key"));
}

/** Hold any other control that comes under the finger before a second tap could land. */
function watchFinger() {
  const left = (lastTap?.until ?? 0) - performance.now();
  if (!lastTap || left <= 0) return false;
  const now = document.elementFromPoint(lastTap.x, lastTap.y)?.closest(CONTROL);
  // Only a sheet's backdrop is a control.
  const inSheet = now?.matches("dialog") && covers(now, lastTap.x, lastTap.y);
  if (now && !justTapped(now) && !inSheet && !held.has(now)) hold(now, left, BURST_MS);
  return true;
}

const eachFrame = () => watchFinger() && requestAnimationFrame(eachFrame);

/** @param {MouseEvent} event */
function onClick(event) {
  // A key or a screen reader makes a click with no count, and a label repeats its own.
  const { target, clientX: x, clientY: y } = event;
  if (!event.detail || !event.isTrusted || !(target instanceof Element)) return;
  if (target instanceof HTMLInputElement && [...(target.labels ?? [])].some(justTapped)) return;
  // A second tap in the same place can come before the next frame has looked.
  if (lastTap && Math.hypot(x - lastTap.x, y - lastTap.y) < SAME_SPOT_PX) watchFinger();
  const top = target.closest("dialog") ?? document.body;
  const stopped = [...held.keys()].filter(
    (each) => top.contains(each) && (each.contains(target) || covers(each, x, y)),
  );
  if (stopped.length) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return stopped.forEach(awaitPause);
  }
  if (!lastTap || lastTap.until <= performance.now()) requestAnimationFrame(eachFrame);
  lastTap = { x, y, control: target.closest(CONTROL), until: performance.now() + SECOND_TAP_MS };
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.isTrusted && ["Enter", " "].includes(keyOf(event))) {
    [...held.keys()].filter(isHeld).forEach(awaitPause);
  }
}

addEventListener("click", onClick, { capture: true });
addEventListener("keydown", onKey, { capture: true });
