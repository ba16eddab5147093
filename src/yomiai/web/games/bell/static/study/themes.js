// The choice of what to be set: any puzzle, those on one theme, or those that were missed.

import { h, t } from "#kit";
import { put } from "../review/places.js";
import { missedPuzzles } from "./level.js";

export const MISSED = "missed";
const THEMES = ["bell", "collision", "chain", "buoy", "chart", "harpoon"];

/** It starts from the link's `theme`. @param {Element} place @param {() => void} onChoose */
export function themeChoice(place, onChoose) {
  const missed = h("option", { value: MISSED });
  const onchange = () => {
    // The keys that play a puzzle would otherwise go to this list.
    select.blur();
    onChoose();
  };
  const select = h(
    "select",
    { onchange },
    h("option", { value: "" }, t("study.puzzles.theme.any")),
    THEMES.map((value) => h("option", { value }, t(`study.puzzles.theme.${value}`))),
    missed,
  );
  function refresh() {
    const n = missedPuzzles().length;
    missed.textContent = t("study.puzzles.theme.missed", { n });
    missed.disabled = !n;
  }
  refresh();
  const linked = new URLSearchParams(location.search).get("theme") ?? "";
  select.value = [...THEMES, MISSED].includes(linked) ? linked : "";
  put(place, h("label", null, t("study.puzzles.theme"), select));
  return {
    refresh,
    get value() {
      return select.value;
    },
    /** As the server is asked for it. */
    get theme() {
      return THEMES.find((theme) => theme === select.value);
    },
    clear() {
      select.value = "";
    },
    /** The choice as a part of the address, so that it outlasts a reload. @param {string} joint */
    query: (joint) => (select.value ? `${joint}theme=${select.value}` : ""),
  };
}
