// The margins that earn each star, and the player's best so far.

import { button, h, t, url } from "#kit";
import { shareBest } from "../attempt/share.js";
import { slipsButton } from "../attempt/slips.js";
import { crown, signed, stars } from "../marks.js";
import { dailyRecord } from "../records/records.js";

/** @param {import("../types.js").Puzzle} puzzle @param {string} today */
export function goal(puzzle, today) {
  const record = dailyRecord(puzzle.date);
  const rungs = puzzle.star_margins.map((margin, place) =>
    h(
      "li",
      { class: (record?.stars ?? 0) > place && "is-reached" },
      stars(place + 1, place + 1),
      place ? t("daily.goal_margin", { n: margin }) : t("daily.goal_any"),
    ),
  );
  const par = h(
    "li",
    { class: record?.par && "is-reached" },
    h("span", { class: "par" }, crown(), t("daily.par")),
    t("daily.goal_margin", { n: puzzle.best }),
  );
  const rules = h("a", { href: url("/bell/rules") }, t("daily.rules"));
  return [
    h("h2", null, t("daily.goal")),
    h("ol", { class: "ladder" }, rungs, par),
    record?.margin != null &&
      h(
        "p",
        { class: "your-best" },
        t("daily.your_best", { margin: signed(record.margin) }),
        stars(record.stars),
        record.par && [crown(), t("daily.par_reached")],
        button(t("daily.share_best"), () => shareBest(puzzle), "small"),
        puzzle.date !== today &&
          !record.par &&
          record.record &&
          slipsButton(puzzle.date, record.record),
      ),
    h("p", { class: "muted" }, t("daily.par_is"), " ", rules),
  ];
}
