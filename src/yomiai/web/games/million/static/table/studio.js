// The desks and the board at rest. director.js sets them moving.

import { h } from "#kit";
import { Podiums } from "./podiums.js";
import { Ring } from "./ring.js";

/** @import { Board, Player, View } from "../types.js" */

export class Studio {
  log = h("ol", { class: "log" });

  /** @param {Player[]} players @param {number} goal */
  constructor(players, goal) {
    this.players = players;
    this.goal = goal;
    this.podiums = new Podiums(players, goal);
    this.ring = new Ring(players);
    this.arena = h("div", { class: "arena" }, h("div", { class: "floor" }, this.ring.element));
  }

  /** @param {View} view @param {Player[]} players */
  show(view, players) {
    this.players = this.ring.players = players;
    this.podiums.showNames(players);
    this.podiums.showScores(view.scores);
    this.showBoard(view);
    this.podiums.light(view.actor);
  }

  /** @param {Board} board */
  showBoard(board) {
    this.ring.show(board);
    this.podiums.showBoard(board);
  }
}
