// On every page of a static site: loading the games behind the page, and leaving a frame.

import { device, followKeeper, h, isKept, t, toast } from "#kit";
import { frameCannotStore } from "../device/frame-storage.js";
import { downloadBar, megabytes } from "./bar.js";

/** First what a game needs to start, and then the rest, to play offline. */
async function load() {
  const bar = downloadBar();
  bar.classList.add("over-page");
  bar.update(t("keep.starting"), 0.03);
  document.body.append(bar);
  const { onProgress, start } = await device();
  let started = 0;
  onProgress(({ part, loaded, total }) => {
    if (part !== "start") return;
    const sizes = { loaded: megabytes(loaded), size: megabytes(total) };
    started = (0.7 * loaded) / total;
    bar.update(loaded < total ? t("keep.loading", sizes) : t("keep.starting"), started);
  });
  try {
    await start();
    const status = await followKeeper("keep", ({ loaded, total }) =>
      bar.update("", Math.max(started, loaded / total)),
    );
    if (status?.kept) toast(t("keep.ready"));
  } finally {
    bar.remove();
  }
}

/** A frame has storage of its own, or none, and most sites refuse to be opened in one. */
function offerWayOut() {
  for (const link of document.querySelectorAll("a")) {
    if (link.origin !== location.origin) link.target = "_blank";
  }
  const way = () => h("a", { href: "", target: "_blank" }, t("keep.own_tab"));
  document.querySelector(".colophon nav")?.append(way());
  if (!frameCannotStore()) return;
  const notice = h("p", { class: "notice framed" }, t("keep.framed"), " ", way());
  document.querySelector(".masthead")?.append(notice);
}

if (window !== top) offerWayOut();
// Someone who only reads a guide downloads nothing. A game's first request tells of any failure.
if (!isKept() && document.body.classList.contains("scripted")) load().catch(console.warn);
