// Telling someone who has left a result page that their friends want a rematch.

import {
  acceptRematch,
  busyButton,
  declineRematch,
  friendsAt,
  glanceAt,
  goTo,
  h,
  openToRematch,
  ownerNames,
  showNotice,
  t,
  tableUrl,
  waitingRematch,
} from "#kit";

const MOST_TABLES = 3;
const LOOK_MS = 8000;
/** After this long a rematch is unlikely, and is looked for only when a page is shown. */
const LIKELY_MS = 3_600_000;

let timer = 0;
let offering = false;

async function look() {
  clearTimeout(timer);
  if (document.hidden || offering) return;
  const tables = openToRematch().slice(0, MOST_TABLES);
  for (const table of tables) {
    await glanceAt(table.id);
    const next = waitingRematch(table.id);
    if (next && !offering) return offer(table, next);
  }
  clearTimeout(timer);
  if (tables.some(({ at }) => Date.now() - at < LIKELY_MS)) timer = setTimeout(look, LOOK_MS);
}

/** @param {import("../table/unfinished.js").Unfinished} table @param {string} next */
function offer(table, next) {
  offering = true;
  const join = () => goTo(tableUrl(next), { id: next, token: acceptRematch(table.id, next) });
  const decline = () => declineRematch(table.id).then(remove);
  const facts = {
    game: t(`common.game.${table.game}`),
    names: ownerNames(table, friendsAt(table)),
  };
  const remove = showNotice([
    h("p", null, t("friends.rematch.offer", facts)),
    busyButton("small primary", t("common.rematch.join"), join),
    busyButton("small quiet", t("friends.rematch.decline"), decline),
  ]);
}

export function offerRematches() {
  document.addEventListener("visibilitychange", look);
  look();
}
