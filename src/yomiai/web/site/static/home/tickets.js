// The front page's tickets: each game with friends, a waiting rematch, and the newest other game.

import {
  about,
  acceptRematch,
  byId,
  crossButton,
  declineRematch,
  dismiss,
  draw,
  friendsAt,
  glanceAt,
  glances,
  h,
  kindOf,
  openToRematch,
  ownerNames,
  recordGame,
  resumable,
  t,
  tableUrl,
  waitingRematch,
} from "#kit";

/** @import { Unfinished } from "../table/unfinished.js" */
/** @import { View } from "../table/types.js" */
/**
 * @typedef {object} Ticket
 * @property {string} href
 * @property {string} label on its button
 * @property {string} [news] whose turn it is
 * @property {boolean} [calling] whether it waits for this player
 * @property {() => void} [onOpen]
 * @property {() => unknown} [onDismiss]
 */

/** Finished games are looked at for a rematch, the newest first. */
const MOST_FINISHED = 5;

/** @param {Unfinished} table */
const withFriends = (table) => table.online && (!table.started || friendsAt(table).length > 0);

const finished = () => openToRematch().slice(0, MOST_FINISHED);

/** @param {View} view @returns {Partial<Ticket>} */
function whoseTurn(view) {
  const { id, over, started, legal, seats, waiting_for } = view;
  if (over) {
    const news = t(`friends.turn.${waitingRematch(id) ? "rematch" : "over"}`);
    return { news, label: t("friends.turn.see"), calling: true };
  }
  if (!started) return { news: t("site.unfinished.waiting") };
  const expected = friendsAt(view).filter((seat) => seats[seat].expected);
  if (expected.length)
    return { news: t("friends.rematch.waiting", { names: ownerNames(view, expected) }) };
  if (legal.length) return { news: t("friends.turn.yours"), calling: true };
  return { news: t("friends.turn.theirs", { names: ownerNames(view, waiting_for) }) };
}

/** @param {Unfinished} table */
function standing(table) {
  const friends = friendsAt(table);
  const own = table.started && !table.over && about(table.game).standing?.(table);
  if (own) return own;
  if (friends.length) return t("friends.turn.with", { names: ownerNames(table, friends) });
  return table.started && t("site.unfinished.players", { n: table.seats.length });
}

/** @param {Unfinished} stored */
function gameTicket(stored) {
  const usual = { href: stored.url, label: t("site.unfinished.resume") };
  const view = glances.get(stored.id);
  // What is stored may be days old, so only the server's word says whose turn it is.
  if (!view) return ticket(stored, { ...usual, news: withFriends(stored) ? "…" : undefined });
  const { started, over, turn, scores, seats } = view;
  const table = { ...stored, started, over, turn, scores, seats };
  return ticket(table, { ...usual, ...whoseTurn(view) });
}

/** @param {Unfinished} table */
function rematchTicket(table) {
  const next = waitingRematch(table.id);
  if (!next) return null;
  return ticket(table, {
    href: tableUrl(next),
    label: t("friends.turn.play_again"),
    news: t("friends.turn.rematch"),
    calling: true,
    onOpen: () => acceptRematch(table.id, next),
    onDismiss: () => declineRematch(table.id),
  });
}

/** @param {Unfinished} table @param {Ticket} what */
function ticket(table, { href, label, news, calling, onOpen, onDismiss }) {
  const kind = kindOf(table);
  const game = about(kind).title?.(table) ?? t(`common.game.${kind}`);
  const onclick = () => {
    dismiss(table.id);
    onDismiss?.();
    showUnfinished();
    document.querySelector("main")?.focus();
  };
  const away = onDismiss ? t("friends.rematch.decline") : t("site.unfinished.dismiss", { game });
  return h(
    "li",
    { class: calling && "calling" },
    h(
      "a",
      { href, "data-key": table.id, onclick: onOpen },
      h(
        "span",
        null,
        h("strong", null, game),
        " ",
        news && h("b", null, news),
        " ",
        standing(table),
      ),
      h("span", { class: `button small ${calling ? "primary" : "sea"}` }, label),
    ),
    crossButton(away, onclick, { "data-key": `${table.id} away` }),
  );
}

/** Of the games with no friend, only the newest is offered. Putting it away brings up the next. */
export function showUnfinished() {
  const games = resumable();
  const alone = games.find((table) => !withFriends(table));
  const offered = games.filter((table) => table === alone || withFriends(table));
  draw(byId("unfinished"), offered.map(gameTicket), finished().map(rematchTicket));
}

/** Ask how each game with friends stands. @returns {Promise<boolean>} whether there are any */
export async function lookInOnFriends() {
  const tables = [...resumable().filter(withFriends), ...finished()];
  await Promise.all(
    tables.map(async ({ id, over }) => {
      await glanceAt(id);
      const view = glances.get(id);
      // A friend has made the last move, and the player may never open the result.
      if (view?.over && !over) recordGame(view);
      showUnfinished();
    }),
  );
  return tables.length > 0;
}
