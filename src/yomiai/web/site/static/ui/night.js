// The switch between the day's colours and the night's.

import { h } from "./dom.js";
import { setSetting } from "./settings.js";
import { t } from "./strings.js";

const root = document.documentElement;

export function nightRow() {
  const input = h("input", { type: "checkbox", role: "switch", class: "switch" });
  const show = () => {
    input.checked = root.classList.contains("night");
  };
  show();
  new MutationObserver(show).observe(root, { attributeFilter: ["class"] });
  input.addEventListener("change", () => {
    // Switching back to the phone's own setting follows the phone again.
    const asPhone = input.checked === matchMedia("(prefers-color-scheme: dark)").matches;
    setSetting("night", asPhone ? null : input.checked);
    root.classList.toggle("night", input.checked);
  });
  return h("label", { class: "setting" }, h("span", null, t("common.night")), input);
}
