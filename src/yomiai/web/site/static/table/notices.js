// What a tab is told while its table opens, and when the table or its seat is gone.

import { pawn } from "../friends/pawn.js";
import { livesOnDevice } from "../net/host.js";
import { kindOf } from "../records/games.js";
import { h, linkButton } from "../ui/dom.js";
import { url } from "../ui/page.js";
import { sheet } from "../ui/sheet.js";
import { t } from "../ui/strings.js";

/** Fill the empty page while its host starts. @returns {() => void} takes that away */
export function sayOpening() {
  const words = h("p", { role: "status" }, t("common.opening"));
  const card = h("div", { class: "card table-opening" }, pawn({ kind: "person" }, 0), words);
  document.querySelector("main")?.append(card);
  return () => card.remove();
}

/** @param {import("./types.js").View} view */
export function sayExpired(view) {
  const again = linkButton(t("common.new_game"), url(`/${kindOf(view)}`), "primary");
  const why = livesOnDevice(view.id) ? "error.gone_from_device" : "error.unknown_table";
  sheet({ title: t("common.expired"), body: [h("p", null, t(why)), again] });
}

/** @param {"moved" | "freed"} why */
export function sayUnseated(why) {
  sheet({
    title: t(`common.unseated.${why}`),
    body: h("p", null, t(`common.unseated.${why}_text`)),
  });
}
