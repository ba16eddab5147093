// Sharing a text and a link. Plain HTTP has no clipboard API and no Web Share.

import { h, icon } from "./dom.js";
import { toast } from "./messages.js";
import { t } from "./strings.js";

const ICONS = {
  x: "M5 4h4l10 16h-4zM19 4l-5.8 6.7M5 20l5.8-6.7",
  line: "M12 4c5 0 9 3.1 9 7 0 4.5-5.5 8-10 10v-3c-4.5-.4-8-3.4-8-7 0-3.9 4-7 9-7z",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  copy: "M9 9h11v12H9zM15 9V4H4v12h5",
};

/**
 * A link that LINE opens in the phone's own browser, since seats and records would be stranded in
 * LINE's. The flag comes last, where it also takes any punctuation that a chat app glues on.
 * @param {string} link
 */
function leavingLine(link) {
  const outside = new URL(link, location.href);
  if (!outside.searchParams.has("openExternalBrowser")) {
    outside.search += `${outside.search ? "&" : ""}openExternalBrowser=1`;
  }
  return outside.href;
}

/**
 * Buttons for X, LINE, the device's share menu and copying, under the text itself.
 * @param {object} message
 * @param {string} [message.text]
 * @param {string} message.url
 * @param {("x" | "line" | "share" | "copy")[]} [message.ways]
 */
export function sharePanel({ text = "", url, ways = ["x", "line", "share", "copy"] }) {
  url = leavingLine(url);
  const whole = [text, url].filter(Boolean).join("\n");
  const rows = whole.split("\n").reduce((sum, line) => sum + Math.ceil((line.length + 1) / 32), 0);
  const label = t("common.share.text");
  const box = h(
    "textarea",
    { class: "share-text", readonly: true, rows, "aria-label": label },
    whole,
  );
  const copy = () => copyFrom(box);
  const share = () =>
    navigator
      .share({ text, url })
      .catch((error) => (error.name === "AbortError" ? undefined : copy()));
  const links = {
    x: `https://x.com/intent/tweet?text=${encodeURIComponent(whole)}`,
    line: `https://line.me/R/share?text=${encodeURIComponent(whole)}`,
  };
  const buttons = ways.map((way) => {
    const face = [icon(ICONS[way]), t(`common.share.${way}`)];
    const look = { class: `button small share-${way}` };
    if (way === "x" || way === "line") {
      return h("a", { ...look, href: links[way], target: "_blank", rel: "noreferrer" }, face);
    }
    if (way === "share" && !navigator.share) return null;
    return h("button", { ...look, type: "button", onclick: way === "copy" ? copy : share }, face);
  });
  return h("div", { class: "share" }, box, h("div", { class: "buttons" }, buttons));
}

/** Copy a field's text, or leave it selected and say how. @param {HTMLTextAreaElement} field */
export async function copyFrom(field) {
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    field.focus();
    field.setSelectionRange(0, field.value.length);
    if (!document.execCommand("copy")) return toast(t("common.share.copy_by_hand"));
  }
  toast(t("common.share.copied"));
}
