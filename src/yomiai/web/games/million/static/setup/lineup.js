// The seats of a new game, remembered for the next.

import { announce, crossButton, draw, h, icon, onEnter, page, setSetting, setting, t } from "#kit";
import { PIECES, pieceArt, pieceName } from "../art.js";

/** @typedef {{kind: string, name: string, piece: string}} Entrant */

/** @type {string[]} */
const KINDS = ["you", ...page.cpus.million, ...(page.static ? [] : ["open"])];
/** @param {string} kind */
const kindName = (kind) =>
  kind.startsWith("cpu:")
    ? t("million.cpu_level", { level: t(`common.level.${kind.slice(4)}`) })
    : t(`million.kind.${kind}`);
const MAX_NAME = 20;
const { min_seats, max_seats } = page.form;

/** @returns {Entrant[]} */
function remembered() {
  const stored = setting("million.lineup");
  /** @param {any} seat */
  const sound = (seat) =>
    KINDS.includes(seat?.kind) && PIECES.includes(seat.piece) && typeof seat.name === "string";
  const fits = Array.isArray(stored) && stored.length >= min_seats && stored.length <= max_seats;
  if (fits && stored.every(sound)) return stored;
  return PIECES.slice(0, 4).map((piece, seat) =>
    seat
      ? { kind: "cpu:normal", name: "", piece }
      : { kind: "you", name: setting("name") ?? "", piece },
  );
}

export class Lineup {
  #seats = remembered();
  #rows = Array.from({ length: max_seats }, (_, n) => this.#row(n));
  #list = h("ol", { class: "lineup" });
  #add = h(
    "button",
    { type: "button", class: "add-seat", onclick: () => this.#addSeat() },
    icon("M12 5v14M5 12h14"),
    t("million.add_seat"),
  );
  element = h(
    "fieldset",
    { class: "panel" },
    h("legend", null, t("million.players")),
    this.#list,
    this.#add,
    h("p", { class: "fine" }, t("million.honest")),
  );

  constructor() {
    this.#draw();
  }

  /** A friend brings their own name and piece. */
  request() {
    const seats = this.#seats;
    return {
      seats: seats.map(({ kind }) => kind),
      names: seats.map(({ kind, name }) => (kind !== "open" && name.trim()) || null),
      pieces: seats.map(({ kind, piece }) => (kind === "open" ? null : piece)),
    };
  }

  #draw() {
    draw(
      this.#list,
      this.#seats.map((seat, n) => this.#rows[n].show(seat)),
    );
    this.#add.hidden = this.#seats.length >= max_seats;
  }

  #changed() {
    setSetting("million.lineup", this.#seats);
    this.#draw();
  }

  #addSeat() {
    const piece = PIECES.find((each) => this.#seats.every((seat) => seat.piece !== each));
    this.#seats.push({ kind: "cpu:normal", name: "", piece: piece ?? PIECES[0] });
    this.#changed();
    this.#rows[this.#seats.length - 1].kind.focus();
  }

  /** @param {number} n */
  #removeSeat(n) {
    this.#seats.splice(n, 1);
    this.#changed();
    this.#rows[Math.min(n, this.#seats.length - 1)].kind.focus();
  }

  /** On to the next person's name, or else put the keyboard away. @param {number} n */
  #nameNext(n) {
    const next = this.#seats.findIndex(({ kind }, seat) => seat > n && kind === "you");
    if (next < 0) this.#rows[n].name.blur();
    else this.#rows[next].name.focus();
  }

  /** Whoever had the next piece takes this seat's old one. @param {number} n */
  #nextPiece(n) {
    const seat = this.#seats[n];
    const next = PIECES[(PIECES.indexOf(seat.piece) + 1) % PIECES.length];
    for (const other of this.#seats) if (other.piece === next) other.piece = seat.piece;
    seat.piece = next;
    this.#changed();
    announce(pieceName(next));
  }

  /** The controls of seat `n`. They are made once, so that a redraw interrupts no tap or typing.
   * @param {number} n */
  #row(n) {
    /** @param {"kind" | "name"} field @param {string} value */
    const set = (field, value) => {
      this.#seats[n][field] = value;
      this.#changed();
    };
    const piece = h("button", {
      type: "button",
      class: "change-piece",
      onclick: () => this.#nextPiece(n),
    });
    const kind = h(
      "select",
      null,
      KINDS.map((value) => h("option", { value }, kindName(value))),
    );
    const name = h("input", { maxlength: MAX_NAME, autocomplete: "off", enterkeyhint: "done" });
    kind.addEventListener("change", () => set("kind", kind.value));
    name.addEventListener("input", () => set("name", name.value));
    onEnter(name, () => this.#nameNext(n));
    const [element, fields] = [h("li"), h("span", null, kind, name)];

    /** @param {Entrant} seat */
    const show = (seat) => {
      /** @param {string} control */
      const label = (control) =>
        t(`million.seat.${control}`, { number: n + 1, piece: pieceName(seat.piece) });
      for (const [key, control] of Object.entries({ piece, kind, name })) {
        control.setAttribute("aria-label", label(key));
      }
      const friend = seat.kind === "open";
      const hints = { open: "million.seat.invited", you: "million.seat.nickname" };
      const text = friend ? "" : seat.name;
      piece.disabled = name.disabled = friend;
      kind.value = seat.kind;
      name.placeholder = t(hints[/** @type {"you"} */ (seat.kind)] ?? `million.cpu.${seat.piece}`);
      if (name.value !== text) name.value = text;
      name.classList.toggle("roomy", seat.kind === "you" || text !== "");
      element.style.setProperty("--tint", `var(--${seat.piece})`);
      draw(piece, pieceArt(seat.piece));
      // A new button for each piece, so that a double tap does not remove the next seat too.
      const look = { "data-piece": seat.piece, disabled: this.#seats.length <= min_seats };
      const remove = crossButton(label("remove"), () => this.#removeSeat(n), look);
      draw(element, piece, fields, remove);
      return element;
    };
    return { kind, name, show };
  }
}
