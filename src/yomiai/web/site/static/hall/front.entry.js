// The way in: opening a tournament, and going back to one.

import {
  byId,
  errorText,
  goToHall,
  h,
  linkButton,
  newToken,
  Problem,
  page,
  pathOf,
  recent,
  request,
  storeToken,
  t,
  toast,
  url,
} from "#kit";

const form = /** @type {HTMLFormElement} */ (document.getElementById("new"));
const list = byId("recent");
const chosen = (/** @type {string} */ name) => String(new FormData(form).get(name) ?? "");

for (const { id, role, game, at } of recent()) {
  const when = new Date(at).toLocaleString(page.lang, { dateStyle: "medium", timeStyle: "short" });
  const name = t("tournament.named", { game: t(`common.game.${game}`) });
  const about = h("small", null, `${t(`tournament.recent.${role}`)} · ${when}`);
  list.append(linkButton([name, about], url(pathOf(id, role)), "wide"));
  list.hidden = false;
}

function showPresets() {
  for (const row of form.querySelectorAll("[data-game]")) {
    row.toggleAttribute("hidden", row.getAttribute("data-game") !== chosen("game"));
  }
}
form.addEventListener("change", showPresets);
addEventListener("pageshow", showPresets);
showPresets();

// One token for the page, so that a second tap finds the same tournament.
const token = newToken();
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const game = chosen("game");
  const body = {
    game,
    rounds: Number(chosen("rounds")),
    clock: Number(chosen("clock")) || null,
    options: page.presets[game][chosen(`preset-${game}`)] ?? {},
  };
  try {
    const { id } = await request("POST", "/api/tournaments", { body, token });
    storeToken(id, "host", token, game);
    goToHall(id, "host", token);
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    toast(errorText(problem));
  }
});
