import { h } from "./dom.js";
import { t } from "./strings.js";

/**
 * A bar for the solver's work. Give `update` a view's `thinking`; null hides the bar.
 * @returns {HTMLElement & {update: (thinking: import("../table/types.js").Thinking | null) => void}}
 */
export function thinkingBar() {
  const label = h("p", { role: "status" });
  const fill = h("span");
  const bar = h("div", { class: "meter", role: "progressbar" }, fill);
  const element = h("div", { class: "thinking", hidden: true }, label, bar);
  return Object.assign(element, {
    update(/** @type {import("../table/types.js").Thinking | null} */ thinking) {
      element.hidden = !thinking;
      if (!thinking) return;
      const { stage, progress, ahead } = thinking;
      const text = t(`common.thinking.${stage === "queue" && !ahead ? "next" : stage}`, {
        n: ahead,
      });
      if (label.textContent !== text) label.textContent = text;
      bar.setAttribute("aria-label", text);
      bar.setAttribute("aria-valuenow", String(Math.round(100 * progress)));
      fill.style.transform = `scaleX(${progress})`;
    },
  });
}
