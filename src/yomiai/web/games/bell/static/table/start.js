// Brings the start screen, which the server has drawn, to life.

import { h, toast } from "../../../shared/dom.js";
import { page, playNow } from "../../../shared/page.js";
import { seatName } from "../../../shared/seats.js";
import { setSetting, setting } from "../../../shared/settings.js";
import { errorText, t } from "../../../shared/strings.js";
import { unfinished } from "../../../shared/unfinished.js";
import { bellIcon, crate, weight } from "./art.js";
import { manifestStrip, parseCargo } from "./manifest.js";
import { newGame } from "./new-game.js";

/** @import { Table } from "../../../shared/table.js" */

const LEVEL = "bell_level";

/** @type {Record<string, () => Node[]>} pictures for the page's `data-art` places */
const ART = {
  easy: () => [weight(2)],
  normal: () => [weight(5)],
  hard: () => [weight(9)],
  rival: () => [
    h("img", { src: new URL("../rival/face.svg", import.meta.url), alt: "", fetchpriority: "low" }),
  ],
  choose: () => [weight(7), weight(null)],
  lift: () => [crate({ points: 5, effect: "chain" })],
  ring: () => [bellIcon()],
};

/** @param {import("../../../shared/unfinished.js").Unfinished} game */
function resumeLink(game) {
  const { seat, held, scores, turn, started } = game;
  const standing = t("bell.start.standing", {
    other: held.length > 1 ? t("bell.start.shared") : seatName(game, 1 - seat),
    n: turn + 1,
    score: `${scores[seat]}–${scores[1 - seat]}`,
  });
  return h(
    "a",
    { class: "button sea start-resume", href: game.url },
    t("bell.start.resume"),
    h("small", {}, started ? standing : t("bell.start.waiting")),
  );
}

/** @param {HTMLElement} container @param {boolean} chosen */
async function introduceRival(container, chosen) {
  const place = /** @type {HTMLElement} */ (container.querySelector(".start-rival"));
  place.hidden = !chosen;
  if (chosen) (await import("../rival/introduction.js")).introduce(place);
}

/** @param {HTMLElement} container @param {(table: Table) => Promise<void>} sitAt */
export function offerGames(container, sitAt) {
  const form = /** @type {HTMLFormElement} */ (container.querySelector("form"));
  const level = /** @type {RadioNodeList} */ (form.elements.namedItem("level"));
  const { options, cargo, side, level: levelGiven } = page.offer;
  // Someone who skips the choice on a first visit is new to the game.
  if (!levelGiven) level.value = setting(LEVEL) ?? (playNow ? "easy" : level.value);
  for (const place of container.querySelectorAll("[data-art]")) {
    place.append(...ART[place.getAttribute("data-art") ?? ""]());
  }
  if (cargo) container.querySelector(".start-offer")?.append(manifestStrip(parseCargo(cargo)));
  const offerResuming = () =>
    container
      .querySelector(".start-unfinished")
      ?.replaceChildren(...unfinished("bell").slice(0, 2).map(resumeLink));
  offerResuming();
  addEventListener("pageshow", offerResuming);

  const nickname = /** @type {HTMLInputElement} */ (form.elements.namedItem("nickname"));
  nickname.value ||= setting("name") ?? "";
  nickname.addEventListener("keydown", (event) => {
    // Safari ends an IME's composition before it reports the Enter that confirmed it.
    if (event.key !== "Enter" || event.isComposing || event.keyCode === 229) return;
    event.preventDefault();
    buttons.find(({ value }) => value === "open")?.click();
  });
  const showLevel = () => introduceRival(container, level.value === "rival");
  form.addEventListener("change", showLevel);
  showLevel();

  const buttons = [...form.querySelectorAll("button")].filter(({ type }) => type === "submit");
  /** @param {boolean} busy */
  const wait = (busy) => {
    for (const button of buttons) button.disabled = busy;
  };
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const other = event.submitter?.getAttribute("value") || `cpu:${level.value}`;
    const seats = side ? [other, "you"] : ["you", other];
    if (!levelGiven) setSetting(LEVEL, level.value);
    const name = other === "open" ? nickname.value.trim() || null : null;
    if (other === "open" && name !== setting("name")) setSetting("name", name);
    wait(true);
    try {
      await sitAt(await newGame({ seats, options, names: side ? [null, name] : [name] }));
    } catch (error) {
      toast(errorText(error));
      wait(false);
    }
  });
  wait(false);
  if (playNow) return form.requestSubmit();
  // The table's scripts come first, and someone who is on their way to it needs no example.
  const staying = () => !buttons[0].disabled;
  import("./screen.js")
    .then(() => (staying() ? import("./example.js") : null))
    .then(
      (example) => {
        const place = container.querySelector(".start-sea");
        if (place && staying()) example?.showExample(place);
      },
      () => {},
    );
}
