// Telling someone who has left a result page that their friends want a rematch.

import {
  busyButton,
  closeToRematch,
  errorText,
  floatingCard,
  goToTable,
  h,
  keep,
  keptTable,
  openToRematch,
  ownerName,
  Problem,
  page,
  request,
  t,
  toast,
  transport,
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
  for (const kept of tables) {
    const next = await rematchOf(kept.id);
    if (next && keptTable(next)) closeToRematch(kept.id);
    else if (next && !offering) return offer(kept, next);
  }
  clearTimeout(timer);
  if (tables.some(({ at }) => Date.now() - at < LIKELY_MS)) timer = setTimeout(look, LOOK_MS);
}

/** One try, since nobody is waiting for it. @param {string} id @returns {Promise<string | null>} */
async function rematchOf(id) {
  const response = await transport("GET", `/api/tables/${id}`).catch(() => null);
  if (response?.status === 404) closeToRematch(id);
  const view = response?.ok ? await response.json().catch(() => null) : null;
  return view?.rematch ?? null;
}

/** @param {import("../table/unfinished.js").Unfinished} kept @param {string} next */
function offer(kept, next) {
  offering = true;
  const { id, token, game, seats, held } = kept;
  const names = seats.flatMap(({ kind }, n) =>
    kind === "person" && !held.includes(n) ? ownerName(kept, n) : [],
  );
  const join = async () => {
    closeToRematch(id);
    keep(next, token);
    goToTable(next, token);
  };
  const decline = async () => {
    try {
      await request("DELETE", `/api/tables/${id}/rematch`, { token });
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      toast(errorText(error));
    }
    closeToRematch(id);
    card.remove();
  };
  const facts = {
    game: t(`common.game.${game}`),
    names: new Intl.ListFormat(page.lang).format(names),
  };
  const card = floatingCard(h("strong", null, t("friends.rematch.offer", facts)), [
    busyButton("small", t("friends.rematch.decline"), decline),
    busyButton("small primary", t("common.rematch.join"), join),
  ]);
}

export function offerRematches() {
  document.addEventListener("visibilitychange", look);
  look();
}
