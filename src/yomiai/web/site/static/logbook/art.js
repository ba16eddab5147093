import { svg } from "#kit";

export const STAR = "m0-10 2.9 6.3 6.8.8-5 4.6 1.3 6.8L0 5.1l-6 3.4 1.3-6.8-5-4.6 6.8-.8z";

/** Each opponent's medal: its metal, its ribbon, and where its stars sit. Any other gets hard's.
 * @type {Record<string, {metal: string, rim: string, ribbon: string, stars: number[][]}>} */
const MEDALS = {
  easy: { metal: "#d99a66", rim: "#8a4f24", ribbon: "#3f9a8c", stars: [[0, 0, 0.9]] },
  normal: {
    metal: "#d5dde2",
    rim: "#5f7280",
    ribbon: "#2f6490",
    stars: [
      [-6, 0, 0.6],
      [6, 0, 0.6],
    ],
  },
  hard: {
    metal: "#f0c35c",
    rim: "#8a6114",
    ribbon: "#ad3a24",
    stars: [
      [0, -5.5, 0.52],
      [-6, 4, 0.52],
      [6, 4, 0.52],
    ],
  },
  friend: { metal: "#a9dcd2", rim: "#14696b", ribbon: "#e3b04b", stars: [] },
};

/** A medal, or its empty place until there is a win. @param {string} against @param {boolean} won */
export function medal(against, won) {
  const blank = { metal: "#f7efdc", rim: "#bba877", ribbon: "#eadfc0" };
  const { metal, rim, ribbon, stars } = {
    ...(MEDALS[against] ?? MEDALS.hard),
    ...(won ? {} : blank),
  };
  const rings = [-4.5, 4.5].map((cx) =>
    svg("circle", { cx, r: 6.5, fill: "none", "stroke-width": 2.2 }),
  );
  return svg(
    "svg",
    {
      class: won ? "medal" : "medal blank",
      viewBox: "-24 -38 48 60",
      stroke: rim,
      "aria-hidden": true,
    },
    svg("path", { d: "M-14-37h28v12L5-15H-5l-9-10z", fill: ribbon, "stroke-linejoin": "round" }),
    svg("path", { d: "M0-36.5v20", stroke: "#fffaee", "stroke-width": 6 }),
    svg("circle", { r: 19.5, fill: metal, "stroke-width": 1.5, "stroke-dasharray": !won && "3 2" }),
    svg("circle", { r: 15.5, fill: "none", "stroke-width": 0.7 }),
    won &&
      svg("path", {
        d: "M-16.5-6A17.5 17.5 0 0 1-2-17.5",
        fill: "none",
        stroke: "#fffc",
        "stroke-width": 1.6,
      }),
    stars.map(([x, y, size]) =>
      svg("path", {
        d: STAR,
        fill: rim,
        stroke: "none",
        transform: `translate(${x} ${y}) scale(${size})`,
      }),
    ),
    !stars.length && rings,
  );
}
