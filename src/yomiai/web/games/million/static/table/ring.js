// The ring of squares, the pieces on it, and the rate in its middle.

import { h, t } from "#kit";
import { art, pieceArt, tint } from "../art.js";
import { points, price } from "../words.js";
import { Die } from "./die.js";

/** @import { Board, Player } from "../types.js" */
/** @import { Pace } from "../scenes/pace.js" */

const SQUARES = 12;
/** From the middle to a square's centre, in hundredths of the ring's width. */
const RADIUS = 36.8;
const HOP_MS = 175;

export class Ring {
  die = new Die();
  #lap = h("span", { class: "hub-lap" });
  #amount = h("b", { class: "shout" });
  #rate = h("span", { class: "hub-rate" }, art("flare"), this.#amount);
  #next = h("span", { class: "hub-next" });
  /** @type {number[]} */
  #squares = [];

  /** @param {Player[]} players */
  constructor(players) {
    this.players = players;
    this.pieces = players.map(({ piece }) =>
      h("span", { class: "runner", style: tint(piece) }, pieceArt(piece)),
    );
    this.track = h("div", { class: "track", role: "img" }, art("ring"), this.pieces);
    const bulbs = ["odd", "even"].map((set) => h("span", { class: `bulbs ${set}` }, art("bulbs")));
    const hub = h("p", { class: "hub" }, this.#rate, this.#lap, this.#next, this.die.element);
    this.element = h("div", { class: "ring" }, this.track, bulbs, hub);
  }

  /** @param {Board} board */
  show(board) {
    this.#squares = [...board.squares];
    this.#fanOut();
    this.#showRate(board);
    for (const [seat, piece] of this.pieces.entries()) {
      piece.classList.toggle("moving", seat === board.mover);
    }
    const places = board.squares.map((square, seat) =>
      t("million.place", { name: this.players[seat].name, square }),
    );
    this.track.setAttribute("aria-label", places.join(" / "));
  }

  /**
   * Hop the mover square by square.
   * @param {number} steps @param {Board} after @param {Pace} pace
   * @param {typeof import("../scenes/sounds.js").sounds} sounds
   */
  async hop(steps, after, pace, sounds) {
    const [seat, piece] = [after.mover, this.pieces[after.mover]];
    for (let step = 0; step < steps; step++) {
      this.#squares[seat] = (this.#squares[seat] + 1) % SQUARES;
      const before = this.pieces.map(({ style }) => style.transform);
      this.#fanOut();
      this.pieces.forEach((each, other) => {
        const transform = [before[other], each.style.transform];
        if (transform[0] !== transform[1])
          pace.play(each, { transform }, HOP_MS, { easing: "ease" });
      });
      pace.play(piece, { translate: ["0 0", "0 -42%", "0 0"] }, HOP_MS, { easing: "linear" });
      if (!pace.silent) sounds.hop(step);
      await pace.hold(HOP_MS);
      if (this.#squares[seat] === 0 && this.#showRate(after)) {
        pace.pop(this.#rate, 1.9);
        if (!pace.silent) sounds.lap();
        await pace.hold(380);
      }
    }
    this.show(after);
  }

  /** @param {Board} board @returns {boolean} whether the rate changed */
  #showRate({ mover, rates, next_rates, rate_laps }) {
    const amount = points(rates[mover]);
    const changed = amount !== this.#amount.textContent;
    this.#amount.textContent = amount;
    this.#lap.textContent = t("million.rate_of_lap", { lap: rate_laps[mover] });
    this.#next.textContent = t("million.next_rate", { rate: price(next_rates[mover]) });
    this.#rate.style.setProperty("--length", String(amount.length));
    this.#rate.style.setProperty("--swell", String(Math.min(rate_laps[mover] - 1, 6) / 6));
    return changed;
  }

  #fanOut() {
    this.#squares.forEach((square, seat) => {
      const sharing = this.#squares.filter((other) => other === square).length;
      const place = this.#squares.slice(0, seat).filter((other) => other === square).length;
      // Two or three stand in a row along the track; more stand in two rows.
      const perRow = sharing > 3 ? Math.ceil(sharing / 2) : sharing;
      const row = sharing > 3 ? Math.floor(place / perRow) - 0.5 : 0;
      const along = ((place % perRow) - (perRow - 1) / 2) * (perRow > 2 ? 7.4 : 9.4);
      const radius = RADIUS - row * 9;
      const angle = (square / SQUARES) * 2 * Math.PI + along / radius;
      const [x, y] = [Math.sin(angle) * radius, -Math.cos(angle) * radius];
      const size = [1, 0.8, 0.7, 0.66, 0.6, 0.6][sharing - 1];
      const { style } = this.pieces[seat];
      style.transform = `translate(${x.toFixed(2)}cqw, ${y.toFixed(2)}cqw) scale(${size})`;
    });
  }
}
