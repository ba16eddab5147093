import { h, icon } from "./dom.js";
import { t } from "./strings.js";

/** @import { Child } from "./dom.js" */

/**
 * Open a modal dialog. Its button, Escape or `.close()` removes it. So does a tap outside, unless
 * it holds a form, whose typing would be lost.
 * @param {{title: string, body: Child, onClose?: () => void}} content
 */
export function sheet({ title, body, onClose }) {
  const close = () => dialog.close();
  const dialog = h(
    "dialog",
    { class: "sheet", "aria-label": title },
    h(
      "div",
      { class: "sheet-top" },
      h("h2", null, title),
      h(
        "button",
        { type: "button", class: "icon-button", "aria-label": t("common.close"), onclick: close },
        icon("M6 6l12 12M18 6 6 18"),
      ),
    ),
    h("div", { class: "notices", "aria-live": "polite" }),
    h("div", { class: "sheet-body", tabindex: 0 }, body),
    h("div", { class: "announcer visually-hidden", "aria-live": "polite" }),
  );
  const holdsWork = () => dialog.querySelector("form, textarea:not([readonly])");
  dialog.addEventListener("click", (event) => event.target === dialog && !holdsWork() && close());
  // A game's shortcuts must not play behind the sheet.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  dialog.addEventListener("close", () => {
    dialog.remove();
    onClose?.();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
