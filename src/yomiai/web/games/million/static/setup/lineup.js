// The seats of a new game, remembered for the next.

import { announce, h, icon, onEnter, page, setSetting, setting, t } from "#kit";
import { PIECES, pieceArt, pieceName, tint } from "../art.js";

/** @typedef {{kind: string, name: string, piece: string}} Entrant */

export const CROSS = "M7 7l10 10M17 7 7 17";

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
  const kept = setting("million.lineup");
  /** @param {any} seat */
  const sound = (seat) =>
    KINDS.includes(seat?.kind) && PIECES.includes(seat.piece) && typeof seat.name === "string";
  const fits = Array.isArray(kept) && kept.length >= min_seats && kept.length <= max_seats;
  if (fits && kept.every(sound)) return kept;
  return PIECES.slice(0, 4).map((piece, seat) =>
    seat
      ? { kind: "cpu:normal", name: "", piece }
      : { kind: "you", name: setting("name") ?? "", piece },
  );
}

export class Lineup {
  #seats = remembered();
  #rows = h("ol", { class: "lineup" });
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
    this.#rows,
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
    this.#rows.replaceChildren(...this.#seats.map((seat, n) => this.#row(seat, n)));
    this.#add.hidden = this.#seats.length >= max_seats;
  }

  /** @param {number} n @param {string} control the one in row `n` to leave the focus on */
  #changed(n, control) {
    this.#save();
    this.#draw();
    /** @type {HTMLElement} */ (this.#rows.children[n].querySelector(control)).focus();
  }

  #save() {
    setSetting("million.lineup", this.#seats);
  }

  #addSeat() {
    const piece = PIECES.find((each) => this.#seats.every((seat) => seat.piece !== each));
    this.#seats.push({ kind: "cpu:normal", name: "", piece: piece ?? PIECES[0] });
    this.#changed(this.#seats.length - 1, "select");
  }

  /** On to the next person's name, or else put the keyboard away. @param {number} n */
  #nameNext(n) {
    const names = this.#rows.querySelectorAll("input");
    const next = this.#seats.findIndex(({ kind }, seat) => seat > n && kind === "you");
    if (next < 0) names[n].blur();
    else names[next].focus();
  }

  /** Whoever had the next piece takes this seat's old one. @param {number} n */
  #nextPiece(n) {
    const seat = this.#seats[n];
    const next = PIECES[(PIECES.indexOf(seat.piece) + 1) % PIECES.length];
    for (const other of this.#seats) if (other.piece === next) other.piece = seat.piece;
    seat.piece = next;
    // The button stays the same one, so that it can be tapped quickly again and again.
    const button = /** @type {HTMLElement} */ (this.#rows.children[n].firstElementChild);
    this.#save();
    this.#draw();
    const fresh = /** @type {HTMLElement} */ (this.#rows.children[n].firstElementChild);
    button.replaceChildren(...fresh.childNodes);
    button.setAttribute("aria-label", fresh.getAttribute("aria-label") ?? "");
    fresh.replaceWith(button);
    button.focus();
    announce(pieceName(next));
  }

  /** @param {Entrant} seat @param {number} n */
  #row(seat, n) {
    /** @param {string} control */
    const label = (control) =>
      t(`million.seat.${control}`, { number: n + 1, piece: pieceName(seat.piece) });
    const friend = seat.kind === "open";
    const name = h("input", {
      value: friend ? "" : seat.name,
      disabled: friend,
      maxlength: MAX_NAME,
      autocomplete: "off",
      enterkeyhint: "done",
      placeholder: t(
        friend
          ? "million.seat.invited"
          : seat.kind === "you"
            ? "million.seat.nickname"
            : `million.cpu.${seat.piece}`,
      ),
      "aria-label": label("name"),
      oninput: () => {
        seat.name = name.value;
        this.#save();
      },
    });
    onEnter(name, () => this.#nameNext(n));
    const onchange = () => {
      seat.kind = kind.value;
      this.#changed(n, "select");
    };
    const kind = h(
      "select",
      { "aria-label": label("kind"), onchange },
      KINDS.map((value) => h("option", { value, selected: value === seat.kind }, kindName(value))),
    );
    const remove = () => {
      this.#seats.splice(n, 1);
      this.#changed(Math.min(n, this.#seats.length - 1), "select");
    };
    const piece = { class: "change-piece", "aria-label": label("piece"), disabled: friend };
    const fewest = this.#seats.length <= min_seats;
    const cross = { class: "icon-button", "aria-label": label("remove"), disabled: fewest };
    return h(
      "li",
      { style: tint(seat.piece) },
      h(
        "button",
        { type: "button", ...piece, onclick: () => this.#nextPiece(n) },
        pieceArt(seat.piece),
      ),
      h("span", null, kind, name),
      h("button", { type: "button", ...cross, onclick: remove }, icon(CROSS)),
    );
  }
}
