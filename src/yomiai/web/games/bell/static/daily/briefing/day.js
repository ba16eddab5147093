// The day that /daily's link names: its date, its captain and its grade.

import { byId, draw, errorText, h, t } from "#kit";
import { fromTemplate, readLink, showInstead } from "../../link.js";
import { dateWriter, portrait } from "../marks.js";
import { workedExample } from "./example.js";

/** @import { Child } from "#site/ui/dom.js" */
/** @import { PlanRules } from "../../planner/pencil.js" */
/** @import { Puzzle } from "../types.js" */

/** @param {string} id @param {Child[]} children */
export const put = (id, ...children) => draw(byId(id), children);

/** @param {Puzzle} puzzle */
function introduce({ date, captain, grade }) {
  byId("day").setAttribute("datetime", date);
  put("day", dateWriter({ dateStyle: "long" })(date));
  const face = portrait(captain);
  face.className = "portrait";
  byId("portrait").replaceWith(face);
  put("motto", t(`daily.${captain}.motto`));
  put(
    "captain-name",
    t(`daily.${captain}.name`),
    " ",
    h("span", null, t(`daily.${captain}.title`)),
  );
  put("habit", t(`daily.${captain}.habit`));
  if (!grade) return;
  const sea = byId("grade");
  // The tallest wave comes first.
  for (const wave of [...sea.querySelectorAll("path")].slice(-grade)) wave.classList.add("is-up");
  sea.append(" ", h("b", null, t(`daily.sea.${grade}`)), " ", t("daily.grade", { n: grade }));
  sea.hidden = false;
}

/** Draw the day, or say why it has no puzzle.
 * @returns {Promise<{puzzle: Puzzle, plan_rules: PlanRules}>} */
export async function openDay() {
  const link = await readLink("daily");
  const [problem] = link.problems;
  if (problem) {
    const refusal = fromTemplate("no-puzzle");
    refusal.getElementById("problem")?.append(errorText(problem));
    return showInstead(refusal);
  }
  introduce(link.puzzle);
  put("example", workedExample(link.puzzle, link.example));
  return link;
}
