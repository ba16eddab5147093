// On every page of a static site: loading the games behind the page.

import { device, deviceAtRest, deviceWanted, fetchCopy, isKept, showNotice, t } from "#kit";
import { downloadBar, megabytes } from "./bar.js";

/** A shorter wait is not worth moving the page for. */
const UNNOTICED_MS = 600;

async function startWithProgress() {
  const bar = downloadBar();
  bar.update(t("keep.starting"), 0.03);
  let takeDown = () => {};
  const timer = setTimeout(() => {
    takeDown = showNotice(bar);
  }, UNNOTICED_MS);
  try {
    const { onProgress, start } = await device();
    onProgress(({ part, loaded, total }) => {
      if (part !== "start") return;
      const sizes = { loaded: megabytes(loaded), size: megabytes(total) };
      const words = loaded < total ? t("keep.loading", sizes) : t("keep.starting");
      bar.update(words, (0.9 * loaded) / total);
    });
    await start();
  } finally {
    clearTimeout(timer);
    takeDown();
  }
}

/** First what the first move needs, and only then the rest, to play offline. */
async function load() {
  await deviceWanted;
  await startWithProgress();
  await deviceAtRest();
  await fetchCopy();
}

// Someone who only reads a guide downloads nothing. A game's first request tells of any failure.
if (!isKept() && document.body.classList.contains("scripted")) load().catch(console.warn);
