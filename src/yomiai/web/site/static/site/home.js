// What the front page adds for someone who has played: tickets, advice, and the games' own parts.

import { keys } from "../shared/storage.js";

async function welcomeBack() {
  const parts = [...document.querySelectorAll("template[data-script]")];
  const [{ showUnfinished }, { adviseOnKeeping }] = await Promise.all([
    import("./tickets.js"),
    import("../shared/safekeeping.js"),
    Promise.all(parts.map((part) => import(part.getAttribute("data-script") ?? ""))),
  ]);
  const advice = document.getElementById("advice");
  // A game may have taken this page's place.
  if (!advice) return;
  showUnfinished();
  adviseOnKeeping(advice);
}

/** A newcomer has nothing to be shown, so this queues behind the scripts of a first game. */
async function afterPreloads() {
  await Promise.allSettled([fetch(new URL("tickets.js", import.meta.url), { priority: "low" })]);
  if (document.querySelector(".shelf:not(:has([aria-busy]))")) welcomeBack();
}

if (keys("").length) welcomeBack();
else afterPreloads();
// The Back button can bring this page back as it was before a game.
addEventListener("pageshow", ({ persisted }) => persisted && welcomeBack());
