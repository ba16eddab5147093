// Opening a study page's link, or asking for a record if it has none that can be read.

import { errorText, h, t } from "#kit";
import { fromTemplate, readLink, showInstead } from "../link.js";

/** @param {{code: string, details: Record<string, any>}} problem */
function complaint(problem) {
  const { token, dive } = problem.details;
  const [before, after] = t(dive ? "review.at_dive" : "review.at", { dive }).split("{token}");
  return h(
    "div",
    { class: "notice bad", id: "problem" },
    token && h("p", null, before, h("code", null, token), after),
    h("p", null, h("strong", null, errorText(problem))),
  );
}

/** @param {"review" | "board" | "puzzles"} name */
export async function readStudyLink(name) {
  const link = await readLink(name);
  if (!link.typed) return link;
  const entry = fromTemplate("entry");
  const form = /** @type {HTMLFormElement} */ (entry.querySelector("form"));
  for (const [field, value] of Object.entries({ ...link.typed, side: link.side })) {
    if (form[field]) form[field].value = value;
  }
  const [problem] = link.problems;
  if (problem) {
    form.querySelector("h1")?.replaceChildren(t("review.refused"));
    const help = h("p", null, t("review.refused.help"));
    form.querySelector("#entry-help")?.replaceWith(complaint(problem), help);
    form.record.setAttribute("aria-describedby", "problem");
  }
  return showInstead(entry);
}
