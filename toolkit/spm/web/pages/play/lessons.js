// @ts-check
// Each rule is explained once, when it first comes up.
/** @import { Happening, SeatView } from "./types.d.ts" */
import { fill, h } from "../dom.js";
import { t } from "../words.js";
import { box, cardOf, page } from "./box.js";
import { recall, remember } from "./storage.js";

/** A lesson that has been on the screen for so many milliseconds in all counts as read. */
const READING = 7000;

/**
 * Each lesson's sentences under this game's house rules, in the order of a rulebook.
 * @param {SeatView} view
 * @returns {Record<string, string>}
 */
export function lessonsOf({ variant, last_round }) {
  const { rules } = box;
  const asks = variant !== "slim";
  const keys = {
    goal: ["goal"],
    move: [rules.stop_early ? "move_early" : "move", rules.first_step === "free" && "first_step"],
    star: ["star"],
    six: ["six"],
    question: asks ? ["question", `pass_${rules.passing}`] : ["slim"],
    children: [asks && box.has_children && "children"],
    cards: ["cards"],
    portal: [rules.portals === "stay" ? "portal_stay" : "portal"],
    machine: ["machine"],
    block: ["block"],
    hit: ["hit"],
    immunity: [rules.immunity === "on-square" ? "immunity_on_square" : "immunity"],
    rounds: [last_round !== null && "rounds"],
  };
  const text = (/** @type {unknown[]} */ parts) => parts.flatMap((key) => (key ? [t(`lesson.${key}`)] : [])).join(" ");
  return Object.fromEntries(
    Object.entries(keys).flatMap(([name, parts]) => (text(parts) ? [[name, text(parts)]] : [])),
  );
}

/**
 * The lessons that an event may call for, the most telling first.
 * @param {Happening} event
 */
export function lessonsFor({ kind, number, piece, position, cause, question, cards, seat }) {
  const hasPortal = [...(cards ?? []), ...position.open[seat]].some((card) => cardOf(card).isPortal);
  const called = {
    six: kind === "roll" && number === 6,
    question: kind === "ask" || cause === "square",
    children: question?.audience === "children",
    cards: kind === "draw",
    portal: kind === "draw" && hasPortal,
    machine: cause === "machine",
    block: piece === "cameraman" && position.blocked !== null,
    hit: kind === "hit",
    immunity: kind === "chance" && box.chance[number ?? 0].effect === "immunity",
  };
  return Object.entries(called).flatMap(([name, applies]) => (applies ? [name] : []));
}

export class Teacher {
  element = h("aside.lesson", { hidden: true });
  #shown = "";
  #since = 0;
  #wasUrgent = false;
  /** @type {Record<string, number>} */
  #time = {};

  /**
   * One that bears on the player's own decision is `urgent`, and lasts as long as that decision. A phone has room only
   * for those, and the shared screen shows the others.
   * @param {string[]} names
   * @param {SeatView} view
   */
  offer(names, view, urgent = false) {
    if (!recall("tips", true)) return this.#clear(false);
    this.#time[this.#shown] = (this.#time[this.#shown] ?? 0) + Date.now() - this.#since;
    this.#since = Date.now();
    const isRead = this.#wasUrgent || this.#time[this.#shown] > READING;
    if (this.#shown && !names.includes(this.#shown) && isRead) this.#clear(true);
    if (page.role === "seat" && !urgent) return;
    const [texts, read] = [lessonsOf(view), recall("lessons", /** @type {string[]} */ ([]))];
    const name = names.find((each) => texts[each] && !read.includes(each));
    if (!name || name === this.#shown || (this.#shown && !urgent)) return;
    [this.#shown, this.#wasUrgent, this.element.hidden] = [name, urgent, false];
    const enough = () => {
      remember("tips", false);
      this.#clear(false);
    };
    fill(
      this.element,
      h("p", texts[name]),
      h("button.link", { onclick: () => this.#clear(true) }, t("lesson.got_it")),
      h("button.link", { onclick: enough }, t("lesson.enough")),
    );
  }

  /** @param {boolean} isRead */
  #clear(isRead) {
    if (isRead) remember("lessons", [...recall("lessons", []), this.#shown]);
    [this.#shown, this.element.hidden] = ["", true];
  }
}
