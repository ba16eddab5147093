// A result to post. Its link is the set-up page, since a table may live on this phone alone.

import { advertised, button, plain, sharePanel, sheet, t } from "#kit";
import { defence } from "../words.js";

/** @import { Player, View } from "../types.js" */

/** @param {View} view @param {Player[]} players */
export function shareButton(view, players) {
  const title = t("million.share");
  const onclick = () => {
    const body = sharePanel({ text: plain(post(view, players)), url: advertised("/million") });
    sheet({ title, body });
  };
  return button(title, onclick, "small");
}

/** It names nobody but the winner, so that it fits X's limit. @param {View} view @param {Player[]} players */
function post({ winner, held, turns, result }, players) {
  const mine = held.length === 1 && held[0] === winner;
  const headline =
    winner === null
      ? t("million.draw")
      : t(mine ? "million.share.won" : "million.wins", { name: players[winner].name });
  const fought = result?.deciding;
  const blow =
    fought?.final &&
    fought.ending === "right" &&
    t("million.share.final", {
      total: fought.dice[2] + fought.dice[3],
      defence: defence(fought),
      call: t(`million.call.${fought.call}`),
    });
  const game = { game: t("common.game.million"), players: players.length, turns };
  return [t("million.share.game", game), headline, blow].filter(Boolean).join("\n");
}
