// What the player's, the host's and the projector's pages have in common.

import {
  button,
  byId,
  draw,
  errorText,
  h,
  homeNote,
  invitationPath,
  linkButton,
  Problem,
  page,
  qrCode,
  sharePanel,
  sheet,
  shutIn,
  stayAwake,
  t,
  toast,
  tokensInLink,
  url,
} from "#kit";

/** @import { Child } from "../ui/dom.js" */
/** @import { Invitation } from "../friends/invitation.js" */
/** @import { Tournament } from "../tournament/tournament.js" */
/** @import { TournamentView } from "../tournament/views.generated.js" */

export const floor = byId("floor");

// A table is opened by `pushState` and a reload, so Back and Forward change only the address.
addEventListener("popstate", () => {
  if (history.state?.id && history.state.id !== page.tournament.id) location.reload();
});
addEventListener("hashchange", () => tokensInLink().length && location.reload());

/** Say in the banner where the tournament stands, and keep the screen on while it runs.
 * @param {TournamentView} view */
export function showStage({ round, rounds, clock, playing, over }) {
  const stage = over
    ? [t("tournament.final")]
    : round
      ? [t(playing ? "tournament.round" : "tournament.round.ended", { round, rounds })]
      : [t("tournament.gathering"), t("tournament.terms", { n: rounds })];
  if (clock && !over) stage.push(t("tournament.terms.clock", { n: clock }));
  const text = stage.join(page.lang === "ja" ? "・" : " · ");
  draw(byId("lead"), text);
  stayAwake(!over);
  return text;
}

/** @param {string} text */
export function showRefusal(text) {
  const out = linkButton(t("tournament.title"), url("/tournaments"));
  const cause = h("p", { class: "notice bad", role: "alert" }, text);
  floor.className = "floor";
  floor.replaceChildren(h("div", { class: "card" }, cause, out));
}

/** @param {unknown} problem */
export function showProblem(problem) {
  if (!(problem instanceof Problem)) throw problem;
  showRefusal(errorText(problem));
}

/**
 * A listener that ignores taps while its work is under way, and tells of a refusal.
 * @param {() => unknown} work
 */
function oneAtATime(work) {
  let busy = false;
  return async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    try {
      await work();
    } catch (problem) {
      if (!(problem instanceof Problem)) throw problem;
      toast(errorText(problem));
    } finally {
      busy = false;
    }
  };
}

/** A button that sends a request.
 * @param {string} label @param {() => unknown} work @param {string} [key] by which `draw` knows it */
export const action = (label, work, look = "", key = label) =>
  button(label, oneAtATime(work), look, { "data-key": key });

/** A name to type and its button. An input method's Enter does not submit a form.
 * @param {string} label @param {string} name @param {(name: string) => unknown} work */
export function nameForm(label, name, work) {
  const input = h("input", {
    name: "name",
    value: name,
    required: true,
    autocomplete: "off",
    dir: "auto",
  });
  return h(
    "form",
    { class: "naming", onsubmit: oneAtATime(() => work(input.value)) },
    h("label", { class: "field" }, t("tournament.join.name"), input),
    h("button", { class: "button primary wide" }, label),
  );
}

/** The QR code and the join code. @param {Tournament} tournament */
export function ticket(tournament) {
  const { code } = tournament.view;
  const digits = h("strong", null, `${code.slice(0, 4)} ${code.slice(4)}`);
  const words = h("p", { class: "ticket-code" }, h("span", null, t("tournament.code")), digits);
  const card = h("section", { class: "card ticket" });
  /** @param {Invitation | null} link @param {string} [problem] */
  const show = (link, problem) => {
    const typed = link && h("b", null, new URL(link.url).host + url("/join"));
    draw(
      card,
      h("div", { class: "ticket-qr" }, link && qrCode(link.qr)),
      words,
      h("p", { class: "ticket-how" }, problem, typed && [t("tournament.code.at"), " ", typed]),
      link?.reach === "home" && homeNote(link, ask),
      link?.reach === "this-device" && shutIn(),
    );
  };
  show(null);
  function ask() {
    tournament.ask("GET", invitationPath()).then(show, (problem) => show(null, errorText(problem)));
  }
  ask();
  return card;
}

/** Open a sheet with a private link that carries a token.
 * @param {Tournament} tournament @param {string} title @param {string} how */
export async function showKey(tournament, title, how, token = tournament.token) {
  const path = invitationPath({ key: "true" });
  /** @type {Invitation} */
  const { url: link, qr, reach } = await tournament.ask("GET", path, null, token);
  const body = [
    h("p", null, how),
    h("p", { class: "notice" }, t("tournament.key.private")),
    reach === "this-device" ? null : h("div", { class: "ticket-qr" }, qrCode(qr)),
    sharePanel({ url: link, ways: ["share", "copy"] }),
  ];
  sheet({ title, body });
}

/** @param {string} title @param {Child} content @param {string} [look] */
export const panel = (title, content, look = "card") =>
  h("section", { class: look }, h("h2", null, title), content);
