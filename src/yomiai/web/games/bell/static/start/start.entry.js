// The entry to /bell. It brings the start screen, which the page holds, to life.

import {
  byId,
  draw,
  errorText,
  onEnter,
  playNow,
  setSetting,
  setting,
  toast,
  wakeDevice,
} from "#kit";
import { openLetter, sealedLetter } from "../challenge/letter.js";
import { newGame } from "../new-game.js";
import { bellIcon, crate, weight } from "../pieces/art.js";
import { introduce } from "../rival/introduction.js";
import { sitAt } from "../table/sitting.js";
import { showExample } from "./example.js";
import { describeOffer, readOffer } from "./offer.js";
import { resumeLinks } from "./resume-links.js";

/** @import { Offer } from "./offer.js" */

/** The setting that holds the CPU last played. */
const LEVEL = "bell_level";
/** Someone who skips the choice on a first visit is new to the game. */
const FIRST_LEVEL = "easy";
/** A table that has not come by now may never come, so the wait can be called off. */
const SLOW_MS = 1000;

const container = byId("bell");
const screen = /** @type {HTMLElement} */ (container.querySelector(".start"));
const form = /** @type {HTMLFormElement} */ (container.querySelector("form"));
const level = /** @type {RadioNodeList} */ (form.elements.namedItem("level"));
/** A static site invites nobody, and so asks for no name. */
const nickname = /** @type {HTMLInputElement | null} */ (form.elements.namedItem("nickname"));
const buttons = [...form.querySelectorAll("button")].filter(({ type }) => type === "submit");
const cancel = /** @type {HTMLElement} */ (form.querySelector(".start-cancel"));

/** @param {boolean} busy */
function wait(busy) {
  for (const button of buttons) button.disabled = busy;
}

/** @param {Offer} offer @param {string | null} [person] who has the other seat, if not the CPU */
async function start({ options, side, level: levelGiven }, person) {
  const other = person || `cpu:${level.value}`;
  const seats = side ? [other, "you"] : ["you", other];
  const name = other === "open" ? nickname?.value.trim() || null : null;
  const asking = new AbortController();
  const table = newGame({ seats, options, names: side ? [null, name] : [name] }, asking.signal);
  if (!levelGiven) setSetting(LEVEL, level.value);
  wait(true);
  cancel.onclick = () => asking.abort();
  const slow = setTimeout(() => (cancel.hidden = false), SLOW_MS);
  try {
    await sitAt(await table, container);
  } catch (error) {
    if (!asking.signal.aborted) toast(errorText(error));
    clearTimeout(slow);
    cancel.hidden = true;
    wait(false);
  }
}

function decorate() {
  /** @type {Record<string, () => Node[]>} pictures for the page's `data-art` places */
  const art = {
    easy: () => [weight(2)],
    normal: () => [weight(5)],
    hard: () => [weight(9)],
    choose: () => [weight(7), weight(null)],
    lift: () => [crate({ points: 5, effect: "chain" })],
    ring: () => [bellIcon()],
  };
  for (const place of container.querySelectorAll("[data-art]")) {
    place.append(...art[place.getAttribute("data-art") ?? ""]());
  }
}

function introduceRival() {
  const place = /** @type {HTMLElement} */ (container.querySelector(".start-rival"));
  place.hidden = level.value !== "rival";
  if (!place.hidden) introduce(place);
}

function offerResuming() {
  draw(/** @type {Element} */ (container.querySelector(".start-unfinished")), resumeLinks());
}

function showScreen() {
  screen.hidden = false;
  draw(container, screen);
  decorate();
  offerResuming();
  addEventListener(
    "pageshow",
    ({ persisted }) => persisted && screen.isConnected && offerResuming(),
  );
  if (!playNow) showExample(/** @type {Element} */ (container.querySelector(".start-sea")));
  if (!nickname) return;
  nickname.value ||= setting("name") ?? "";
  nickname.addEventListener("input", () => setSetting("name", nickname.value.trim() || null));
  onEnter(nickname, () => buttons.find(({ value }) => value === "open")?.focus());
}

/** @param {Offer} offer */
function takeChoices(offer) {
  form.querySelector(".start-emblem")?.after(...describeOffer(offer));
  level.value = offer.level ?? setting(LEVEL) ?? (playNow ? FIRST_LEVEL : level.value);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    start(offer, event.submitter?.getAttribute("value"));
  });
  if (playNow) start(offer);
  else wait(false);
  form.addEventListener("change", introduceRival);
  introduceRival();
}

wakeDevice();
const challenged = new URLSearchParams(location.search).has("challenge");
if (challenged) draw(container, sealedLetter());
else showScreen();
const offer = await readOffer();
if (offer.challenge && offer.cargo) openLetter(offer.challenge, offer.cargo, container);
else {
  if (challenged) showScreen();
  takeChoices(offer);
}
