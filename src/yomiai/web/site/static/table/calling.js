// Calling a player back to a hidden tab, by its title, its icon and a chime.

import { Problem } from "../net/api.js";
import { staticUrl } from "../ui/page.js";
import { tone } from "../ui/sound.js";
import { t } from "../ui/strings.js";

/** @import { View } from "./types.js" */

const LOOK_MS = 3000;
const SLOWEST_MS = 30_000;
/** The pause between looks grows by this share of the time that the tab has been hidden. */
const LOOK_SHARE = 0.02;
const ICON = staticUrl("table/calling.svg");

/** @param {View} left as it was when the tab was hidden @param {View} view */
function newsOf(left, view) {
  if (view.seats.some(({ expected }) => expected)) return null;
  if (view.legal.length) return "turn";
  if (view.rematch && !view.seats[view.held[0]].declined) return "rematch";
  if (view.over) return left.over ? null : "over";
  return view.started && !left.started ? "started" : null;
}

/**
 * A hidden tab has no stream, so it looks now and then, and leaves the drawing until it is shown.
 * @param {import("./table.js").Table} table @param {AbortSignal} signal
 */
export function callWhileHidden(table, signal) {
  const icon = document.querySelector("link[rel=icon]");
  const usual = { title: document.title, icon: icon?.getAttribute("href") ?? "" };
  /** @type {string | null} */
  let shown = null;
  let spell = 0;

  /** @param {string | null} news */
  const show = (news, chime = true) => {
    if (news === shown) return;
    if (!shown) usual.title = document.title;
    shown = news;
    document.title = news ? `● ${t(`common.calling.${news}`)} | ${usual.title}` : usual.title;
    icon?.setAttribute("href", news ? ICON : usual.icon);
    if (!news || !chime) return;
    tone({ frequency: 784, duration: 0.4, whileHidden: true });
    tone({ frequency: 1047, duration: 0.7, delay: 0.16, whileHidden: true });
  };

  const lookNowAndThen = async () => {
    const [mine, left, since] = [++spell, table.view, Date.now()];
    const wanted = () => mine === spell && !signal.aborted;
    if (!document.hidden || !left.held.length || left.rematch) return show(null);
    show(newsOf(left, left), false);
    while (shown !== "rematch") {
      const pause = Math.min(LOOK_MS + LOOK_SHARE * (Date.now() - since), SLOWEST_MS);
      await new Promise((resolve) => setTimeout(resolve, pause));
      if (!wanted()) return;
      try {
        const view = await table.ask("GET", "");
        if (wanted()) show(newsOf(left, view));
      } catch (error) {
        // The table meets the same refusal, and explains it, once the tab is shown.
        if (error instanceof Problem || signal.aborted) return;
        throw error;
      }
    }
  };
  document.addEventListener("visibilitychange", lookNowAndThen, { signal });
  lookNowAndThen();
}
