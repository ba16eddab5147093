// A laptop may have several addresses, and only its owner can tell which one phones reach.

import { h } from "./dom.js";
import { readText, writeText } from "./storage.js";
import { t } from "./strings.js";

/** @import { Invitation } from "../friends/invitation.js" */

/** Where to ask for an invitation, with the address that the host has picked.
 * @param {Record<string, string>} [query] */
export function invitationPath(query = {}) {
  const home = readText("home");
  const search = String(new URLSearchParams(home ? { ...query, home } : query));
  return `/invitation${search && `?${search}`}`;
}

/** Says that a link needs the same Wi-Fi, and offers the other addresses.
 * @param {Invitation} invitation @param {() => void} picked */
export function homeNote({ url, homes }, picked) {
  const note = h("p", { class: "muted reach" }, t("common.invite.home"));
  if (homes.length < 2) return note;
  const choices = h(
    "select",
    { "aria-label": t("common.invite.other_address") },
    ...homes.map((home) => h("option", null, home)),
  );
  choices.value = new URL(url).hostname;
  choices.addEventListener("change", () => {
    writeText("home", choices.value);
    picked();
  });
  note.append(choices);
  return note;
}
