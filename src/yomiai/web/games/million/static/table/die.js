import { h } from "#kit";
import { art } from "../art.js";

/** Turns about x and y that bring each face to the front. */
const FACING = [
  [0, 0],
  [0, -90],
  [-90, 0],
  [90, 0],
  [0, 90],
  [0, 180],
];

/** A cube that tumbles. Until it is thrown, it is an empty place for a die. */
export class Die {
  #cube = h(
    "span",
    { class: "cube" },
    FACING.map(([x, y], face) =>
      h("span", { style: { "--x": `${-x}deg`, "--y": `${-y}deg` } }, art(`die-${face + 1}`)),
    ),
  );
  element = h("span", { class: "die unthrown", "aria-hidden": true }, this.#cube);

  /** @param {number | undefined} face */
  show(face) {
    this.element.classList.toggle("unthrown", !face);
    if (face) this.#cube.style.transform = turned(face, 0, 0);
  }

  /** @param {number} face @param {import("../scenes/pace.js").Pace} pace @param {number} ms */
  async tumble(face, pace, ms) {
    this.show(pace.still ? undefined : face);
    const way = Math.random() < 0.5 ? -1 : 1;
    const transform = [turned(face, 610, 470 * way), turned(face, 0, 0)];
    pace.play(this.#cube, { transform }, ms, { easing: "cubic-bezier(.25,.4,.45,1)" });
    const bounces = [
      { translate: `${70 * way}% -120%`, scale: 1.5, easing: "ease-in" },
      { translate: `${24 * way}% 0`, scale: 1, easing: "ease-out", offset: 0.35 },
      { translate: `${12 * way}% -42%`, scale: 1.15, easing: "ease-in", offset: 0.55 },
      { translate: `${3 * way}% 0`, scale: 1, easing: "ease-out", offset: 0.76 },
      { translate: "0 -10%", scale: 1.03, easing: "ease-in", offset: 0.88 },
      { translate: "0 0", scale: 1 },
    ];
    pace.play(this.element, bounces, ms, { easing: "linear" });
    await pace.hold(ms);
    this.show(face);
  }
}

/** @param {number} face @param {number} moreX @param {number} moreY */
function turned(face, moreX, moreY) {
  const [x, y] = FACING[face - 1];
  return `rotateX(${x + moreX}deg) rotateY(${y + moreY}deg)`;
}
