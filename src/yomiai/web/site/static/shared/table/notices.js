// What a tab is told when its table, or its seat, is gone.

import { h, sheet } from "../dom.js";
import { kindOf } from "../games.js";
import { url } from "../page.js";
import { t } from "../strings.js";

/** @param {import("../view.js").View} view */
export function sayExpired(view) {
  const href = url(`/${kindOf(view)}`);
  const again = h("a", { class: "button primary", href }, t("common.new_game"));
  sheet({ title: t("common.expired"), body: [h("p", null, t("error.unknown_table")), again] });
}

/** @param {"moved" | "freed"} why */
export function sayUnseated(why) {
  sheet({
    title: t(`common.unseated.${why}`),
    body: h("p", null, t(`common.unseated.${why}_text`)),
  });
}
