// @ts-check
// Bots move at once, so the page shows their events one after another, at the pace of a reader.
/** @import { Happening } from "./types.d.ts" */
import { box } from "./box.js";
import { plain } from "./question.js";
import { recall } from "./storage.js";

export const PACES = { calm: 1, quick: 0.45, at_once: 0 };
const [STEP, LETTER] = [190, 35];

/** @type {() => keyof typeof PACES} */
export const chosenPace = () => recall("pace", /** @type {keyof typeof PACES} */ ("calm"));

/**
 * The milliseconds for which an event is shown, if another is waiting behind it.
 * @param {Happening} event
 */
function showing({ kind, question, number, cards }) {
  if (kind === "ask" && question)
    return 1500 + LETTER * [question.text, ...question.choices].map(plain).join("").length;
  if (question?.answer) return 2600 + LETTER * plain(question.answer.note).length;
  if (kind === "chance") return 1800 + LETTER * box.chance[number ?? 0].text.length;
  if (cards) return 1500 + 800 * cards.length;
  return kind === "roll" ? 750 : kind === "move" ? 650 : 1500;
}

export class Pacer {
  /** @type {Happening[]} */
  #waiting = [];
  /** So many of the first that wait are shown with no pause. */
  #hurried = 0;
  #wake = () => {};
  isBusy = false;

  /** @param {{ walk(event: Happening, step: number): void, show(event: Happening): void, rest(): void }} stage */
  constructor(stage) {
    this.stage = stage;
  }

  /**
   * If the others have played on while this screen was still showing, it catches up.
   * @param {Happening[]} events
   * @param {boolean} atOnce
   */
  add(events, atOnce) {
    if (events.length) this.skip();
    this.#waiting.push(...events);
    if (atOnce) this.skip();
    if (!this.isBusy) this.#run();
  }

  skip() {
    this.#hurried = this.#waiting.length;
    this.#wake();
  }

  async #run() {
    this.isBusy = true;
    while (this.#waiting.length) {
      const [event] = this.#waiting;
      const walks = !matchMedia("(prefers-reduced-motion: reduce)").matches;
      for (const step of (walks && !this.#hurried && event.route?.keys()) || []) {
        this.stage.walk(event, step);
        await this.#pause(STEP);
      }
      this.stage.show(event);
      if (this.#waiting.length > 1 && !this.#hurried) await this.#pause(showing(event));
      this.#waiting.shift();
      this.#hurried = Math.max(this.#hurried - 1, 0);
    }
    this.isBusy = false;
    this.stage.rest();
  }

  /** @param {number} milliseconds */
  async #pause(milliseconds) {
    const length = this.#hurried ? 0 : milliseconds * (PACES[chosenPace()] ?? 1);
    if (!length) return;
    await new Promise((resume) => {
      this.#wake = () => resume(undefined);
      setTimeout(resume, length);
    });
  }
}
