import { svg } from "../ui/dom.js";

const COLOURS = ["#e3b04b", "#ee8468", "#9fd3f0", "#b9dd86", "#d3aeec", "#f7efdc"];
const BODY = "M19 25h10c0 9 3 15 8 20v6H11v-6c5-5 8-11 8-20z";

/** A wooden pawn for a person, a tin one for a CPU, an outline for an open seat.
 * @param {{kind: string}} seat @param {number} number */
export function pawn({ kind }, number) {
  const path = (/** @type {string} */ d, look = {}) => svg("path", { d, ...look });
  const head = svg("circle", { cx: 24, cy: 14, r: 9.5 });
  const look = { class: "pawn", viewBox: "0 0 48 56", "aria-hidden": true };
  if (kind === "open") {
    const outline = {
      fill: "none",
      stroke: "#cfe8e0",
      "stroke-width": 1.5,
      "stroke-dasharray": "3 3",
    };
    return svg("svg", { ...look, ...outline }, path(BODY), head);
  }
  const tin = kind !== "person";
  const fill = tin ? "#b7c4cc" : COLOURS[number % COLOURS.length];
  return svg(
    "svg",
    { ...look, fill, stroke: "#091a2b", "stroke-width": 1.5, "stroke-linejoin": "round" },
    svg("ellipse", { cx: 26, cy: 52, rx: 18, ry: 4, fill: "#0005", stroke: "none" }),
    path(BODY),
    path("M26 26h2.5c0 9 3 14 8 19v5H31c0-9-5-12-5-24z", { fill: "#0002", stroke: "none" }),
    path("M11 45h26"),
    tin ? path("M14 8h20v15H14zM24 8V2M19.5 12v4M28.5 12v4M20 19.5h8") : head,
    !tin &&
      path("M18.5 13a6 6 0 0 1 5-5", { fill: "none", stroke: "#fffa", "stroke-linecap": "round" }),
    svg("rect", { x: 15, y: 22.5, width: 18, height: 4.5, rx: 2.2 }),
  );
}
