import { h, staticUrl } from "#kit";
import { drawing, INK } from "../pieces/art.js";

/** @typedef {"calm" | "smug" | "startled"} Mood */

/** @type {Record<Mood, string>} drawn over face.svg */
const MOODS = {
  calm: "",
  smug: `<path d="M46 88a12 13 0 0 1 24-2zM86.500 87a15.500 16 0 0 1 31-3z" fill="#d65a45"/>
    <path d="m138 44 3 11 11 3-11 3-3 11-3-11-11-3 11-3z" fill="#ffd966"/>`,
  startled: `<ellipse cx="58" cy="87" rx="14" ry="15" fill="#fffaee"/>
    <circle cx="102" cy="86" r="13" fill="#fffaee" stroke="none"/>
    <path d="M58 87v0M102 86v0" stroke-width="7"/><ellipse cx="80" cy="126" rx="6" ry="8" fill="#5b2020"/>
    <path d="M26 52q-14 20 0 24 12-4 0-24z" fill="#bfe8ee"/>`,
};

/** Satori, an old octopus named after the spirit that reads minds. @param {Mood} [mood] */
export const face = (mood = "calm") =>
  h(
    "span",
    { class: "rival-face" },
    h("img", { src: staticUrl("games/bell/rival/face.svg"), alt: "" }),
    drawing("", "0 0 160 160", `<g stroke="${INK}" stroke-width="2.5">${MOODS[mood]}</g>`),
  );
