// The rival's part of the records page.

import { onRecordsChange } from "#kit";
import { gamesToRead } from "./history.js";
import { openTells } from "./tells.js";
import { trend } from "./trend.js";

const card = /** @type {HTMLElement} */ (document.querySelector(".rival-records"));

function draw() {
  if (!gamesToRead().length) return;
  card.querySelector("#rival-trend")?.replaceChildren(trend());
  card.hidden = false;
}

card.querySelector("button")?.addEventListener("click", () => openTells());
addEventListener("DOMContentLoaded", draw);
onRecordsChange(draw);
