// What the start screen's link asks for: a cargo or a position, a level and a side.

import { errorText, h, t } from "#kit";
import { readLink } from "../link.js";
import { manifestStrip, parseCargo } from "../pieces/manifest.js";

/** @import { Letter } from "../challenge/letter.js" */
/** @typedef {{code: string, details: Record<string, any>}} LinkProblem */
/** @typedef {{options: object, cargo?: string, dive?: number, level?: string, side?: number, challenge?: Letter, problems: LinkProblem[]}} Offer */

/** A plain link need not wait for Python to start. @returns {Promise<Offer>} */
export async function readOffer() {
  const query = new URLSearchParams(location.search);
  const asks = ["cargo", "record", "level", "side", "challenge"].some((field) => query.has(field));
  return asks ? readLink("start") : { options: {}, problems: [] };
}

/** @param {LinkProblem} problem */
function complaint(problem) {
  const { code, details } = problem;
  if (code === "bad_level" || code === "bad_side") return t(`bell.start.${code}`, details);
  if (details.field === "challenge") return errorText(problem);
  const first = t(details.token ? "bell.start.bad_token" : "bell.start.bad_link", details);
  return t("bell.two", { first, second: errorText(problem) });
}

/** @param {Offer} offer @returns {Node[]} */
export function describeOffer({ problems, cargo, dive }) {
  const notices = problems.map((problem) =>
    h("p", { class: "notice bad", role: "alert" }, complaint(problem)),
  );
  if (!cargo) return notices;
  const card = h(
    "div",
    { class: "start-offer card" },
    h("h2", null, dive ? t("bell.start.practice", { n: dive }) : t("bell.start.cargo")),
    dive && h("p", { class: "muted" }, t("bell.result.practice")),
    manifestStrip(parseCargo(cargo)),
  );
  return [...notices, card];
}
