// @ts-check
// The game's things: pawns, the die, and ingredient, recipe and chance cards.
/** @import { KitPawn, ShownHand } from "./types.d.ts" */
import { h } from "../dom.js";
import { t } from "../words.js";
import { box, cardOf, picture } from "./box.js";

/** The places of a face's pips, in a grid of nine. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @type {(pawn: KitPawn) => HTMLElement} */
export const figure = (pawn) => h("span.figure", { style: { "--colour": pawn.colour } }, picture(pawn.picture));

/** @param {number} number */
export function die(number) {
  const pips = Array.from({ length: 9 }, (_, place) => h(PIPS[number].includes(place) ? "i.pip" : "i"));
  return h("span.die", { "aria-hidden": "true" }, pips);
}

/** @param {number} kind */
export function card(kind) {
  const { name, picture: art, pile } = cardOf(kind);
  return h("span.card", { style: { "--colour": pile.colour } }, picture(art), h("span", name));
}

/**
 * Small ones, with copies stacked.
 * @param {number[]} kinds
 */
export function chips(kinds) {
  const sorted = [...new Set(kinds)].sort((a, b) => cardOf(a).category - cardOf(b).category || a - b);
  return sorted.map((kind) => {
    const { name, picture: art, pile } = cardOf(kind);
    const copies = kinds.filter((other) => other === kind).length;
    const look = { title: name, style: { "--colour": pile.colour } };
    return h("span.chip", look, picture(art, name), copies > 1 && h("b", `${copies}`));
  });
}

/** @param {ShownHand} hand */
export function recipe(hand) {
  const lines = hand.marked.map((kind, line) => {
    const { name, picture: art, pile } = cardOf(kind);
    const cover = hand.covers[line];
    const state = cover === null ? "lack" : cover === kind ? "have" : "by_portal";
    const mark = state === "by_portal" ? picture(box.pictures.portal) : state === "have" && "✓";
    return h(
      `li.${state}`,
      picture(art),
      h("b", name),
      h("span.pile", { style: { "--colour": pile.colour } }, picture(pile.picture), pile.name),
      h("span.mark", { role: "img", "aria-label": t(`seat.${state}`), title: t(`seat.${state}`) }, mark),
    );
  });
  return h("div.recipe", h("h3", hand.picture && picture(hand.picture), hand.recipe), h("ul", lines));
}

/** @param {number} number */
export function chanceCard(number) {
  const { picture: art, title, text } = box.chance[number];
  return h("div.chance", picture(art), h("h2", title), h("p", text));
}

/** @type {(hand: ShownHand | null) => number[]} */
export const lackingIn = (hand) => hand?.marked.filter((_, line) => hand.covers[line] === null) ?? [];

/** Marks what the player's recipe still needs. */
export const star = () => h("span.star", { role: "img", "aria-label": t("ask.needed") }, "★");
