// Where par slipped away in an attempt at a past day. It shows margins, and never a better play.

import { button, errorText, h, request, sheet, t } from "#kit";
import { dateWriter, signed } from "../marks.js";

const writeDay = dateWriter({ month: "long", day: "numeric" });

/** @param {string} date @param {string} record @param {string} label */
export const slipsButton = (date, record, label = t("daily.slips")) =>
  button(label, () => show(date, record), "small");

/** @param {string} date @param {string} record */
async function show(date, record) {
  if (document.querySelector("dialog[open]")) return;
  const body = h("div", { class: "slips", "aria-live": "polite" }, t("daily.slips.working"));
  sheet({ title: t("daily.slips.title", { date: writeDay(date) }), body });
  try {
    const asked = { body: { date, record } };
    const { reachable } = await request("POST", "/api/bell/daily/review", asked);
    body.replaceChildren(...chart(reachable, record.split("|")[1].trim().split(" ")));
  } catch (error) {
    body.replaceChildren(h("p", { class: "notice bad" }, errorText(error)));
  }
}

/** @param {number[]} reachable @param {string[]} dives each as `own:captain's` */
function chart(reachable, dives) {
  const [par, ...after] = reachable;
  const losses = after.map((margin, dive) => reachable[dive] - margin);
  const first = losses.findIndex(Boolean);
  const worst = losses.indexOf(Math.max(...losses));
  const floor = Math.min(0, ...reachable) - 1;
  const share = (/** @type {number} */ margin) => (margin - floor) / (par - floor);
  const rows = after.map((margin, dive) =>
    h(
      "tr",
      { class: losses[dive] > 0 && "is-slip" },
      h("th", { scope: "row" }, dive + 1),
      h("td", null, dives[dive].split(":")[0].replace("-", "–")),
      h(
        "td",
        null,
        h("i", { style: { "--left": share(margin), "--was": share(reachable[dive]) } }),
      ),
      h("td", null, h("b", null, signed(margin))),
      h("td", null, losses[dive] ? signed(-losses[dive]) : ""),
    ),
  );
  /** @param {string} key @param {number} colspan */
  const heading = (key, colspan = 1) => h("th", { scope: "col", colspan }, t(`daily.slips.${key}`));
  const verdict = [
    first < 0 ? t("daily.slips.none") : t("daily.slips.first", { n: first + 1, par: signed(par) }),
    first >= 0 && worst !== first && t("daily.slips.worst", { n: worst + 1, lost: losses[worst] }),
  ];
  const top = h("tr", null, heading("dive"), heading("drop"), heading("left", 2), heading("lost"));
  return [
    h("p", { class: "slips-verdict" }, verdict.filter(Boolean).join(" ")),
    h("table", null, h("thead", null, top), h("tbody", null, rows)),
    h("p", { class: "muted" }, t("daily.slips.how")),
  ];
}
