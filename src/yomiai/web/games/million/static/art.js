// Pieces and other drawings. The drawings themselves are in the page, from million/art.svg.

import { h, icon, named, svg, t } from "#kit";

/** @import { Call, Player } from "./types.js" */

export const PIECES = ["daruma", "whale", "frog", "chick", "cat", "fox"];
/** @type {Call[]} */
export const CALLS = ["low", "equal", "high"];

const CALL_ICONS = { high: "M12 5l8 13H4z", equal: "M5 8h14M5 16h14", low: "M12 19 4 6h16z" };

/** @param {string} name @param {string} [look] */
export const art = (name, look = "") =>
  svg("svg", { class: `art ${look}`, "aria-hidden": true }, svg("use", { href: `#${name}` }));

/** @param {string} piece */
export const pieceArt = (piece) => art(`piece-${piece}`, "piece");

/** @param {string} piece */
export const pieceName = (piece) => t(`million.piece.${piece}`);

/** The style that gives an element a piece's colour. @param {string} piece */
export const tint = (piece) => ({ "--tint": `var(--${piece})` });

/** @param {Call} call */
export const callMark = (call) => h("span", { class: `mark ${call}` }, icon(CALL_ICONS[call]));

/**
 * Everyone at the table. A seat whose piece is missing, unknown or taken gets a free one.
 * Someone with no name goes by their piece's.
 * @param {{seats: import("#site/table/types.js").Seat[], held: number[]}} view
 * @returns {Player[]}
 */
export function cast(view) {
  const asked = view.seats.map(({ piece }) => piece ?? "");
  const free = PIECES.filter((piece) => !asked.includes(piece));
  return asked.map((wanted, seat) => {
    const own = PIECES.includes(wanted) && asked.indexOf(wanted) === seat;
    const piece = own ? wanted : String(free.shift());
    const { kind, level, name, stand_in, resigned } = view.seats[seat];
    const mine = view.held.includes(seat);
    const alone = mine && view.held.length === 1;
    const usual = kind === "cpu" ? t(`million.cpu.${piece}`) : pieceName(piece);
    const short = named(name) ?? (alone ? t("common.seat.you") : usual);
    const tags = [
      kind === "cpu" && t("million.cpu_level", { level: t(`common.level.${level}`) }),
      resigned && t("million.tag.resigned"),
      stand_in && t("million.tag.stand_in"),
      alone && name && t("common.seat.you"),
    ];
    return {
      name: stand_in ? t("common.seat.stand_in", { name: short }) : short,
      short,
      tag: tags.find(Boolean) || "",
      piece,
      mine,
      cpu: kind === "cpu" || stand_in || resigned,
    };
  });
}
