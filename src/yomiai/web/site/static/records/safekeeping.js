// Telling a player, once and when it matters, that the records live in this browser alone.

import { h, icon } from "../ui/dom.js";
import { url } from "../ui/page.js";
import { setSetting, setting } from "../ui/settings.js";
import { t } from "../ui/strings.js";
import { about, kindOf } from "./games.js";
import { ledger } from "./ledger.js";

const IN_APP = /\bLine\/|Twitter|FBAN|FBAV|Instagram|; wv\)/;
const MANY_GAMES = 10;

/** @returns {Promise<"installed" | "in_app" | "worth_keeping" | null>} */
async function reason() {
  const entries = [...ledger().entries.values()];
  if (matchMedia("(display-mode: standalone)").matches) return entries.length ? null : "installed";
  if (!entries.length) return null;
  if (IN_APP.test(navigator.userAgent)) return "in_app";
  const kinds = [...new Set(entries.map(kindOf))];
  const worth = entries.length >= MANY_GAMES || kinds.some((kind) => about(kind).worthKeeping?.());
  return worth && !(await navigator.storage?.persisted?.()) ? "worth_keeping" : null;
}

/** Put the advice, if any is due and has not been given, into `place`. @param {Element} place */
export async function adviseOnKeeping(place) {
  const why = await reason();
  if (!why || setting(`told.${why}`)) return;
  setSetting(`told.${why}`, true);
  const close = { type: "button", class: "icon-button", "aria-label": t("common.close") };
  const link = h("a", { href: url("/records#keeping") }, t("common.keeping.move"));
  const advice = h(
    "div",
    { class: "notice advice", role: "status" },
    h("p", null, t(`common.keeping.${why}`), " ", link),
    h("button", { ...close, onclick: () => advice.remove() }, icon("M7 7l10 10M17 7 7 17")),
  );
  place.append(advice);
}
