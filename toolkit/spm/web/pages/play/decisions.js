// @ts-check
// The decision that is due, as a sentence and buttons.
/** @import { Awaited, Position, ShownDecision, ShownHand } from "./types.d.ts" */
/** @import { Board } from "./board.js" */
/** @import { Names } from "./story.js" */
import { h } from "../dom.js";
import { t } from "../words.js";
import { box, cardOf, picture } from "./box.js";
import { card, lackingIn, star } from "./cards.js";
import { moveControls } from "./moves.js";
import { styled } from "./question.js";

/**
 * `look` is given where a shared screen has yet to show the answer to its judge. `hand` is given if it is in view.
 * @typedef {{
 *   awaited: Awaited, position: Position, names: Names, die: number, hand: ShownHand | null, isShared: boolean,
 *   pick(option: number): void, look?: () => void,
 * }} Turn
 */

/** @type {(awaited: Awaited, names: Names, own: number) => string} */
export function waitingFor({ kind, seat, player }, names, own) {
  const key = kind !== "judge" || seat === player ? "waiting" : player === own ? "waiting_you" : "waiting_judge";
  return t(`ask.${key}`, { name: names(seat), other: names(player) });
}

/**
 * @param {ShownDecision} decision
 * @param {Turn} turn
 * @param {Board} board
 * @returns {[sentence: string, ...controls: unknown[]]}
 */
export function decisionControls({ kind, options }, turn, board) {
  const { awaited, position, names } = turn;
  const [name, place] = [names(awaited.seat), box.categories[position.blocked ?? -1]?.name];
  /** @type {(key: string, other?: number) => string} */
  const say = (key, other = awaited.player) => t(`ask.${key}`, { name, place, other: names(other) });
  /** @type {(option: number, look: string, ...content: unknown[]) => HTMLElement} */
  const button = (option, look, ...content) => h(`button.${look}`, { onclick: () => turn.pick(option) }, ...content);
  const row = (/** @type {unknown[]} */ ...buttons) => h("div.options", buttons);
  const help = (/** @type {string} */ key) => h("p.help", t(`ask.${key}`));

  const lacking = lackingIn(turn.hand);
  const cards = () => {
    const offers = options.map(({ number, seat }, option) => ({ kind: number ?? -1, seat, option }));
    const isNeeded = (/** @type {number} */ kind) => lacking.includes(kind);
    const once = [...new Map(offers.filter((it) => it.kind >= 0).map((it) => [`${it.kind} ${it.seat}`, it])).values()];
    once.sort((a, b) => +isNeeded(b.kind) - +isNeeded(a.kind) || cardOf(a.kind).category - cardOf(b.kind).category);
    const buttons = once.map(({ kind: each, seat, option }) => {
      const mark = isNeeded(each) && star();
      return button(option, "offer", card(each), mark, kind === "take" && h("span.help", names(seat ?? 0)));
    });
    return h("div.options.cards", buttons);
  };

  switch (kind) {
    case "roll":
      return [say("roll"), row(button(0, "primary", t("ask.roll_button")))];
    case "move":
      return [say(turn.die === 6 ? "move_six" : "move"), moveControls(options, turn, board)];
    case "immunity":
      return [say(kind), row(button(0, "primary", t("ask.use")), button(1, "plain", t("ask.keep")))];
    case "question": {
      const asked = options.map(({ question }, option) =>
        button(option, "choice", h("span", styled(question?.text ?? []))),
      );
      return [say(kind, position.turn), h("div.choices", asked)];
    }
    case "reveal":
      return [say(kind), turn.isShared && help("reveal_alone"), row(button(0, "primary", t("ask.reveal_button")))];
    case "judge": {
      if (turn.look)
        return [say("judge_first"), row(h("button.primary", { onclick: turn.look }, t("ask.reveal_button")))];
      const verdicts = row(
        button(0, "primary.right", `✓ ${t("ask.right")}`),
        button(1, "primary.wrong", `✗ ${t("ask.wrong")}`),
      );
      const isOwn = awaited.seat === awaited.player;
      return [say(isOwn ? "judge_self" : "judge"), !isOwn && !turn.isShared && help("judge_secret"), verdicts];
    }
    case "take":
      return [say(kind), cards(), row(button(options.length - 1, "plain", t("ask.none")))];
    case "give":
      return [say(kind, (awaited.seat + 1) % position.pawns.length), cards()];
    case "category": {
      const piles = options.map(({ number }) => box.categories[number ?? 0]);
      return [
        say(kind),
        row(
          piles.map((pile, option) =>
            button(
              option,
              "plain",
              picture(pile.picture),
              pile.name,
              lacking.some((it) => cardOf(it).pile === pile) && star(),
            ),
          ),
        ),
      ];
    }
    default:
      return [say(kind)];
  }
}
