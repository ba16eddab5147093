// What the front page adds for someone who has played: tickets and advice.

import { adviseOnKeeping, offerKeeping, wakeDevice } from "../kit.js";
import { showUnfinished } from "./tickets.js";

function welcomeBack() {
  showUnfinished();
  adviseOnKeeping(/** @type {HTMLElement} */ (document.getElementById("advice")));
}

wakeDevice();
offerKeeping();
// The games' own scripts have their say about each ticket first.
addEventListener("DOMContentLoaded", welcomeBack);
// The Back button can bring this page back as it was before a game.
addEventListener("pageshow", ({ persisted }) => persisted && welcomeBack());
