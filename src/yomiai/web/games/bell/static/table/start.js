// The entry to /bell. It brings the start screen, which the server has drawn, to life.

import { afterPaint, toast } from "../../../shared/dom.js";
import { onEnter } from "../../../shared/input.js";
import { page, playNow } from "../../../shared/page.js";
import { setSetting, setting } from "../../../shared/storage.js";
import { errorText } from "../../../shared/strings.js";
import { unfinished } from "../../../shared/unfinished.js";
import { FIRST_LEVEL, LEVEL, newGame, sitAt } from "./sitting.js";

const container = /** @type {HTMLElement} */ (document.getElementById("bell"));
const form = /** @type {HTMLFormElement} */ (container.querySelector("form"));
const level = /** @type {RadioNodeList} */ (form.elements.namedItem("level"));
const nickname = /** @type {HTMLInputElement} */ (form.elements.namedItem("nickname"));
const buttons = [...form.querySelectorAll("button")].filter(({ type }) => type === "submit");
const { options, cargo, side, level: levelGiven } = page.offer;

/** @param {boolean} busy */
function wait(busy) {
  for (const button of buttons) button.disabled = busy;
}

/** @param {string | null} [person] who has the other seat, if not the chosen CPU */
async function start(person) {
  const other = person || `cpu:${level.value}`;
  const seats = side ? [other, "you"] : ["you", other];
  const name = other === "open" ? nickname.value.trim() || null : null;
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

/** The buttons work before their pictures have come. */
async function decorate() {
  const [{ bellIcon, crate, weight }, { manifestStrip, parseCargo }] = await Promise.all([
    import("./art.js"),
    import("./manifest.js"),
  ]);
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
  if (cargo) container.querySelector(".start-offer")?.append(manifestStrip(parseCargo(cargo)));
}

async function introduceRival() {
  const place = /** @type {HTMLElement} */ (container.querySelector(".start-rival"));
  place.hidden = level.value !== "rival";
  if (!place.hidden) (await import("../rival/introduction.js")).introduce(place);
}

async function offerResuming() {
  const place = container.querySelector(".start-unfinished");
  const links = unfinished().length ? (await import("./unfinished.js")).resumeLinks() : [];
  place?.replaceChildren(...links);
}

/** The table's scripts come first, and someone who is on their way to it needs no example. */
async function showExample() {
  const staying = () => !buttons[0].disabled;
  try {
    await Promise.all([import("./screen.js"), afterPaint()]);
    const example = staying() ? await import("./example.js") : null;
    const place = container.querySelector(".start-sea");
    if (place && staying()) example?.showExample(place);
  } catch {
    // The sea stays empty. Starting a game tells of any script that did not load.
  }
}

if (!levelGiven) level.value = setting(LEVEL) ?? (playNow ? FIRST_LEVEL : level.value);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  start(event.submitter?.getAttribute("value"));
});
if (playNow) start();
else wait(false);

nickname.value ||= setting("name") ?? "";
nickname.addEventListener("input", () => setSetting("name", nickname.value.trim() || null));
onEnter(nickname, () => buttons.find(({ value }) => value === "open")?.focus());
form.addEventListener("change", introduceRival);
addEventListener("pageshow", ({ persisted }) => persisted && offerResuming());
decorate();
introduceRival();
offerResuming();
showExample();
