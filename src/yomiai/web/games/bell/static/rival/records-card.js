// The rival's part of the records page. It loads the rest only for someone who has played.

import { onRecordsChange } from "../../../shared/ledger.js";
import { ownGames } from "./history.js";

const card = /** @type {HTMLElement} */ (document.querySelector(".rival-records"));

async function draw() {
  if (!ownGames().length) return;
  const [{ loaded }, { trend }] = await Promise.all([import("./loaded.js"), import("./trend.js")]);
  await loaded;
  card.querySelector("#rival-trend")?.replaceChildren(trend());
  card.hidden = false;
}

card.querySelector("button")?.addEventListener("click", async () => {
  (await import("./tells.js")).openTells();
});
addEventListener("DOMContentLoaded", draw);
onRecordsChange(draw);
