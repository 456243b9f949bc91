// @ts-check
// Picking a move: the lit squares, and a button for each place that is worth going to.
/** @import { ShownOption } from "./types.d.ts" */
/** @import { Board, Lit } from "./board.js" */
/** @import { Turn } from "./decisions.js" */
import { fill, h } from "../dom.js";
import { t } from "../words.js";
import { box, cardOf, categoryAt, picture, placeAt } from "./box.js";
import { lackingIn, star } from "./cards.js";

/**
 * @param {ShownOption} option
 * @param {Turn} turn
 */
function describe({ name, route, seat }, { names, hand, position }) {
  const end = route?.at(-1) ?? [0, 0];
  const [category, square] = [categoryAt(end), t("ask.square", { row: end[0] + 1, column: end[1] + 1 })];
  if (typeof seat === "number") {
    return { square, place: t("ask.catch", { name: names(seat) }), mark: "hit", art: box.cameraman.picture };
  }
  const isShut = category !== undefined && (category === position.blocked || !position.piles[category]);
  const isNeeded = name === "pawn" && !isShut && lackingIn(hand).some((kind) => cardOf(kind).category === category);
  const art = name === "pawn" && placeAt(end) && (box.categories[category ?? -1]?.picture ?? box.pictures.machine);
  const canLift = category === position.blocked && position.immunities[position.turn] > 0;
  return { square, place: placeAt(end), mark: isNeeded ? "needed" : "", art: (!isShut || canLift) && art };
}

/**
 * @param {ShownOption[]} options
 * @param {Turn} turn
 * @param {Board} board
 */
export function moveControls(options, turn, board) {
  const [pieces, places] = [h("div.options.pieces"), h("div.options")];
  const moves = options.map((option, number) => ({ ...option, ...describe(option, turn), number }));
  const kinds = ["pawn", "cameraman"].filter((piece) => moves.some(({ name }) => name === piece));
  const wait = moves.find(({ name }) => name === "wait");

  /** @param {string} piece */
  const shortCuts = (piece) => {
    const worthy = moves.filter(({ art, name, mark }) => art && (name === piece || mark === "hit"));
    const once = [...new Map(worthy.map((move) => [move.place, move])).values()];
    return [
      once.map(({ art, place, mark, number, route }) => {
        const trace = () => board.trace(route ?? []);
        const control = { onclick: () => turn.pick(number), onmouseenter: trace, onfocus: trace };
        return h("button.plain", control, picture(art || ""), place, mark === "needed" && star());
      }),
      wait && h("button.plain", { onclick: () => turn.pick(wait.number) }, t("ask.wait")),
    ];
  };

  /** @param {string} piece */
  const show = (piece) => {
    let touched = -1;
    /** @type {Lit[]} */
    const squares = moves
      .filter(({ name }) => name === piece)
      .map(({ route, square, place, mark, number }) => ({
        route: route ?? [],
        label: [place, square, mark === "needed" && t("ask.needed")].filter(Boolean).join(", "),
        mark,
        pick: () => {
          // On small squares, a finger first points and then confirms.
          if (!board.isTight || !matchMedia("(pointer: coarse)").matches || touched === number)
            return turn.pick(number);
          touched = number;
          board.trace(route ?? []);
          fill(
            places,
            h("button.primary", { onclick: () => turn.pick(number) }, place || t("ask.go")),
            shortCuts(piece),
          );
        },
      }));
    board.light(squares);
    for (const tab of pieces.children) tab.setAttribute("aria-pressed", `${tab.value === piece}`);
    fill(places, shortCuts(piece));
  };

  const tab = (/** @type {string} */ value) =>
    h("button.plain", { value, onclick: () => show(value) }, t(value === "pawn" ? "ask.my_pawn" : "ask.cameraman"));
  if (kinds.length > 1) fill(pieces, kinds.map(tab));
  show(kinds[0]);
  return [pieces, places];
}
