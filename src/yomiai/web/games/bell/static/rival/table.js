// The rival at the table: what it expected after each dive, and its word at the end.

import { advertised, announce, button, draw, h, sharePanel, sheet, t } from "#kit";
import { sentences } from "../words.js";
import { face } from "./face.js";
import { history, plainlyRead } from "./history.js";
import { guessMark } from "./marks.js";
import { openTells } from "./tells.js";

/** @import { Extras } from "../table/board.js" */
/** @import { BellView, Guess } from "../types.js" */

/** A forecast is a sure one from this chance, in percent. */
const SURE = 50;
/** How many ways there are to say each thing. */
const WORDINGS = 3;

/** @param {Guess} guess @param {number} dive */
function remark({ right, percent }, dive) {
  const kind = `${right ? "right" : "wrong"}.${percent >= SURE ? "sure" : "unsure"}`;
  return t(`rival.${kind}.${dive % WORDINGS}`);
}

/** @param {Guess} guess */
const guessText = ({ play, right }) => t(right ? "rival.said.right" : "rival.said.wrong", { play });

/** @param {BellView} view */
function bubble({ dives, seat, over }) {
  if (!dives.length && seat !== null) {
    return [h("p", null, t(history().length ? "rival.opening.again" : "rival.opening.new"))];
  }
  const { guess, dive = 0 } = dives.at(-1) ?? {};
  if (!guess || over) return [];
  const expected = h("small", null, t("rival.expected", { play: guess.play }));
  return [guessMark(guess), h("p", null, expected, remark(guess, dive))];
}

/** @param {BellView} view */
function share({ reads }) {
  const text = t("rival.share.text", { ...reads, blind: reads?.blind.toFixed(1) ?? "" });
  const body = sharePanel({ text, url: advertised("/bell?level=rival") });
  sheet({ title: t("rival.share"), body });
}

/** @param {BellView} view */
function afterword(view) {
  const { reads, dives, winner, held } = view;
  if (!reads) return null;
  const guesses = dives.flatMap(({ guess }) => guess ?? []);
  const beaten = winner === guesses[0].side;
  const read = plainlyRead(reads);
  const ending = `${beaten ? "lost" : winner === null ? "drew" : "won"}.${read ? "read" : "unread"}`;
  const count = t("rival.result.read", reads);
  const blind = t("rival.result.blind", { blind: reads.blind.toFixed(1) });
  announce(sentences(count, blind));
  return h(
    "section",
    { class: "rival-result card", "aria-label": t("rival.name") },
    face(beaten ? "startled" : read ? "smug" : "calm"),
    h(
      "div",
      null,
      h("p", { class: "rival-voice" }, h("b", null, count), " ", t(`rival.result.${ending}`)),
      h("p", { class: "rival-small" }, blind),
    ),
    h(
      "ol",
      { class: "rival-guesses" },
      guesses.map((guess) =>
        h("li", null, h("span", { role: "img", "aria-label": guessText(guess) }, guessMark(guess))),
      ),
    ),
    held.length > 0 &&
      h(
        "div",
        { class: "buttons" },
        button(t("rival.tells"), () => openTells(), "small"),
        button(t("rival.share"), () => share(view), "small"),
      ),
  );
}

/** @returns {Extras} */
export function rivalExtras() {
  const portrait = h("span");
  const speech = h("div", { class: "rival-speech sea-scale" });

  /** @param {BellView} view */
  function update(view) {
    const { guess, dive = 0 } = view.dives.at(-1) ?? {};
    const mood = !guess ? "calm" : guess.right ? "smug" : "startled";
    draw(portrait, face(mood));
    speech.classList.toggle("is-first", view.seats[0].kind === "cpu");
    if (draw(speech, bubble(view)) && guess) {
      announce(sentences(guessText(guess), remark(guess, dive)));
    }
  }

  return {
    opponent: { name: t("rival.name"), portrait },
    pilot: { element: h("div", { class: "stage-layer rival-layer" }, speech), update },
    afterword,
  };
}
