// Being in another site's frame, and arriving from one.

import { staticUrl } from "../ui/page.js";
import { frameMemory } from "./frame-memory.js";

/** How a link's fragment begins when it holds records. See parcel.js. */
export const PARCEL_MARK = "#records=";

export const frameCannotStore = () => frameMemory() !== null;

/** Browsers give such a frame storage apart from the site's own, and Safari forgets it on quitting. */
export function inForeignFrame() {
  try {
    return top?.location.origin !== location.origin;
  } catch {
    return true;
  }
}

/** @returns {Promise<typeof import("./elsewhere.entry.js")>} */
export const elsewhere = () => import(staticUrl("offline/elsewhere.js"));

async function receiveParcel() {
  const { hash } = location;
  if (!hash.startsWith(PARCEL_MARK)) return;
  const { receive } = await elsewhere();
  // Only now, so that a reload still has the records if the script did not come.
  history.replaceState(history.state, "", location.pathname);
  await receive(hash);
}

// Each game's script has said by then which fields its records may have.
addEventListener("DOMContentLoaded", () => {
  receiveParcel();
  if (window !== top) elsewhere().then(({ offerWayOut }) => offerWayOut());
});
