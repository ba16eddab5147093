// A download's progress.

import { h, t } from "#kit";

/** @param {number} bytes */
export const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

export function downloadBar() {
  const label = h("p");
  const fill = h("span", { style: { transform: "scaleX(0)" } });
  const meter = h(
    "div",
    { class: "meter", role: "progressbar", "aria-label": t("keep.starting") },
    fill,
  );
  return Object.assign(h("div", { class: "download" }, meter, label), {
    /** @param {string} words @param {number} share from 0 to 1 */
    update(words, share) {
      label.textContent = words;
      meter.setAttribute("aria-valuenow", String(Math.round(100 * Math.min(share, 1))));
      fill.style.transform = `scaleX(${Math.min(share, 1)})`;
    },
  });
}
