// Links to the review and the study pages.

import { absolute, h, inLanguage, sharePanel, sheet } from "#kit";

/**
 * @param {"review" | "board" | "puzzles"} name
 * @param {{record: string, side: number, readings?: string, dive?: number}} fields `dive` from 0
 */
export function linkTo(name, { record, readings, side, dive }) {
  // A number comes last, where a word that a chat app joins to the link does no harm.
  const fields = { record, readings, dive: dive !== undefined && dive + 1, side: String(side) };
  // Percent-encoded throughout: chat apps and people both mangle a `+` that stands for a space.
  const query = Object.entries(fields).flatMap(([field, value]) =>
    value ? `${field}=${encodeURIComponent(value)}` : [],
  );
  return absolute(`/bell/${name}?${query.join("&")}`);
}

/** A reload, or a change of language, comes back to this link.
 * @param {string} link @param {object} [state] what a reload finds in `history.state` */
export function remember(link, state) {
  try {
    history.replaceState(state, "", link);
  } catch {
    // Safari refuses over 100 changes in a few seconds, as when an arrow key is held.
    return;
  }
  for (const other of document.querySelectorAll("a[hreflang]")) {
    other.setAttribute("href", inLanguage(other.getAttribute("hreflang") ?? ""));
  }
}

/** @param {{title: string, note: string, text: string, url: string}} message */
export function shareLink({ title, note, text, url }) {
  sheet({ title, body: [h("p", { class: "muted" }, note), sharePanel({ text, url })] });
}
