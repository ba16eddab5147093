// The battle that decided the game, as it stood when it ended.

import { h, t } from "#kit";
import { art, callMark, pieceArt, tint } from "../art.js";
import { reason, transfer, victor } from "../words.js";

/** @import { Fought, Player } from "../types.js" */

/** @param {Fought} fought @param {Player[]} players */
export function decidingBattle(fought, players) {
  const { caller, defenders, dice, call, final } = fought;
  /** @param {number} seat @param {number[]} faces */
  const side = (seat, faces) =>
    h(
      "div",
      { class: seat === victor(fought) && "victor", style: tint(players[seat].piece) },
      h("span", { class: "corner-name" }, players[seat].name),
      h(
        "span",
        { class: "deciding-dice" },
        pieceArt(players[seat].piece),
        faces.map((face) => art(`die-${face}`)),
      ),
      h("b", { class: "shout" }, faces[1] ? faces[0] + faces[1] : `${faces[0]}+?`),
    );
  return [
    h(
      "div",
      { class: "deciding", "aria-hidden": true },
      side(caller, dice.slice(2)),
      call ? calling(call) : h("b", null, "VS"),
      side(defenders[0], dice.slice(0, 2)),
    ),
    h("p", { class: "deciding-words" }, reason(fought, players)),
    !final && h("p", { class: "fine deciding-words" }, transfer(fought, players)),
  ];
}

/** @param {import("../types.js").Call} call */
const calling = (call) =>
  h("b", { class: `deciding-call ${call}` }, callMark(call), t(`million.call.${call}`));
