// @ts-check
// What lies in front of each player.
/** @import { Position, SeatView } from "./types.d.ts" */
import { h } from "../dom.js";
import { t } from "../words.js";
import { box, picture, playerName } from "./box.js";
import { chips, figure } from "./cards.js";

const MARKED = 5;

/**
 * `peek` gives the button that shows a seat's recipe, if it plays at this screen.
 * @param {SeatView} view
 * @param {Position} position
 * @param {(seat: number) => unknown} peek
 */
export function players(view, position, peek) {
  return view.seats.map((pawn, seat) => {
    const { who, child, free } = view.pawns[pawn];
    const notes = [pawn === view.pawn && "you", who === "bot" && "bot", child && "child", free && "no_phone"];
    const closed = position.closed[seat];
    const backs = Array.from({ length: MARKED }, (_, place) => h(place < closed ? "i.full" : "i"));
    /** @type {(count: number, effect: string, name: string) => unknown} */
    const held = (count, effect, name) =>
      count > 0 &&
      h("span.chip.held", { title: name }, picture(box.pictures[effect], name), count > 1 && h("b", `${count}`));
    return h(
      `li.player${seat === position.turn && !view.over ? ".active" : ""}`,
      { style: { "--colour": box.pawns[pawn].colour } },
      figure(box.pawns[pawn]),
      h(
        "p",
        h("b", playerName(view.pawns, pawn)),
        h("span.help", notes.flatMap((note) => (note ? [t(`seat.${note}`)] : [])).join(", ")),
        peek(seat),
        h(
          "span.backs",
          { role: "img", "aria-label": t("seat.closed", { n: closed }), title: t("seat.closed", { n: closed }) },
          backs,
        ),
      ),
      h(
        "div.chips",
        held(position.immunities[seat], "effect-immunity", t("seat.immunity")),
        held(position.skips[seat], "effect-skip", t("seat.skips")),
        chips(position.open[seat]),
      ),
    );
  });
}
