// What a table tells its player, whatever the game.

import { h, sheet, toast } from "../dom.js";
import { kindOf } from "../games.js";
import { url } from "../page.js";
import { t } from "../strings.js";

/** @import { View } from "../view.js" */

/** Tell a returning player why moves were made without them.
 * @param {Partial<View> | null} before @param {View} view */
export function welcomeBack(before, { seats, held, over }) {
  const covered = held.some((n) => seats[n].stood_in > (before?.seats?.[n]?.stood_in ?? Infinity));
  if (covered && !over) toast(t("common.seat_back"));
}

/** @param {View} view */
export function sayExpired(view) {
  const href = url(`/${kindOf(view)}`);
  const again = h("a", { class: "button primary", href }, t("common.new_game"));
  sheet({ title: t("common.expired"), body: [h("p", null, t("error.unknown_table")), again] });
}
