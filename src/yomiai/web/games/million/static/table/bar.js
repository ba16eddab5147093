// The bar over the table, and what it opens.

import { h, icon, linkButton, setSetting, setting, settingsSheet, switchRow, t, url } from "#kit";
import { rulesList } from "../rules-list.js";
import { showOdds } from "./dock.js";

/** @import { View } from "../types.js" */

export const AUTO_ROLL = "million.auto";

const ICONS = {
  leave: "M15 5l-7 7 7 7",
  log: "M5 6h14M5 12h14M5 18h9",
  help: "M8.5 9a3.5 3.5 0 1 1 5.2 3c-1.2.8-1.7 1.4-1.7 3M12 19v.1",
  settings: "M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 1 0 .01 0M8 14a3 3 0 1 0 .01 0",
};

/** @param {View} view @param {import("./booklet.js").Booklet} booklet
 * @param {() => void} openLog @param {() => Node | null} moreSettings */
export function bar({ rules, tournament }, booklet, openLog, moreSettings) {
  const opens = {
    log: openLog,
    help: () =>
      booklet.open(t("million.help"), [
        [1, 2, 3, 4].map((n) => h("p", null, t(`million.help.${n}`, { goal: rules.goal }))),
        h("p", { class: "muted" }, t("million.help.keys")),
        h("h3", null, t("million.house")),
        rulesList(rules),
        linkButton(t("million.full_rules"), url("/million/rules"), "wide"),
      ]),
    settings: () => {
      settingsSheet([
        switchRow(AUTO_ROLL, t("million.auto"), t("million.auto_hint")),
        switchRow("million.odds", t("million.show_odds"), t("million.show_odds_hint"), showOdds()),
        moreSettings(),
      ]);
    },
  };
  const buttons = /** @type {const} */ (["log", "help", "settings"]).map((name) => {
    const label = t(name === "settings" ? "common.settings" : `million.${name}`);
    const look = { type: "button", class: `icon-button open-${name}`, "aria-label": label };
    return h("button", { ...look, onclick: opens[name] }, icon(ICONS[name]));
  });
  const href = url(tournament ? `/tournaments/${tournament.id}` : "/million");
  const leave = { class: "icon-button", href, "aria-label": t("million.leave") };
  return h(
    "header",
    { class: "bar" },
    h("a", leave, icon(ICONS.leave)),
    h("h1", { class: "visually-hidden" }, t("common.game.million")),
    toggle(AUTO_ROLL, t("million.auto_short")),
    toggle("fast", t("million.fast_short")),
    buttons,
  );
}

/** @param {string} name @param {string} label */
function toggle(name, label) {
  const onclick = () => setSetting(name, !setting(name));
  const button = h("button", { type: "button", class: "toggle", onclick }, h("span", null, label));
  const show = () => button.setAttribute("aria-pressed", String(Boolean(setting(name))));
  addEventListener("setting", show);
  addEventListener("storage", show);
  show();
  return button;
}
