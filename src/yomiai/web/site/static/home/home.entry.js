// What the front page adds for someone who has played: what is new for them, a ticket and advice.

import { adviseOnKeeping, ledger, offerKeeping, wakeDevice } from "#kit";
import { showUnfinished } from "./tickets.js";

/** Once a game has been finished, the shelf's `data-leads` cards and the welcome come first. */
function leadWithNews() {
  const welcome = /** @type {HTMLElement} */ (document.getElementById("welcome"));
  if (!welcome.hidden || ![...ledger().entries.values()].some(({ scores }) => scores)) return;
  welcome.prepend(...document.querySelectorAll(".shelf > [data-leads]"));
  welcome.hidden = false;
  welcome.parentElement?.classList.add("is-back");
}

function welcomeBack() {
  leadWithNews();
  showUnfinished();
  adviseOnKeeping(/** @type {HTMLElement} */ (document.getElementById("advice")));
}

wakeDevice();
offerKeeping();
// The games' own scripts have their say about each ticket first.
addEventListener("DOMContentLoaded", welcomeBack);
// The Back button can bring this page back as it was before a game.
addEventListener("pageshow", ({ persisted }) => persisted && welcomeBack());
