// Your tells: the habits that the server finds in the player's games, and what it is sent.

import { button, deviceIsHost, errorText, h, request, sheet, t } from "#kit";
import { bellIcon, crate, weight } from "../pieces/art.js";
import { face } from "./face.js";
import { forget, history, lastRead, withHistory } from "./history.js";
import { percent, trend } from "./trend.js";

/** @import { Mood } from "./face.js" */
/**
 * @typedef {{when: string, does: string, perfect: number}
 *   & Record<"times" | "dives" | "games" | "left_out", number>} Tell
 */

/** @type {Record<string, number>} a crate or a weight that stands for each, where one can */
const CRATES = { pile5: 5, pile4: 4, pile3: 3, pile3_up: 4, pile3_down: 2, pile2: 2, pile1: 1 };
/** @type {Record<string, number>} */
const WEIGHTS = { heaviest: 9, heavy: 7, middle: 5, light: 3, lightest: 1 };

/** @param {string} whose @param {number} part */
const bar = (whose, part) =>
  h(
    "div",
    { class: `rival-bar is-${whose}` },
    h("span", null, t(`rival.bar.${whose}`)),
    h("i", { style: { "--part": part } }),
    h("b", null, `${percent(part)}%`),
  );

/** @param {Tell} tell @param {string} count the string that gives its figures */
function tellCard({ when, does, times, dives, games, left_out, perfect }, count) {
  const habit = t("rival.tell", { when: t(`rival.when.${when}`), does: t(`rival.does.${does}`) });
  return h(
    "li",
    null,
    h(
      "div",
      { class: "rival-scene" },
      does === "rings" ? bellIcon() : weight(WEIGHTS[does] ?? null),
      CRATES[when] && crate({ points: CRATES[when] }),
    ),
    h(
      "p",
      null,
      h("b", null, habit),
      t(count, { times, dives, n: games }),
      left_out > 0 && [h("br"), h("small", null, t("rival.count.left_out", { n: left_out }))],
    ),
    bar("you", times / dives),
    bar("perfect", perfect),
  );
}

/** @param {Mood} mood @param {string} words @param {string} [more] */
const speech = (mood, words, more) =>
  h(
    "div",
    { class: "rival-card" },
    face(mood),
    h(
      "div",
      null,
      h("p", { class: "rival-voice" }, words),
      more && h("p", { class: "rival-small" }, more),
    ),
  );

/** What stood out in one game, while there is too little evidence for a tell.
 * @param {Tell[]} noticed @param {import("../types.js").Reads} reads @param {number} n games needed */
function firstImpression(noticed, reads, n) {
  const words = t(noticed.length ? "rival.impression" : "rival.impression.wordless", reads);
  const cards = noticed.map((tell) => tellCard(tell, "rival.impression.count"));
  return [
    speech("smug", words, t("rival.impression.from", reads)),
    h("ol", { class: "rival-tells" }, cards),
    h(
      "p",
      { class: "rival-small" },
      t(n ? "rival.impression.needed" : "rival.impression.unsure", { n }),
    ),
  ];
}

/** @param {AbortSignal} signal */
async function findings(signal) {
  const read = lastRead();
  /** @type {{games: number, games_needed: number, tells: Tell[], impression?: Tell[]}} */
  const found = await withHistory((history) => {
    const number = 1 + history.findLastIndex(({ record }) => record === read?.review.record);
    const body = { history, impression_of: number || undefined };
    return request("POST", "/api/bell/tells", { body, signal });
  });
  const { games, games_needed: n, tells, impression } = found;
  if (read && impression && !tells.length) return firstImpression(impression, read.reads, n);
  if (n) return [speech("calm", t("rival.found.few"), t("rival.found.needed", { n }))];
  const from = t("rival.found.from", { n: games });
  if (!tells.length) return [speech("startled", t("rival.found.none"), from)];
  return [
    speech("smug", t("rival.found.some"), from),
    h(
      "ol",
      { class: "rival-tells" },
      tells.map((tell) => tellCard(tell, "rival.count")),
    ),
    h("p", { class: "rival-small" }, t("rival.counted")),
    h("p", { class: "rival-small" }, t("rival.compared")),
  ];
}

/** @param {() => void} [forgotten] */
export function openTells(forgotten) {
  const place = h("div", { "aria-live": "polite", tabindex: -1 });
  // "Forget me" aborts the request, so that no game is sent again and no late answer is shown.
  const asking = new AbortController();
  const look = async () => {
    place.replaceChildren(speech("calm", t("rival.found.looking")));
    try {
      place.replaceChildren(...(await findings(asking.signal)));
    } catch (error) {
      if (asking.signal.aborted) return;
      place.replaceChildren(
        h("p", { class: "notice bad" }, errorText(error)),
        button(t("rival.again"), look, "small"),
      );
    }
  };
  const onclick = () => {
    forget();
    asking.abort();
    forgetMe.disabled = true;
    place.replaceChildren(speech("startled", t("rival.forgot"), t("rival.forgot.more")));
    place.focus();
    forgotten?.();
  };
  const forgetMe = button(t("rival.forget"), onclick, "small", { disabled: !history().length });
  sheet({
    title: t("rival.tells"),
    body: h(
      "div",
      { class: "rival-sheet" },
      place,
      h("h3", null, t("rival.trend")),
      trend(),
      h("h3", null, t("rival.sent")),
      h("p", { class: "muted" }, t(deviceIsHost() ? "rival.sent.nothing" : "rival.sent.what")),
      forgetMe,
      h("p", { class: "muted" }, t(deviceIsHost() ? "rival.forget.here" : "rival.forget.more")),
    ),
  });
  look();
}
