// Telling a player, once and when it matters, how to save their records and keep the games.

import { isKept } from "../net/host.js";
import { elsewhere, inForeignFrame } from "../offline/frames.js";
import { askKeeper, canKeep, keepingSheets } from "../offline/keeping.js";
import { h, icon } from "../ui/dom.js";
import { page, url } from "../ui/page.js";
import { setSetting, setting } from "../ui/settings.js";
import { t } from "../ui/strings.js";
import { about, kindOf } from "./games.js";
import { ledger } from "./ledger.js";

const IN_APP = /\bLine\/|Twitter|FBAN|FBAV|Instagram|; wv\)/;
/** Few enough that little is lost yet, and enough to show that the player will be back. */
const SOME_GAMES = 2;
const MANY_GAMES = 10;

const installed = () => matchMedia("(display-mode: standalone)").matches;
const inApp = () => IN_APP.test(navigator.userAgent);
const finished = () => [...ledger().entries.values()].filter(({ scores }) => scores).length;

/** Where a week away erases everything, and the home screen is the cure. An iPad says "Macintosh". */
export const inIPhoneTab = () =>
  /iPhone|Macintosh/.test(navigator.userAgent) &&
  navigator.maxTouchPoints > 0 &&
  window === top &&
  !installed() &&
  !inApp();

/** @param {string} key @param {"keepSheet" | "homeScreenSheet"} name */
const opener = (key, name) =>
  h("button", { type: "button", onclick: async () => (await keepingSheets())[name]() }, t(key));

/** @param {string} key @param {string} path */
const link = (key, path) => h("a", { href: url(path) }, t(key));

const moving = () =>
  inIPhoneTab()
    ? opener("keep.home.title", "homeScreenSheet")
    : link("common.advice.move", "/records#moving");

async function worthCopying() {
  const entries = [...ledger().entries.values()];
  const kinds = [...new Set(entries.map(kindOf))];
  const worth = entries.length >= MANY_GAMES || kinds.some((kind) => about(kind).worthCopying?.());
  return worth && !installed() && !inApp() && !(await navigator.storage?.persisted?.());
}

/** Each occasion, the most pressing first: whether it has come, its words, and what to do.
 * @type {Record<string, [() => unknown, string, () => Node | Promise<Node>]>} */
const OCCASIONS = {
  foreign_frame: [
    () => inForeignFrame() && finished(),
    "keep.foreign_frame",
    async () => (await elsewhere()).ownTabLink(),
  ],
  installed: [
    () => installed() && !ledger().entries.size,
    "common.advice.installed",
    () => link("keep.home.paste.link", "/records#paste"),
  ],
  in_app: [() => inApp() && !installed() && ledger().entries.size, "common.advice.in_app", moving],
  home_screen: [() => inIPhoneTab() && finished() >= SOME_GAMES, "keep.home.offer", moving],
  worth_keeping: [worthCopying, "common.advice.worth_keeping", moving],
  offline: [
    async () => finished() && !page.static && !inApp() && (await canKeep()) && !isKept(),
    "keep.offer",
    () => opener("keep.offer.more", "keepSheet"),
  ],
};

/** @type {Element | null} */
let advice = null;
let advising = Promise.resolve();

/** Put the first advice that is due, and has not been given, into `place`. A page shows one at most.
 * @param {Element} place */
export function adviseOnRecords(place) {
  advising = advising.then(() => advise(place)).catch(reportError);
  return advising;
}

/** @param {Element} place */
async function advise(place) {
  if (advice?.isConnected) return;
  for (const [occasion, [due, words, action]] of Object.entries(OCCASIONS)) {
    const told = `told.${occasion}`;
    if (setting(told) || !(await due())) continue;
    // Each game in a frame adds to what can be lost, so that advice stands until it is closed.
    if (occasion !== "foreign_frame") setSetting(told, true);
    const onclick = () => {
      setSetting(told, true);
      card.remove();
    };
    const close = {
      type: "button",
      class: "icon-button",
      "aria-label": t("common.close"),
      onclick,
    };
    const card = h(
      "div",
      { class: "notice advice", role: "status" },
      h("p", null, t(words), " ", await action()),
      h("button", close, icon("M7 7l10 10M17 7 7 17")),
    );
    if (occasion === "offline") addEventListener("kept", () => card.remove());
    advice = card;
    return place.append(card);
  }
}

/** In the footer, a way to keep or remove the games that is there after the advice has gone. */
export async function offerKeeping() {
  const status = await askKeeper("status");
  const footer = document.querySelector(".colophon nav");
  if (footer && (status?.kept || ((installed() || finished()) && (await canKeep())))) {
    footer.append(opener("keep.title", "keepSheet"));
  }
}
