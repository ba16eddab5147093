// The entry to /bell. It brings the start screen, which the page holds, to life.

import { errorText, onEnter, playNow, setSetting, setting, toast, wakeDevice } from "#kit";
import { newGame } from "../new-game.js";
import { bellIcon, crate, weight } from "../pieces/art.js";
import { introduce } from "../rival/introduction.js";
import { sitAt } from "../table/sitting.js";
import { showExample } from "./example.js";
import { describeOffer, readOffer } from "./offer.js";
import { resumeLinks } from "./resume-links.js";

/** The setting that holds the CPU last played. */
const LEVEL = "bell_level";
/** Someone who skips the choice on a first visit is new to the game. */
const FIRST_LEVEL = "easy";

const container = /** @type {HTMLElement} */ (document.getElementById("bell"));
const form = /** @type {HTMLFormElement} */ (container.querySelector("form"));
const level = /** @type {RadioNodeList} */ (form.elements.namedItem("level"));
/** A static site invites nobody, and so asks for no name. */
const nickname = /** @type {HTMLInputElement | null} */ (form.elements.namedItem("nickname"));
const buttons = [...form.querySelectorAll("button")].filter(({ type }) => type === "submit");

/** @param {boolean} busy */
function wait(busy) {
  for (const button of buttons) button.disabled = busy;
}

/** @param {string | null} [person] who has the other seat, if not the chosen CPU */
async function start(person) {
  const other = person || `cpu:${level.value}`;
  const seats = side ? [other, "you"] : ["you", other];
  const name = other === "open" ? nickname?.value.trim() || null : null;
  const table = newGame({ seats, options, names: side ? [null, name] : [name] });
  if (!levelGiven) setSetting(LEVEL, level.value);
  wait(true);
  try {
    await sitAt(await table, container);
  } catch (error) {
    toast(errorText(error));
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

/** On the device, a deal is solved while the player is still choosing. */
function getReady() {
  const onNewDeal = !cargo && !playNow;
  wakeDevice({ solving: onNewDeal && ["hard", "rival"].includes(level.value) });
}

function offerResuming() {
  container.querySelector(".start-unfinished")?.replaceChildren(...resumeLinks());
}

wakeDevice();
decorate();
offerResuming();
addEventListener("pageshow", ({ persisted }) => persisted && offerResuming());
if (!playNow) showExample(/** @type {Element} */ (container.querySelector(".start-sea")));
if (nickname) {
  nickname.value ||= setting("name") ?? "";
  nickname.addEventListener("input", () => setSetting("name", nickname.value.trim() || null));
  onEnter(nickname, () => buttons.find(({ value }) => value === "open")?.focus());
}

const offer = await readOffer();
const { options, cargo, side, level: levelGiven } = offer;
form.querySelector(".start-emblem")?.after(...describeOffer(offer));
level.value = levelGiven ?? setting(LEVEL) ?? (playNow ? FIRST_LEVEL : level.value);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  start(event.submitter?.getAttribute("value"));
});
if (playNow) start();
else wait(false);
form.addEventListener("change", introduceRival);
form.addEventListener("change", getReady);
introduceRival();
getReady();
