// @ts-check
// Each event as one sentence.
/** @import { Happening } from "./types.d.ts" */
import { t } from "../words.js";
import { box, cardOf, categoryAt, placeAt } from "./box.js";

/** @typedef {(seat: number) => string} Names */

/** @type {(event: Happening) => string} */
function moveKey({ piece, route = [], position }) {
  const end = route?.at(-1) ?? [0, 0];
  const category = categoryAt(end);
  if (piece === "cameraman") return category === undefined ? "film" : "film_block";
  if (category === undefined) return placeAt(end) ? "move_to" : "move";
  return category === position.blocked ? "move_blocked" : position.piles[category] ? "move_to" : "move_empty";
}

/** @param {Happening} event */
function keyOf(event) {
  switch (event.kind) {
    case "move":
      return moveKey(event);
    case "immunity":
      return event.category === undefined ? "saved" : "lifted";
    case "answer":
      return event.right ? "right" : event.other === undefined ? "wrong" : "passes";
    case "stop":
      return `stop_${event.cause}`;
    case "hand_over":
      return event.other === event.position.turn ? "gift" : event.cards ? "take" : "take_closed";
    default:
      return event.kind;
  }
}

/** @type {(event: Happening, names: Names) => string} */
export function sentence(event, names) {
  const { seat, other, number, category, route, cards } = event;
  const end = route?.at(-1);
  return t(`story.${keyOf(event)}`, {
    name: names(seat),
    other: typeof other === "number" ? names(other) : "",
    n: number,
    place: end ? placeAt(end) : box.categories[category ?? -1]?.name,
    card: cards?.length ? cardOf(cards[0]).name : "",
  });
}
