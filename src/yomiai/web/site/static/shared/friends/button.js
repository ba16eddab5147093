import { h } from "../dom.js";

/**
 * A button that ignores presses until its request is answered. It is never `disabled`, which would
 * throw the keyboard's focus away.
 * @param {string} look @param {string} label @param {() => Promise<unknown>} work
 */
export function busyButton(look, label, work) {
  const button = h("button", { type: "button", class: `button ${look}` }, label);
  button.addEventListener("click", () => {
    if (button.hasAttribute("aria-disabled")) return;
    button.setAttribute("aria-disabled", "true");
    work().finally(() => button.removeAttribute("aria-disabled"));
  });
  return button;
}
