// @ts-check
// What is in the game's box, and what its things are called.
/** @import { KitCategory, OpenBox, PlayPage, ShownPawn } from "./types.d.ts" */
import { h } from "../dom.js";
import { loadWords, t } from "../words.js";

/** @typedef {[number, number]} Cell */

/** @type {PlayPage} */
export const page = await loadWords("");

/** Only the host's page can be without it, while the edition has errors. */
export const box = /** @type {OpenBox} */ (page.box);

export const main = /** @type {HTMLElement} */ (document.querySelector("main"));

/** @type {(name: string, alt?: string) => HTMLImageElement} */
export const picture = (name, alt = "") =>
  h("img", { src: `pictures/${name}`, alt, draggable: false, className: name.endsWith(".svg") ? "drawn" : "photo" });

/**
 * @param {number} kind
 * @returns {{ name: string, picture: string, pile: KitCategory, category: number, isPortal: boolean }}
 */
export function cardOf(kind) {
  const card = box.cards[kind];
  const category = card ? card.category : kind - box.cards.length;
  const pile = box.categories[category];
  const portal = { name: `${box.words.portal} (${pile.name})`, picture: box.pictures.portal };
  return { ...(card ?? portal), pile, category, isPortal: !card };
}

/** @type {(cell: Cell) => number | undefined} */
export const categoryAt = ([row, column]) => box.board?.squares[box.board.rows[row][column]];

/**
 * What a square is called, or "" for a plain one.
 * @param {Cell} cell
 */
export function placeAt(cell) {
  const category = categoryAt(cell);
  if (category !== undefined) return box.categories[category].name;
  return box.board?.rows[cell[0]][cell[1]] === "M" ? box.words.machine : "";
}

/** @type {(pawn: number) => string} */
export const pawnName = (pawn) => box?.pawns[pawn].name || t(`pawns.${box?.pawns[pawn].cook ?? pawn + 1}`);

/** @type {(pawns: ShownPawn[], pawn: number) => string} */
export const playerName = (pawns, pawn) => pawns[pawn].names.join(" & ") || pawnName(pawn);
