// Telling the player something. Notices have one place, a strip above the page, and take turns.

import { crossButton, h } from "./dom.js";
import { t } from "./strings.js";

/** @import { Child } from "./dom.js" */

/**
 * A live region of the page, or of the topmost sheet, since all behind a sheet is inert.
 * @param {string} name
 */
function region(name) {
  const top = [...document.querySelectorAll("dialog.sheet[open]")].pop() ?? document.body;
  return top.querySelector(`:scope > .${name}`) ?? top;
}

/** Say something to screen readers only. @param {string} text */
export function announce(text) {
  const line = h("p", null, text);
  region("announcer").append(line);
  setTimeout(() => line.remove(), 20_000);
}

const strip = () => document.querySelector("body > .notices") ?? document.body;

/** Screens that fill the window read `--screen`, which is the window less the strip. */
const measuring = new ResizeObserver(() =>
  // In the next frame, since a scroll bar that comes with it would resize the strip again.
  requestAnimationFrame(measure),
);

function measure() {
  document.documentElement.style.setProperty("--strip", `${strip().clientHeight}px`);
}

/** @param {Element} place @param {Child} content @param {string} look @param {() => void} [onClose] */
function post(place, content, look, onClose) {
  const remove = () => {
    line.remove();
    measure();
  };
  const onclick = () => {
    remove();
    onClose?.();
  };
  // A game's shortcuts must not answer a key that is meant for the notice.
  const onkeydown = (/** @type {Event} */ event) => event.stopPropagation();
  const line = h(
    "div",
    { class: `notice-line on-dark ${look}`, onkeydown },
    h("div", { class: "notice-words" }, content),
    crossButton(t("common.close"), onclick),
  );
  // Only the first line shows, so the order is: the toast, then notices from newest to oldest.
  place.insertBefore(line, place.querySelector(":scope > .notice-line:not(.toast)"));
  measure();
  measuring.observe(strip());
  return remove;
}

/**
 * Show a notice until the player closes it. An older one waits behind it.
 * @param {Child} content a sentence, and any small buttons
 * @param {{look?: string, onClose?: () => void}} [how] `look` is a class, such as `bad`
 * @returns {() => void} takes it down
 */
export const showNotice = (content, { look = "", onClose } = {}) =>
  post(strip(), content, look, onClose);

let endToast = () => {};

/** Show a note for a few seconds, in place of the last one. @param {string} text */
export function toast(text) {
  endToast();
  endToast = post(region("notices"), text, "toast");
  setTimeout(endToast, 3000 + 50 * text.length);
}
