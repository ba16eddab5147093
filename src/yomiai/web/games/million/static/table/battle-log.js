// "Battles so far". Those from before this page opened have to be fetched.

import { button, errorText, h, t } from "#kit";

export class BattleLog {
  #fetchEarlier;
  /** What stands in for the earlier battles until they have come. */
  #gap = h("div", { class: "log-gap", role: "status" });
  element;

  /**
   * @param {HTMLElement} list the director writes in it
   * @param {(() => Promise<void>) | null} fetchEarlier null if there were none
   */
  constructor(list, fetchEarlier) {
    this.#fetchEarlier = fetchEarlier;
    this.element = h("div", { class: "battle-log" }, list, this.#gap);
    this.#recall();
  }

  async #recall() {
    if (!this.#fetchEarlier) return;
    this.#gap.replaceChildren(h("p", null, t("million.log_loading")));
    try {
      await this.#fetchEarlier();
      this.#gap.replaceChildren();
    } catch (error) {
      const again = button(t("million.log_retry"), () => this.#recall(), "small");
      this.#gap.replaceChildren(h("p", null, errorText(error)), again);
    }
  }

  /** The log itself moves into the booklet, so that new battles still appear in it.
   * @param {import("./booklet.js").Booklet} booklet */
  open(booklet) {
    booklet.close();
    const { element } = this;
    const place = h("div", { hidden: true });
    element.replaceWith(place);
    const none = h("p", { class: "log-none" }, t("million.log_empty"));
    const onClose = () => place.replaceWith(element);
    booklet.open(t("million.log"), [element, none], onClose);
  }
}
