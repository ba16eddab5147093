// Taps and keys as the player meant them. A tap meant for one screen must not act on the next, and
// a shortcut works with a Japanese IME on.

const CONTROL = "a, button, label, input, select, summary, [role=button], [role=radio], dialog";
// People tap twice within about 300 ms, and notice a change within about 700.
const SECOND_TAP_MS = 600;
const LATE_TAP_MS = 800;
// Taps closer together than this are one burst. A tap that is meant comes after a longer look.
const BURST_MS = 350;
const SAME_SPOT_PX = 10;

/** @type {Map<Element, {until: number, timer: number}>} */
const held = new Map();

/**
 * Ignore taps on `element` for a moment, and for as long as they come in a burst. Call it for
 * controls that appear by themselves where someone may be about to tap, as when an animation ends.
 * The element gets a `released` event when it takes taps again.
 * @param {Element} element
 */
export function holdTaps(element, ms = LATE_TAP_MS) {
  hold(element, ms);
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
    if (stopped.length) {
      event.preventDefault();
      event.stopImmediatePropagation();
      for (const each of stopped) hold(each, BURST_MS);
      return;
    }
    lastTap = { x, y, control: target.closest(CONTROL), until: performance.now() + SECOND_TAP_MS };
    if (!watching) requestAnimationFrame(eachFrame);
  },
  { capture: true },
);

/** @param {Element} control */
const justTapped = (control) => control === lastTap?.control;

const TEXT_FIELD = "textarea, select, input:not([type=radio], [type=checkbox], [type=range])";

/**
 * The shortcut that a key press means: a lower-case letter, a digit, or a name such as `Enter`.
 * It is empty while text is being typed, or with Ctrl, Alt or Command held.
 * @param {KeyboardEvent} event
 */
export function keyOf({ key, code, target, ctrlKey, altKey, metaKey }) {
  if (ctrlKey || altKey || metaKey) return "";
  if (target instanceof Element && target.matches(TEXT_FIELD)) return "";
  // An IME reports "Process", or a kana, and then only the key's place says what was pressed.
  const plain = (key ?? "").normalize("NFKC");
  const composed = /^(Process|Unidentified|\P{ASCII})$/u.test(plain);
  const name = composed ? code.replace(/^(Digit|Key|Numpad)/, "").replace("Space", " ") : plain;
  return name.length === 1 ? name.toLowerCase() : name;
}
