// The equilibrium mix as bars over the rack, with what each play was worth.

import { h } from "../../../shared/dom.js";
import { t } from "../../../shared/strings.js";
import { bellIcon, flag, weight } from "../table/art.js";
import { chance, percent, playName } from "./words.js";

/** @import { PlayReview, SideReview } from "./types.js" */

const WEIGHTS = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];
const FEWEST_BELLS = 4;
/** A loss of value that the analysis does not count as a slip. */
const UNNOTICED = 0.01;

/** @param {SideReview} own @param {string} against what the other side dropped @param {number} side */
export function mix(own, against, side) {
  const tallest = Math.max(...own.plays.map(({ probability }) => probability));
  const caption = h("p", { class: "mix-caption", "aria-live": "polite" }, t("review.mix.tap"));

  /** @param {PlayReview} option */
  function column({ play, probability, worth, outcome }) {
    const played = play === own.play;
    const facts = {
      play: playName(play),
      share: percent(probability),
      worth: chance(worth),
      other: playName(against),
      outcome: chance(outcome),
    };
    const words = t(played ? "review.mix.played" : "review.mix.option", facts);
    const explain = () => {
      caption.textContent = words;
      for (const other of element.querySelectorAll(".picked")) other.classList.remove("picked");
      button.classList.add("picked");
    };
    const fair = own.expected - worth < UNNOTICED;
    const button = h(
      "button",
      { type: "button", class: played && "played", onclick: explain },
      h("span", { class: "visually-hidden" }, words),
      h(
        "span",
        { class: "bar", "aria-hidden": true, style: { "--share": probability / tallest } },
        facts.share > 0 && [h("span", null, facts.share), h("i")],
      ),
      h(
        "span",
        { class: "pieces" },
        play.split("+").map((n) => weight(Number(n))),
        played && flag(side),
      ),
      h("span", { class: fair ? "worth fair" : "worth", "aria-hidden": true }, facts.worth),
    );
    return h("li", null, button);
  }

  const rack = WEIGHTS.map((n) => {
    const option = own.plays.find(({ play }) => play === n);
    if (option) return column(option);
    const gone = h("span", { class: "pieces" }, weight(Number(n)));
    return h("li", { class: "spent", "aria-hidden": true }, gone);
  });

  const bells = own.plays
    .filter(({ play }) => play.includes("+"))
    .sort((a, b) => b.probability - a.probability || b.worth - a.worth);
  const notable = bells.filter(
    ({ play, probability }, n) => n < FEWEST_BELLS || percent(probability) || play === own.play,
  );
  const rest = bells.filter((bell) => !notable.includes(bell));
  const ringing = percent(bells.reduce((sum, { probability }) => sum + probability, 0));
  const shelf = (/** @type {PlayReview[]} */ plays) =>
    h("ul", { class: "mix-rack bells" }, plays.map(column));

  const element = h(
    "section",
    { class: "mix" },
    h("h3", null, t("review.mix")),
    h(
      "p",
      { class: "mix-key" },
      h("span", null, h("i", { class: "key-bar" }), t("review.mix.share")),
      h("span", null, h("i", { class: "worth fair" }), t("review.mix.worth")),
    ),
    h("ul", { class: "mix-rack" }, rack),
    bells.length > 0 && [
      h("h4", null, bellIcon(), t(ringing ? "review.mix.bell" : "review.mix.no_bell", { ringing })),
      shelf(notable),
    ],
    caption,
    rest.length > 0 &&
      h("details", null, h("summary", null, t("review.mix.more", { n: rest.length })), shelf(rest)),
  );
  return element;
}
