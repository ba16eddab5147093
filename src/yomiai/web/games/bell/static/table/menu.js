import { button, h, linkButton, settingsSheet, sheet, t, url } from "#kit";
import { diveLog } from "./log.js";

/** @import { BellView } from "../types.js" */

/**
 * The settings, with the log, the pointers and the ways out of the game.
 * @param {BellView} view as drawn, which may be behind the table's
 * @param {string[]} names
 * @param {{bringBackPointers: () => void, amongFriends: Node | false}} more
 */
export function openMenu(view, names, { bringBackPointers, amongFriends }) {
  /** @param {string} key @param {() => void} act */
  const action = (key, act) => {
    const onclick = () => {
      menu.close();
      act();
    };
    return button(t(`bell.${key}`), onclick, "small");
  };
  /** @param {string} key @param {string} path */
  const link = (key, path) => linkButton(t(`bell.${key}`), url(path), "small");
  const playing = view.seat !== null && !view.over;
  const menu = settingsSheet([
    h(
      "div",
      { class: "menu-actions" },
      action("log", () => sheet({ title: t("bell.log"), body: diveLog(view, names) })),
      playing && action("menu.pointers", bringBackPointers),
      link("link.rules", "/bell/rules"),
      link("link.tips", "/bell/tips"),
      view.daily ? link("link.daily", "/daily") : !view.tournament && link("menu.new", "/bell"),
      link("link.home", "/"),
    ),
    amongFriends,
    playing &&
      h("p", { class: "muted" }, !view.online && t("bell.menu.resume"), " ", t("bell.menu.keys")),
  ]);
}
