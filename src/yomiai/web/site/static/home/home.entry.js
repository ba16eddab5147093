// What the front page adds for someone who has played: what is new for them, tickets and advice.

import { adviseOnRecords, byId, ledger, offerKeeping, wakeDevice } from "#kit";
import { lookInOnFriends, showUnfinished } from "./tickets.js";

const LOOK_MS = 15_000;

let timer = 0;

async function watchFriends() {
  const again = !document.hidden && (await lookInOnFriends());
  clearTimeout(timer);
  if (again) timer = setTimeout(watchFriends, LOOK_MS);
}

/** Once a game has been finished, the shelf's `data-leads` cards and the welcome come first. */
function leadWithNews() {
  if (![...ledger().entries.values()].some(({ scores }) => scores)) return;
  byId("welcome").prepend(...document.querySelectorAll(".shelf > [data-leads]"));
  byId("welcome").hidden = false;
  byId("welcome").parentElement?.classList.add("is-back");
}

function welcomeBack() {
  leadWithNews();
  showUnfinished();
  adviseOnRecords(byId("advice"));
  document.documentElement.classList.remove("arranging");
  watchFriends();
}

wakeDevice();
offerKeeping();
// By then each game's summary.js, which words its tickets, has run.
addEventListener("DOMContentLoaded", welcomeBack);
// The Back button can bring this page back as it was before a game.
addEventListener("pageshow", ({ persisted }) => persisted && welcomeBack());
document.addEventListener("visibilitychange", watchFriends);
