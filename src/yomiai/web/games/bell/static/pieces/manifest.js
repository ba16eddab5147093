// The manifest as a strip of crates, and what their effects do.
// A page that shows it needs manifest.css and the `bell` strings.

import { h, sheet, t } from "#kit";
import { crate, flag, iconOf } from "./art.js";

/** @import { Cargo, Effect } from "../types.js" */

/** @type {Record<string, Effect>} */
const EFFECTS = { c: "chain", b: "buoy", m: "chart", h: "harpoon" };

/**
 * @param {string} text a manifest as the server spells it, such as `2c 4 3m`
 * @returns {Cargo[]}
 */
export function parseCargo(text) {
  return text.split(" ").map((token) => ({ points: Number(token[0]), effect: EFFECTS[token[1]] }));
}

/** @param {Cargo[]} cargos */
export const pointsOf = (cargos) => cargos.reduce((sum, { points }) => sum + points, 0);

/** @param {Cargo} cargo */
export function cargoName({ points, effect }) {
  const worth = t("bell.points", { n: points });
  return effect ? t("bell.cargo_with", { worth, effect: t(`bell.${effect}`) }) : worth;
}

/**
 * @param {Cargo[]} manifest
 * @param {{pile?: number[], names?: string[], plan?: (string | null)[]}} [marks] the places now at stake,
 *   what to call the side that lifted a cargo, and plays pencilled under the cargos
 */
export function manifestStrip(manifest, { pile = [], names, plan } = {}) {
  const places = manifest.map((cargo, place) => {
    const { effect, lifted_by: lifter = null } = cargo;
    const now = pile.includes(place);
    const label = [t("bell.dive", { n: place + 1 }), cargoName(cargo)];
    if (lifter !== null) {
      label.push(t("bell.lifted_by", { name: names?.[lifter] ?? t(`bell.side.${lifter}`) }));
    } else if (now) {
      label.push(t("bell.on_seabed"));
    }
    const pencilled = plan?.[place];
    if (pencilled) label.push(t("bell.pencilled", { play: pencilled }));
    const attrs = { class: "manifest-cargo", "aria-label": label.join(t("bell.comma")) };
    const art = [crate(cargo), ...(lifter === null ? [] : [flag(lifter)])];
    const face = effect
      ? h("button", { ...attrs, type: "button" }, ...art)
      : h("span", { ...attrs, role: "img" }, ...art);
    if (effect) face.addEventListener("click", () => explain(effect));
    const note = pencilled && h("i", { class: "manifest-plan", "aria-hidden": true }, pencilled);
    const state = lifter !== null ? `is-lifted side-${lifter}` : now ? "is-now" : "";
    return h("li", { class: state }, face, note);
  });
  return h("ol", { class: "manifest", "aria-label": t("bell.manifest") }, ...places);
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
