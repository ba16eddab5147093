// The projector's page. It holds no token, and turns its own pages when a list is too long.

import { calm, draw, h, icon, page, Tournament, t } from "#kit";
import { floor, panel, showProblem, showStage, ticket } from "./hall.js";
import { lesson } from "./lesson.js";
import { crowd, podium, ranked, standings, tables, tablesLeft, tieBreaks } from "./pieces.js";

const PAGE_MS = 8000;

let turnAt = 0;

/** A part of the screen with a title, and a body that keeps its place when it is drawn again.
 * @param {string} look */
function pane(look) {
  const body = h("div", { class: "paged", tabindex: 0 });
  const heading = h("h2");
  const element = h("section", { class: `pane ${look}` }, heading, body);
  /** @param {string | false} title false hides it @param {() => Node} build */
  const show = (title, build) => {
    element.hidden = !title;
    draw(heading, title);
    draw(body, title && build());
  };
  return { element, show };
}

/** @param {Tournament} tournament */
function project(tournament) {
  const invitation = ticket(tournament);
  const [people, play, ladder] = [pane("felt on-dark"), pane("play on-dark"), pane("card ranks")];
  const feature = h("div", { class: "feature paged", tabindex: 0 });
  ladder.element.append(tieBreaks());
  floor.append(invitation, people.element, play.element, feature, ladder.element);

  let stage = "";
  tournament.follow((view) => {
    const { round, rounds, playing, over, standings: rows } = view;
    showStage(view);
    invitation.hidden = round >= rounds;
    people.show(!round && t("tournament.players", { n: rows.length }), () => crowd(view));
    play.show(playing && tablesLeft(view), () => tables(view));
    ladder.show(ranked(view) && t("tournament.standings"), () => standings(view));
    feature.hidden = !round || playing;
    const between = round > 0 && !playing && !over;
    draw(
      feature,
      over && podium(view),
      lesson(tournament) ?? (between && panel(t("tournament.tables"), tables(view), "on-dark")),
    );
    const before = stage;
    stage = `${round} ${playing} ${over}`;
    if (stage !== before) fromTheTop();
  }, showProblem);
}

/** Each stage opens on its leaders, and the first page stays up for longer. */
function fromTheTop() {
  for (const list of floor.querySelectorAll(".paged")) list.scrollTop = 0;
  turnAt = Date.now() + 2 * PAGE_MS;
}

function turnPages() {
  turnAt = Date.now() + PAGE_MS;
  for (const list of floor.querySelectorAll(".paged")) {
    const { scrollTop, scrollHeight, clientHeight } = list;
    // A list's pages overlap, so that a row that was cut off is next seen whole.
    const stride = clientHeight * (list.querySelector(".podium") ? 1 : 0.8);
    const top = scrollTop + clientHeight >= scrollHeight - 4 ? 0 : scrollTop + stride;
    list.scrollTo({ top, behavior: calm() ? "auto" : "smooth" });
  }
}

function controls() {
  /** @param {string} label @param {string} drawing @param {() => unknown} onclick */
  const control = (label, drawing, onclick) =>
    h(
      "button",
      { class: "icon-button", "aria-label": label, title: label, onclick },
      icon(drawing),
    );
  let held = false;
  setInterval(() => !held && Date.now() >= turnAt && turnPages(), 500);
  const pause = control(t("tournament.screen.pause"), "M9 5v14M15 5v14", () => {
    held = !held;
    pause.setAttribute("aria-pressed", String(held));
  });
  pause.setAttribute("aria-pressed", "false");
  const next = control(t("tournament.screen.next"), "M5 9l7 7 7-7", turnPages);
  const full = control(t("tournament.screen.full"), "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5", () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen(),
  );
  return h("div", { class: "remote" }, pause, next, document.fullscreenEnabled && full);
}

document.querySelector(".banner")?.append(controls());
Tournament.open(page.tournament.id, []).then(project, showProblem);
