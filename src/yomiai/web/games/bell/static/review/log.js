// The reviewed game's dives, as a table.

import { h, t } from "#kit";

/** @param {import("#site/ui/dom.js").Child} heading @param {(string | number)[]} cells */
export function row(heading, cells) {
  const data = cells.map((cell) => h("td", null, cell));
  return h("tr", null, h("th", { scope: "row" }, heading), data);
}

/** @param {import("./types.js").Game} game @param {string[]} names of the sides */
export function diveLog({ dives, scores, record }, names) {
  const headings = [t("review.log.dive"), ...names, t("review.log.result")];
  const rows = dives.map(({ dive, plays, lifted_by, points }) =>
    row(dive, [
      ...plays.map((play) => (play === "-" ? t("review.empty") : play)),
      lifted_by === null ? t("review.log.stays") : `${names[lifted_by]} +${points}`,
    ]),
  );
  const top = headings.map((heading) => h("th", { scope: "col" }, heading));
  return h(
    "section",
    { tabindex: 0, "aria-label": t("review.log") },
    h("h2", null, t("review.log")),
    h(
      "table",
      null,
      h("thead", null, h("tr", null, top)),
      h("tbody", null, rows),
      h("tfoot", null, row(t("review.log.score"), [...scores, ""])),
    ),
    h("p", { class: "muted" }, `${t("review.record")}: `, h("code", null, record)),
  );
}
