// Coins in flight, and the explosion of the counter stop.

import { h, t } from "#kit";
import { art, pieceArt } from "../art.js";
import { points } from "../words.js";

/** @import { Pace } from "./pace.js" */

/** @param {Element} element */
function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Coins from one score to another, or off the table. @param {Element} from @param {Element | null} to @param {number} amount @param {Pace} pace */
export function payOut(from, to, amount, pace) {
  if (pace.still) return;
  const [fromX, fromY] = centre(from);
  const [toX, toY] = to ? centre(to) : [fromX, innerHeight + 40];
  const layer = h("div", { class: "fireworks" });
  for (let n = 0; n < Math.min(2 * String(amount).length, 14); n++) {
    const coin = layer.appendChild(h("span", { class: "spark" }, art("coin")));
    const dipX = (fromX + toX) / 2 + 90 * (Math.random() - 0.5);
    const dipY = (fromY + toY) / 2 + 30 + 50 * Math.random();
    const translate = [`${fromX}px ${fromY}px`, `${dipX}px ${dipY}px`, `${toX}px ${toY}px`];
    pace.play(coin, { translate, opacity: [0, 1, 1, 1, 1, 0] }, 650, { delay: 35 * n });
  }
  document.body.append(layer);
  setTimeout(() => layer.remove(), pace.scaled(1200));
}

/**
 * Fill the screen with the counter stop, until the returned element is removed.
 * @param {import("../types.js").Player} player @param {number} goal @param {Element} table
 * @param {Pace} pace
 */
export function explode({ name, piece }, goal, table, pace) {
  const burst = h("span", { class: "blast-burst" }, art("burst"));
  const words = h(
    "div",
    { class: "blast-words", style: { "--length": points(goal).length } },
    h("b", { class: "blast-kanji", lang: "ja" }, "爆"),
    h("b", { class: "blast-goal shout" }, points(goal)),
  );
  const caption = h(
    "div",
    { class: "blast-caption" },
    h("b", { class: "shout" }, t("million.counter_stop")),
    h("span", null, pieceArt(piece), h("bdi", null, name)),
  );
  const wave = h("span", { class: "blast-wave" });
  const blast = h("div", { class: "fireworks blast", "aria-hidden": true }, wave, burst);
  for (let n = 0; n < (pace.still ? 0 : 36); n++) {
    const spark = blast.appendChild(h("span", { class: "spark" }, art(n % 3 ? "coin" : "burst")));
    const [angle, reach] = [n * 2.4, 35 + 40 * Math.random()];
    const [x, y] = [Math.cos(angle) * reach, Math.sin(angle) * reach];
    const translate = ["0 0", `${x * 0.7}vmax ${y * 0.7}vmax`, `${x}vmax ${y + 25}vmax`];
    const frames = {
      translate,
      scale: ["0.5", "2"],
      rotate: ["0deg", "400deg"],
      opacity: [1, 1, 0],
    };
    pace.play(spark, frames, 1700 + 900 * Math.random(), { delay: 12 * n });
  }
  blast.append(words, caption);
  document.body.append(blast);
  pace.play(wave, { scale: ["0", "1"], opacity: [1, 0] }, 900);
  pace.play(burst, { scale: ["0", "1.35", "0.95", "1"], rotate: ["-40deg", "0deg"] }, 700);
  pace.play(words, { scale: ["4", "0.9", "1"], opacity: [0, 1, 1] }, 450, { delay: 120 });
  pace.play(caption, { translate: ["0 60%", "0 0"], opacity: [0, 1] }, 300, { delay: 550 });
  const jolts = [0, -14, 12, -9, 7, -4, 2, 0].map((px) => `${px}px ${-px / 2}px`);
  pace.play(table, { translate: jolts }, 600, { easing: "linear" });
  return blast;
}
