// The rival on the start screen: who it is, and what will be sent.

import { h, redraw } from "../../../shared/dom.js";
import { t } from "../../../shared/strings.js";
import { face } from "./face.js";
import { history } from "./history.js";
import { loaded } from "./loaded.js";

// Fetched now, so that the game does not wait for it.
import("./table.js");

/** @param {HTMLElement} place */
export async function introduce(place) {
  await loaded;
  const n = history().length;
  const onclick = async () => (await import("./tells.js")).openTells(() => introduce(place));
  redraw(place, n, () => [
    h(
      "div",
      { class: "rival-card card" },
      face(n ? "smug" : "calm"),
      h(
        "div",
        null,
        h("p", { class: "rival-voice" }, t(n ? "rival.hello.again" : "rival.hello.new")),
        h("p", { class: "rival-small" }, t(n ? "rival.sends" : "rival.sends_none", { n })),
      ),
      h("button", { type: "button", class: "button small", onclick }, t("rival.tells")),
    ),
  ]);
}
