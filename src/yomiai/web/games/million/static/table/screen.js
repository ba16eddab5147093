// A table from its lobby to its result.

import { h, lobby, recordGame, rematchPanel, setting, showPresence, t, tableActions } from "#kit";
import { cast, PIECES, pieceArt, pieceName } from "../art.js";
import { showResult } from "../result/result.js";
import { Notice, rulesList } from "../rules-list.js";
import { Director } from "../scenes/director.js";
import { AUTO_ROLL, bar } from "./bar.js";
import { BattleLog } from "./battle-log.js";
import { Booklet } from "./booklet.js";
import { Dock } from "./dock.js";
import { Hints } from "./hints.js";
import { Studio } from "./studio.js";
import "../summary.js";

/** @import { Table } from "#site/table/table.js" */
/** @import { View } from "../types.js" */

/** The battles up to `version`.
 * @param {Table} table @param {number} version @param {Director} director */
async function recallBattles(table, version, director) {
  /** @type {{events: import("#site/table/types.js").TableEvent[]}} */
  const { events } = await table.ask("GET", "?after=0");
  director.recall(events.filter((event) => event.version <= version));
}

/** @param {Table} table @param {HTMLElement} container */
export async function playTable(table, container) {
  document.body.classList.add("playing");
  scrollTo(0, 0);
  const { online } = table.view;
  if (online) {
    await lobby(table, container, {
      pieces: PIECES,
      drawPiece: (piece) => pieceArt(piece),
      pieceName,
      about: h(
        "details",
        null,
        h("summary", null, t("million.house")),
        rulesList(table.view.rules),
      ),
    });
    showPresence(table);
  }

  const listening = new AbortController();
  const { signal } = listening;
  let shown = /** @type {View} */ (table.view);
  let busy = false;
  let rolledUnasked = -1;
  const skip = () => busy && director.pace.skip();
  const dock = new Dock((action) => {
    booklet.close();
    act(action);
  }, skip);
  const studio = new Studio(cast(shown), shown.rules.goal);
  const director = new Director(studio, (text) => dock.say(text));
  const amongFriends = () => (online ? tableActions(table) : null);
  const { podiums, arena } = studio;
  const { version, last_battle, over } = shown;
  const earlier = last_battle && !over ? () => recallBattles(table, version, director) : null;
  const log = new BattleLog(studio.log, earlier);
  const hints = new Hints();
  const booklet = new Booklet();
  const notice = new Notice(() => booklet.open(t("million.house"), rulesList(shown.rules)));
  const top = [
    bar(shown, booklet, () => log.open(booklet), amongFriends),
    notice.element,
    podiums.element,
    hints.element,
  ];
  const parts = [top, booklet.element, arena, dock.element, log.element];
  if (!shown.over) container.replaceChildren(h("div", { class: "table" }, parts));
  arena.addEventListener("click", skip);
  addEventListener("keydown", (event) => dock.press(event), { signal });
  addEventListener("setting", () => busy || offer(), { signal });

  /** @param {string} action */
  function act(action) {
    busy = true;
    hints.done();
    dock.busy();
    table.act(action);
  }

  function offer() {
    const players = cast(shown);
    studio.show(shown, players);
    director.showBattle(shown);
    notice.show(shown);
    // One tap throws both of the defender's dice. A refused roll is not sent again by itself.
    const unasked = table.mayActUnasked && (setting(AUTO_ROLL) || shown.battle?.dice.length === 1);
    if (shown.legal[0] === "roll" && unasked && rolledUnasked !== shown.turn) {
      rolledUnasked = shown.turn;
      act("roll");
      return;
    }
    if (!dock.offer(shown, players)) return;
    hints.show(shown, players);
    if (shown.legal.length && shown.online) director.cue("yourGo");
  }

  table.watch((view) => {
    // Counted at once, so that leaving during the last scene loses no result.
    if (view.over || view.seats[view.held[0]]?.resigned) recordGame(view);
  });
  let ended = false;
  table.follow(async (view, events, hurry) => {
    if (ended) return;
    if (events.length) {
      busy = true;
      dock.busy();
      await director.run(events, hurry);
    }
    busy = false;
    shown = /** @type {View} */ (view);
    if (!view.over) return offer();
    ended = true;
    listening.abort();
    if (events.length) director.cue("fanfare");
    showResult(table, container, online ? rematchPanel(table) : undefined);
  });
}
