// What a tab is told when its table, or its seat, is gone.

import { kindOf } from "../records/games.js";
import { h } from "../ui/dom.js";
import { url } from "../ui/page.js";
import { sheet } from "../ui/sheet.js";
import { t } from "../ui/strings.js";

/** @param {import("./types.js").View} view */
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
