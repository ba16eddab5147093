// The sheet in which a line is laid under a cargo, signed, and sent as a link.

import {
  absolute,
  button,
  draw,
  errorText,
  h,
  onEnter,
  request,
  setSetting,
  setting,
  sharePanel,
  sheet,
  t,
} from "#kit";
import { blankRow } from "../planner/pencil.js";
import { Planner } from "../planner/planner.js";
import { challengePath, noteSent, noteTry, tryAt } from "./tries.js";

/** @import { Row } from "../planner/pencil.js" */
/** @import { Challenge } from "../types.js" */

/**
 * @typedef {object} Draft
 * @property {string} [cargo] a reply has none, and is dealt one
 * @property {Row} [line] a whole one, if there is one to send as it is
 * @property {{challenge: Challenge, record: string}} [answering]
 */

/**
 * `laying` shows the planner, and `sealed` the link. `error` says why the last request failed.
 * @typedef {{step: "waiting" | "laying" | "sealed", code?: string, stale?: boolean, error?: string}} State
 */

/** @type {Map<string, Row>} by cargo, so that closing the sheet loses no half-laid line */
const lines = new Map();

/** @param {string} key @param {string} look @param {() => unknown} onclick */
export const challengeButton = (key, look, onclick) =>
  button(t(`bell.challenge.${key}`), onclick, look, { "data-key": key });

/** @param {Challenge} challenge a finished one @param {string} record */
export function replyButton(challenge, record) {
  const onclick = () =>
    openSending({ line: tryAt(challenge)?.reply?.split(" "), answering: { challenge, record } });
  return challengeButton("reply", "primary whole", onclick);
}

/** @param {Draft} draft */
export function openSending(draft) {
  if (!document.querySelector("dialog[open]")) new Sending(draft).begin();
}

class Sending {
  /** @type {State} */ #state = { step: "waiting" };
  /** @type {Planner | undefined} */ #planner;
  #draft;
  #kind;
  #cargo = "";
  #asking = new AbortController();
  #body = h("form", { class: "sending", onsubmit: (/** @type {Event} */ e) => e.preventDefault() });
  #name = h("input", {
    maxlength: 20,
    autocomplete: "nickname",
    enterkeyhint: "done",
    placeholder: t("bell.challenge.no_name"),
    value: setting("name"),
    oninput: () => this.#sign(),
  });
  #signature = h("label", { class: "field" }, t("bell.start.name"), this.#name);

  /** @param {Draft} draft */
  constructor(draft) {
    this.#draft = draft;
    this.#kind = draft.answering ? "reply" : "first";
    onEnter(this.#name, () => this.#name.blur());
    const title = t(`bell.challenge.send.${this.#kind}`);
    const dialog = sheet({ title, body: this.#body, onClose: () => this.#asking.abort() });
    dialog.addEventListener("keydown", (event) => {
      if (this.#state.step === "laying") this.#planner?.press(event);
    });
  }

  get #line() {
    return lines.get(this.#cargo) ?? blankRow(this.#cargo);
  }

  async begin() {
    const { cargo, line, answering } = this.#draft;
    this.#set({ step: "waiting" });
    const blank = await this.#ask("challenge/blank", { cargo, seed: answering?.record });
    if (!blank) return;
    this.#cargo = blank.cargo;
    if (line) lines.set(this.#cargo, line);
    this.#planner = new Planner(this.#cargo, blank.plan_rules, {
      rows: ["you"],
      read: () => this.#line,
      write: (_, row) => {
        lines.set(this.#cargo, row);
        this.#set({ step: "laying" });
      },
    });
    if (line) await this.#seal();
    else this.#set({ step: "laying" });
  }

  #sign() {
    setSetting("name", this.#name.value.trim() || null);
    this.#seal();
  }

  async #seal() {
    const { challenge, record } = this.#draft.answering ?? {};
    const [cargo, line, name] = [this.#cargo, this.#line.join(" "), this.#name.value];
    this.#set({ ...this.#state, stale: true });
    const body = { cargo, line, name, reply_to: challenge?.code, record };
    const sealed = await this.#ask("challenge", body);
    if (!sealed) return;
    noteSent(sealed.id);
    if (challenge) noteTry(challenge, { reply: line });
    const arriving = this.#state.step === "laying";
    this.#set({ step: "sealed", code: sealed.code });
    if (arriving) this.#body.parentElement?.focus();
  }

  /** Null if it failed, or if a later request has taken its place.
   * @param {string} question @param {object} body */
  async #ask(question, body) {
    this.#asking.abort();
    this.#asking = new AbortController();
    const { signal } = this.#asking;
    try {
      return await request("POST", `/api/bell/${question}`, { body, signal });
    } catch (error) {
      if (!signal.aborted) this.#set({ step: this.#state.step, error: errorText(error) });
      return null;
    }
  }

  #layAgain() {
    this.#asking.abort();
    this.#set({ step: "laying" });
    this.#body.parentElement?.focus();
  }

  /** @param {State} state */
  #set(state) {
    this.#state = state;
    const { step, error } = state;
    draw(
      this.#body,
      error && h("p", { class: "notice bad", role: "alert" }, error),
      step === "waiting" &&
        (error
          ? challengeButton("again", "primary", () => this.begin())
          : h("p", { role: "status" }, t("bell.challenge.preparing"))),
      step === "laying" && this.#laying(),
      step === "sealed" && this.#sealed(state),
    );
  }

  #laying() {
    const seal = challengeButton("seal", "primary", () => this.#seal());
    seal.disabled = !this.#line.every(Boolean);
    return [h("p", null, t(`bell.challenge.lay.${this.#kind}`)), this.#planner?.element, seal];
  }

  /** @param {State} state */
  #sealed({ code, stale }) {
    const text = t(`bell.challenge.message.${this.#kind}`);
    // A link that still has the old name must not be sent.
    const waiting = { inert: stale, "aria-busy": stale || null };
    return [
      h("p", null, t(`bell.challenge.sealed.${this.#kind}`, { line: this.#line.join(" ") })),
      this.#signature,
      code && h("div", waiting, sharePanel({ text, url: absolute(challengePath(code)) })),
      challengeButton("lay_again", "quiet small", () => this.#layAgain()),
    ];
  }
}
