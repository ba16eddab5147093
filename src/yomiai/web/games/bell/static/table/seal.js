// The seals that the CPU shows before each drop: remembering them, and saying how they checked out.

import { draw, h, icon, keys, livesOnDevice, load, sheet, showNotice, t, writeText } from "#kit";
import { failed, verdict } from "./seal-check.js";

/** @import { BellView, Dive } from "../types.js" */
/** @import { Verdict } from "./seal-check.js" */

const KEY = "bell:seals";
const STORED_MS = 8 * 86_400_000;
const ICONS = {
  sealed: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  honest: "m5 13 4.5 4.5L19 7",
  unseen: "M9 9a3 3 0 1 1 3 3v2m0 4v.1",
  broken: "M12 5v9m0 4v.1",
};

/** The seals that this browser saw at a table. It also forgets those of expired tables.
 * @param {string} id */
function remembered(id) {
  for (const key of keys(`${KEY}:`)) {
    if (!(Date.now() - load(key)?.at < STORED_MS)) writeText(key, null);
  }
  // The first release stored one table's seals, under the bare key.
  const single = load(KEY);
  return load(`${KEY}:${id}`) ?? (single?.id === id ? single : {});
}

export class Seals {
  /** @type {Record<number, string>} the first hash seen for each dive */ #seen;
  /** @type {Record<number, string>} the same for the rival's forecasts */ #forecasts;
  /** @type {{dive: Dive, result: Verdict}[]} */ #checked = [];
  #id;
  #cpu = 1;
  element = h("button", {
    type: "button",
    class: "seal",
    hidden: true,
    onclick: () => this.open(),
  });
  #alarmed = false;

  /** @param {string} id the table's */
  constructor(id) {
    const { seen, forecasts } = remembered(id);
    this.#id = id;
    this.#seen = { ...seen };
    this.#forecasts = { ...forecasts };
  }

  /** @param {BellView} view */
  draw(view) {
    const { seat, sides, dives } = view;
    // A challenge's whole line was fixed before its link was sent.
    if (seat === null || view.challenge) return;
    const cpu = 1 - seat;
    const { seal, forecast_seal: forecast } = sides[cpu];
    this.#cpu = cpu;
    if (seal && !sides[seat].chosen && !this.#seen[dives.length + 1]) {
      this.#seen[dives.length + 1] = seal;
      if (forecast) this.#forecasts[dives.length + 1] = forecast;
      this.#save();
    }
    this.#checked = dives
      .filter((dive) => dive.opened[cpu] || this.#seen[dive.dive])
      .map((dive) => {
        const result = verdict(this.#seen[dive.dive], dive, cpu, this.#forecasts[dive.dive]);
        return { dive, result };
      });

    const broken = this.#checked.find(({ result }) => failed(result));
    const last = this.#checked.at(-1)?.result;
    const state = broken ? "broken" : last === "honest" ? "honest" : last ? "unseen" : "sealed";
    this.element.hidden = !last && !seal;
    this.element.dataset.state = state;
    draw(this.element, h("span", {}, icon(ICONS[state]), t(`bell.seal.${state}`)));
    if (!broken || this.#alarmed) return;
    this.#alarmed = true;
    const why = { n: broken.dive.dive, cause: t(`bell.seal.${broken.result}`) };
    showNotice(h("p", { role: "alert" }, t("bell.seal.alarm", why)), { look: "bad" });
  }

  /** Another tab at this table may have seen other dives. */
  #save() {
    const key = `${KEY}:${this.#id}`;
    const saved = load(key);
    const seen = { ...saved?.seen, ...this.#seen };
    const forecasts = { ...saved?.forecasts, ...this.#forecasts };
    writeText(key, JSON.stringify({ at: Date.now(), seen, forecasts }));
  }

  open() {
    /** @param {string} label @param {string | undefined} value */
    const fact = (label, value) =>
      value && [h("dt", {}, t(`bell.seal.${label}`)), h("dd", {}, h("code", {}, value))];
    const dives = Object.keys(this.#seen).map(Number);
    const numbers = new Set([...this.#checked.map(({ dive }) => dive.dive), ...dives]);
    const rows = [...numbers].sort().map((n) => {
      const { dive, result } = this.#checked.find((done) => done.dive.dive === n) ?? {};
      const secret = dive?.opened[this.#cpu];
      const word = result && failed(result) ? result : `${result ?? "sealed"}_short`;
      return h(
        "details",
        { class: "seal-dive" },
        h("summary", {}, h("b", {}, t("bell.dive", { n })), " ", t(`bell.seal.${word}`)),
        h(
          "dl",
          {},
          fact("seen", this.#seen[n]),
          fact("salt", secret?.salt),
          fact("choice", secret?.choice),
          fact("forecast_seen", this.#forecasts[n]),
          fact("forecast_opened", dive?.guess?.forecast),
        ),
      );
    });
    const topics = ["how", "table", ...(Object.keys(this.#forecasts).length ? ["forecasts"] : [])];
    if (livesOnDevice(this.#id)) topics.push("on_device");
    const body = topics.map((key) => h("p", {}, t(`bell.seal.${key}`)));
    const formula = h("p", { class: "muted" }, t("bell.seal.formula"));
    sheet({ title: t("bell.seal.title"), body: [body, rows, formula] });
  }
}
