import { h, t } from "#kit";
import { crate, flag, iconOf } from "../pieces/art.js";
import { cargoName } from "../pieces/manifest.js";
import { playedText } from "../words.js";

/** @import { BellView, Dive } from "../types.js" */

/** @param {Dive} dive @param {number} side */
function playCell(dive, side) {
  const [play, total] = [dive.plays[side], dive.weights[side]];
  const used = /** @type {const} */ ([
    ["bell", play.includes("+")],
    ["chain", dive.chains[side]],
    ["buoy", total !== null && dive.buoys[1 - side]],
    ["chart", dive.reader === side],
    ["harpoon", dive.harpoons[side]],
  ]).filter(([, count]) => count);
  const unsaid = used.filter(([thing]) => thing === "chart" || thing === "harpoon");
  const spoken = [playedText(dive, side), ...unsaid.map(([thing]) => t(`bell.${thing}`))];
  const picture = h(
    "span",
    { class: "log-play", "aria-hidden": true },
    total === null ? h("small", {}, t("bell.empty_hand")) : h("b", {}, play),
    used.map(([thing]) => iconOf(thing)),
    total !== null && play !== `${total}` && h("small", {}, `=${total}`),
  );
  return h(
    "td",
    { class: dive.lifted_by === side && "is-lifter" },
    picture,
    h("span", { class: "visually-hidden" }, spoken.join(t("bell.comma"))),
  );
}

/** The dives so far, one to a row. @param {BellView} view @param {string[]} names */
export function diveLog({ dives, manifest }, names) {
  if (!dives.length) return h("p", { class: "log-empty muted" }, t("bell.log.empty"));
  const rows = dives.map((dive) => {
    const cargo = manifest[dive.dive - 1];
    const { lifted_by: lifter } = dive;
    const haul =
      lifter === null
        ? h("small", {}, t(dive.collision ? "bell.log.collided" : "bell.log.left"))
        : h(
            "span",
            {},
            flag(lifter),
            h("span", { class: "visually-hidden" }, names[lifter]),
            h("b", {}, `+${dive.points}`),
          );
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, dive.dive),
      h("td", {}, h("span", { role: "img", "aria-label": cargoName(cargo) }, crate(cargo))),
      playCell(dive, 0),
      playCell(dive, 1),
      h("td", {}, haul),
    );
  });
  const heads = [
    t("bell.log.dive"),
    t("bell.log.cargo"),
    ...names.map((name, side) => [flag(side), name]),
    t("bell.log.haul"),
  ];
  return h(
    "table",
    { class: "log", "aria-label": t("bell.log") },
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        heads.map((head) => h("th", { scope: "col" }, head)),
      ),
    ),
    h("tbody", {}, rows),
  );
}
