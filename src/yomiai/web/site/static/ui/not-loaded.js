// Offering a reload when one of the page's files does not come.

import { h } from "./dom.js";
import { staticUrl } from "./page.js";
import { sheet } from "./sheet.js";
import { notLoaded, t } from "./strings.js";

const PATIENCE_MS = 5000;

/** @param {string} title @param {string} words @param {string} label */
function offerReload(title, words, label) {
  if (document.getElementById("reload")) return;
  const button = { id: "reload", class: "button primary", onclick: () => location.reload() };
  sheet({ title: t(title), body: [h("p", null, t(words)), h("button", button, t(label))] });
}

/** Whether the host has dropped this page's release. The query gets past the service worker. */
async function filesAreGone() {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const asked = self.fetch(staticUrl("theme.js?there"), { cache: "no-store", signal });
  const answer = await asked.catch(() => null);
  // Some hosts answer for a missing file with their front page.
  const page = answer?.ok && answer.headers.get("Content-Type")?.includes("html");
  return Boolean(page) || [404, 410].includes(answer?.status ?? 0);
}

/** @type {Promise<boolean> | null} */
let asking = null;

/** For when a file has not come: if an upgrade is why, offer the new version.
 * @returns {Promise<boolean>} whether it is */
export function offerNewVersion() {
  asking ??= filesAreGone().then((gone) => {
    // A table that fails at every poll must not open the sheet again as soon as it is closed.
    setTimeout(
      () => {
        asking = null;
      },
      gone ? 30_000 : 2000,
    );
    if (gone) offerReload("keep.new_version", "keep.new_version.why", "keep.new_version.open");
    return gone;
  });
  return asking;
}

/** A browser never tries a failed script or style sheet again, but a fresh page does. */
async function onMissingFile() {
  await offerNewVersion();
  offerReload("common.not_loaded", "error.not_loaded", "common.reload");
}

/** @param {Event} event @param {unknown} problem */
function onFailure(event, problem) {
  if (!notLoaded(problem)) return;
  event.preventDefault();
  onMissingFile();
}
addEventListener("unhandledrejection", (event) => onFailure(event, event.reason));
addEventListener("error", (event) => onFailure(event, event.error));

/** @param {HTMLLinkElement} link */
function hasRules({ sheet }) {
  try {
    return Boolean(sheet?.cssRules.length);
  } catch {
    // Chrome hides the rules of a sheet that the network failed to bring.
    return false;
  }
}

// A script's turn to fail comes after the kit has run, but a style sheet's may have come before.
document.addEventListener(
  "error",
  ({ target }) => target instanceof HTMLScriptElement && onMissingFile(),
  true,
);
addEventListener("load", () => {
  const links = [...document.querySelectorAll("link")].filter(({ rel }) => rel === "stylesheet");
  if (!links.every(hasRules)) onMissingFile();
});
