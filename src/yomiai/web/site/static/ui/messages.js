// Telling the player something in passing.

import { h } from "./dom.js";
import { plain } from "./strings.js";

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

/** Show a note for a few seconds. Screen readers read it too. @param {string} text */
export function toast(text) {
  const toasts = region("toasts");
  for (const old of toasts.children) if (old.textContent === plain(text)) old.remove();
  const note = h("p", { class: "toast" }, text);
  toasts.append(note);
  setTimeout(() => note.remove(), 3000 + 50 * text.length);
}
