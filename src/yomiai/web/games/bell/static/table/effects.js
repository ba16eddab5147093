import { h, sheet } from "../../../shared/dom.js";
import { t } from "../../../shared/strings.js";
import { bellIcon, effectIcon } from "./art.js";

/** @import { Effect } from "./types.js" */

/** @param {Effect | "bell"} thing */
export function iconOf(thing) {
  return thing === "bell" ? bellIcon() : effectIcon(thing);
}

/**
 * Opens a sheet that says what an effect, or the bell, does.
 * @param {Effect | "bell"} thing
 */
export function explain(thing) {
  const body = h(
    "div",
    { class: "explained" },
    iconOf(thing),
    h("p", {}, h("strong", {}, t(`bell.${thing}.does`))),
    h("p", {}, t(`bell.${thing}.more`)),
  );
  sheet({ title: t(`bell.${thing}.title`), body });
}
