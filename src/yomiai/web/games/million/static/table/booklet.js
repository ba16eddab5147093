// Reading matter at the table. It lies on the board, so the scores, the turn and the clock stay in view.

import { crossButton, h, t } from "#kit";

/** @import { Child } from "#site/ui/dom.js" */

export class Booklet {
  element = h("dialog", { class: "booklet card" });
  #onClose = () => {};

  constructor() {
    this.element.addEventListener("keydown", (event) => {
      // The table's shortcuts must not answer a key that is meant for the page being read.
      event.stopPropagation();
      if (event.key === "Escape") this.close();
    });
  }

  /** @param {string} title @param {Child} body @param {() => void} [onClose] */
  open(title, body, onClose = () => {}) {
    this.close();
    this.#onClose = onClose;
    const cross = crossButton(t("common.close"), () => this.close());
    this.element.setAttribute("aria-label", title);
    this.element.replaceChildren(
      h("div", { class: "sheet-top" }, h("h2", null, title), cross),
      h("div", { class: "sheet-body", tabindex: 0 }, body),
    );
    this.element.show();
  }

  close() {
    if (!this.element.open) return;
    this.element.close();
    this.#onClose();
  }
}
