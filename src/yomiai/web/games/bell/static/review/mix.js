// A side's equilibrium mix as bars over its rack, with what each play is worth.

import { h, t } from "#kit";
import { bellIcon, flag, weight } from "../pieces/art.js";
import { weightsOf } from "../plays.js";
import { chance, percent, playName } from "./words.js";

/** @import { Child } from "#site/ui/dom.js" */
/** @import { Option, SideReview } from "./types.js" */

/** What the bars and the figures under them mean. */
export const mixKey = () =>
  h(
    "p",
    { class: "mix-key" },
    h("span", null, h("i", { class: "key-bar" }), t("review.mix.share")),
    h("span", null, h("i", { class: "worth fair" }), t("review.mix.worth")),
  );

/**
 * @param {Option[]} options every legal play
 * @param {object} look
 * @param {string} look.title
 * @param {number} look.side
 * @param {number} look.slots how many weights the rack began with
 * @param {string} [look.played]
 * @param {Child} [look.above] @param {Child} [look.below]
 * @param {(option: Option) => void} look.onPick
 */
export function mix(options, { title, side, slots, played, above, below, onPick }) {
  const tallest = Math.max(...options.map(({ probability }) => probability));

  /** @param {Option} option */
  function column(option) {
    const { play, probability, worth, fair, words } = option;
    const look = {
      class: play === played && "played",
      "data-key": play,
      disabled: option.ruledOut,
    };
    const button = h(
      "button",
      { ...look, type: "button", onclick: () => onPick(option) },
      h("span", { class: "visually-hidden" }, words),
      h(
        "span",
        { class: "bar", "aria-hidden": true, style: { "--share": probability / tallest } },
        percent(probability) > 0 && [h("span", null, percent(probability)), h("i")],
      ),
      h("span", { class: "pieces" }, weightsOf(play).map(weight), play === played && flag(side)),
      h("span", { class: fair ? "worth fair" : "worth", "aria-hidden": true }, chance(worth)),
    );
    return h("li", null, button);
  }

  const rack = Array.from({ length: slots }, (_, place) => {
    const option = options.find(({ play }) => play === String(place + 1));
    if (option) return column(option);
    const gone = h("span", { class: "pieces gone" }, weight(place + 1));
    return h("li", { class: "spent", "aria-hidden": true }, gone);
  });

  const bells = options
    .filter(({ play }) => play.includes("+"))
    .sort((a, b) => b.probability - a.probability || b.worth - a.worth);
  const rung = bells.filter(({ play, probability }) => percent(probability) || play === played);
  const rest = bells.filter((bell) => !rung.includes(bell));
  const ringing = percent(bells.reduce((sum, { probability }) => sum + probability, 0));
  const summary = [bellIcon(), t(ringing ? "review.mix.bell" : "review.mix.no_bell", { ringing })];
  const shelf = (/** @type {Option[]} */ plays) =>
    h("ul", { class: "mix-rack bells" }, plays.map(column));

  return h(
    "section",
    { class: "mix" },
    h("h3", null, flag(side), title),
    above,
    options[0].play === "-"
      ? h("p", { class: "mix-caption" }, t("review.mix.empty"))
      : h("ul", { class: "mix-rack" }, rack),
    rung.length > 0 && [h("h4", null, summary), shelf(rung)],
    rest.length > 0 &&
      h(
        "details",
        null,
        h("summary", null, rung.length ? t("review.mix.more", { n: rest.length }) : summary),
        shelf(rest),
      ),
    below,
  );
}

/** Mark the picked play in place, so that no bar grows again and no fold closes.
 * @param {Element} place @param {string} picked its `data-key` */
export function markPicked(place, picked) {
  for (const button of place.querySelectorAll("[data-key]")) {
    button.setAttribute("aria-pressed", String(button.getAttribute("data-key") === picked));
  }
}

/**
 * One side's mix in a reviewed dive. A tap on a play says how it would have done.
 * @param {SideReview[]} sides @param {number} whose @param {number} side who is looking
 * @param {{reader: number | null, played?: string}} dive
 */
export function reviewedMix(sides, whose, side, { reader, played = sides[whose].play }) {
  const [own, other] = [sides[whose], sides[1 - whose]];
  const caption = h("p", { class: "mix-caption", "aria-live": "polite" });
  const options = own.plays.map(({ play, probability, worth, outcome, loss }) => {
    const facts = {
      play: playName(play),
      share: percent(probability),
      worth: chance(worth),
      other: playName(other.play),
      outcome: chance(outcome),
    };
    const unknowable = reader === 1 - whose && play !== own.play;
    const first = t(whose === side ? "review.mix.option" : "review.mix.their_option", facts);
    const second = t(unknowable ? "review.mix.read" : "review.mix.against", facts);
    const words = t("review.sentences", { first, second });
    return { play, probability, worth, fair: !loss, words };
  });
  const element = mix(options, {
    title: t(whose === side ? "review.mix.own" : "review.mix.theirs"),
    side: whose,
    slots: 9,
    played,
    above: whose === side && mixKey(),
    below: caption,
    onPick({ play, words }) {
      caption.textContent = words;
      markPicked(element, play);
    },
  });
  return element;
}
