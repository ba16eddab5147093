// The sheet that changes the player's preferences.

import { h } from "./dom.js";
import { nightRow } from "./night.js";
import { inLanguage, page } from "./page.js";
import { calm, setSetting, setting } from "./settings.js";
import { sheet } from "./sheet.js";
import { t } from "./strings.js";

/** A switch for a setting. @param {string} name @param {string} label @param {string} [hint] */
export function switchRow(name, label, hint, on = Boolean(setting(name))) {
  const input = h("input", { type: "checkbox", role: "switch", class: "switch", checked: on });
  input.addEventListener("change", () => setSetting(name, input.checked));
  const words = h("span", null, label, hint && h("small", null, hint));
  return h("label", { class: "setting" }, words, input);
}

/** @param {import("./dom.js").Child} [extra] a game's own rows, such as `switchRow`s */
export function settingsSheet(extra) {
  const languages = Object.entries({ ja: "日本語", en: "English" }).map(([lang, label]) =>
    h("a", { lang, href: inLanguage(lang), "aria-current": lang === page.lang }, label),
  );
  return sheet({
    title: t("common.settings"),
    body: [
      switchRow("sound", t("common.sound")),
      switchRow("fast", t("common.fast"), t("common.fast_hint")),
      switchRow("calm", t("common.calm"), t("common.calm_hint"), calm()),
      nightRow(),
      h(
        "div",
        { class: "setting" },
        h("span", null, t("common.language")),
        h("span", { class: "segments" }, languages),
      ),
      extra,
    ],
  });
}
