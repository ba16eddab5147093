// The rival on the start screen: who it is, and what will be sent.

import { button, deviceIsHost, draw, h, t } from "#kit";
import { face } from "./face.js";
import { history } from "./history.js";
import { openTells } from "./tells.js";

/** @param {HTMLElement} place */
export function introduce(place) {
  const n = history().length;
  const onclick = () => openTells(() => introduce(place));
  const sends = deviceIsHost() ? "rival.studies" : "rival.sends";
  draw(
    place,
    h(
      "div",
      { class: "rival-card card" },
      face(n ? "smug" : "calm"),
      h(
        "div",
        null,
        h("p", { class: "rival-voice" }, t(n ? "rival.hello.again" : "rival.hello.new")),
        h("p", { class: "rival-small" }, t(n ? sends : `${sends}_none`, { n })),
      ),
      button(t("rival.tells"), onclick, "small"),
    ),
  );
}
