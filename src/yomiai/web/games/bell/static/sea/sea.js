// The sea at rest: boats, lines, the pile and the spent weights. dive.js sets it moving.

import { draw, h, t } from "#kit";
import { crate, weight } from "../pieces/art.js";
import { explain, pointsOf } from "../pieces/manifest.js";
import { boat, bunting, float, hook, links, outline, seabed, shoal, sky } from "./scenery.js";

/** @import { Cargo } from "../types.js" */

/**
 * What hangs on one side's line. A null weight is one whose number is hidden.
 * @typedef {{weights: (number | null)[], awaited?: boolean, chains: number, buoys: number}} Tackle
 */

/**
 * @typedef {object} Scene
 * @property {Cargo[]} pile
 * @property {{tackle: Tackle, spent: number[], lifted: Cargo[]}[]} sides
 * @property {{side: number, weight: number} | null} [aim] where the chosen play would stop
 * @property {number | null} [winner] whose boat flies bunting
 */

export const DEEPEST = 9;
const HEAP_ROWS = [4, 3, 2];
const DECK_ROWS = [3, 3, 3];

/** @param {string} name @param {(Node | string)[]} children */
export const part = (name, ...children) => h("div", { class: name }, ...children);

/**
 * Gives an element the numbers by which sea.css places it.
 * @template {HTMLElement | SVGElement} T
 * @param {T} element
 * @param {Record<string, number>} numbers
 */
export function placed(element, numbers) {
  for (const [name, n] of Object.entries(numbers)) element.style.setProperty(`--${name}`, `${n}`);
  return element;
}

/**
 * @template {HTMLElement} T
 * @param {T} element
 * @param {number} depth an effective weight; what it has over 9 digs into the sand
 */
export const atDepth = (element, depth) =>
  placed(element, { marks: Math.min(depth, DEEPEST) + 1, dug: Math.max(0, depth - DEEPEST) });

/**
 * The row and column of the nth thing in a heap that fills from the bottom.
 * @param {number} n
 * @param {number[]} rows
 */
function inHeap(n, rows) {
  let [row, column] = [0, n];
  while (column >= rows[row]) column -= rows[row++];
  return { row, column };
}

/** @param {number} n how many weights lie there already @param {Node[]} children */
export const heapSlot = (n, ...children) =>
  placed(part("sea-spent", ...children), inHeap(n, HEAP_ROWS));

/** @param {Tackle} tackle */
export function load({ weights, awaited, chains, buoys }) {
  if (!weights.length && !awaited) return [];
  const leads = weights.map((n) => part("sea-lead", weight(n)));
  return [
    part("sea-chains", ...Array.from({ length: chains }, links)),
    ...Array.from({ length: buoys }, (_, nth) => placed(float(), { nth })),
    ...(leads.length > 1 ? [part("sea-spreader")] : []),
    part("sea-leads", ...(awaited ? [outline()] : leads)),
  ];
}

function gauge() {
  const marks = Array.from({ length: DEEPEST }, (_, index) => {
    const depth = index + 1;
    const fathoms = depth % 4 === 1 ? t("bell.fathoms", { n: 5 + 5 * depth }) : "";
    const mark = h("div", { class: "sea-mark", "data-fathoms": fathoms, "data-weight": depth });
    return atDepth(mark, depth);
  });
  return part("sea-gauge", ...marks);
}

/** One side's half of the sea. */
class Berth {
  /** @param {number} side */
  constructor(side) {
    this.deck = part("sea-deck");
    this.dressing = part("sea-dressing");
    this.hull = part("sea-hull", this.deck, this.dressing, boat(side));
    this.rope = part("sea-rope", hook());
    this.load = part("sea-load");
    this.rig = part("sea-rig", this.rope, this.load);
    this.heap = part("sea-heap");
    const reach = part("sea-reach", this.rig);
    this.element = part(`sea-berth side-${side}`, this.hull, this.heap, reach);
  }

  /** @param {Scene["sides"][number]} side @param {boolean} won */
  draw({ tackle, spent, lifted }, won) {
    draw(this.dressing, won && bunting());
    draw(this.load, load(tackle));
    draw(
      this.heap,
      spent.map((n, nth) => heapSlot(nth, weight(n))),
    );
    draw(
      this.deck,
      lifted.map((_, nth) => placed(part("sea-stowed"), inHeap(nth, DECK_ROWS))),
    );
  }
}

export class Sea {
  berths = [new Berth(0), new Berth(1)];
  pile = part("sea-pile");
  aim = part("sea-aim");
  /** Splashes, tags and everything else that lasts for one dive. */
  spray = part("sea-spray");
  #world = part(
    "sea-world sea-scale",
    sky(),
    part("sea-shafts"),
    shoal(),
    seabed(),
    gauge(),
    this.aim,
    this.pile,
    ...this.berths.map((berth) => berth.element),
    part("sea-surface"),
    this.spray,
  );
  element = h("div", { class: "seascape", "aria-hidden": "true" }, this.#world);

  /** @param {Scene} scene */
  draw({ pile, sides, aim = null, winner }) {
    for (const [side, berth] of this.berths.entries()) berth.draw(sides[side], side === winner);
    placed(this.pile, { count: pile.length });
    if (pile.length > 1) this.pile.dataset.total = t("bell.total", { n: pointsOf(pile) });
    else delete this.pile.dataset.total;
    draw(
      this.pile,
      pile.map((cargo, nth) => {
        const { effect } = cargo;
        const box = placed(part("sea-crate", crate(cargo)), { nth });
        if (effect) box.addEventListener("click", () => explain(effect));
        return box;
      }),
    );
    const ghost =
      aim && h("div", { class: `side-${aim.side}`, "data-weight": aim.weight }, outline());
    draw(this.aim, aim && ghost && atDepth(ghost, aim.weight));
  }

  /** Puts back whatever a dive has moved. */
  tidy() {
    this.spray.replaceChildren();
    const moved = [this.pile, ...this.berths.flatMap((berth) => [berth.load, berth.heap])];
    for (const element of moved) element.replaceChildren();
    for (const berth of this.berths) berth.rope.replaceChildren(hook());
    for (const element of [...moved, ...this.berths.map((berth) => berth.rope)]) {
      element.removeAttribute("style");
    }
  }
}
