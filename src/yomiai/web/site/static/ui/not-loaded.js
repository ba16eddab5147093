// Offering a reload when a script that is loaded late does not come.

import { h } from "./dom.js";
import { sheet } from "./sheet.js";
import { errorText, notLoaded, t } from "./strings.js";

/** A browser never tries a failed import again, but a fresh page does.
 * @param {Event} event @param {unknown} problem */
function offerReload(event, problem) {
  if (!notLoaded(problem)) return;
  event.preventDefault();
  if (document.getElementById("reload")) return;
  const button = { id: "reload", class: "button primary", onclick: () => location.reload() };
  const body = [h("p", null, errorText(problem)), h("button", button, t("common.reload"))];
  sheet({ title: t("common.not_loaded"), body });
}
addEventListener("unhandledrejection", (event) => offerReload(event, event.reason));
addEventListener("error", (event) => offerReload(event, event.error));
