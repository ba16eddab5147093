// Listening for an entrant's next round, from a page that is not the tournament's.

import {
  callToTable,
  entered,
  leaveOff,
  noteExpiry,
  Problem,
  page,
  storedTable,
  Tournament,
} from "#kit";

/** Each takes a stream, and nobody plays in more at once. */
const MOST_FOLLOWED = 2;

/** @type {Set<string>} */
const followed = new Set();

export function listenForRounds() {
  for (const { id, token } of entered().slice(0, MOST_FOLLOWED)) {
    const ownHall = page.role === "player" && page.tournament.id === id;
    const ownTable = page.tableId && storedTable(page.tableId)?.token === token;
    if (ownHall || ownTable || followed.has(token)) continue;
    followed.add(token);
    follow(id, token);
  }
}

/** @param {string} id @param {string} token */
async function follow(id, token) {
  try {
    const tournament = await Tournament.glance(id, token);
    // The host may be in the middle of something that the whole room waits for.
    const call = callToTable(tournament, { unasked: page.role !== "host" });
    tournament.follow(
      (view) => {
        noteExpiry(view, "player", token);
        call(view);
        if (view.over) tournament.close();
      },
      () => leaveOff(id, token),
    );
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    if ([401, 404].includes(problem.status)) leaveOff(id, token);
  }
}
