// @ts-check
// A game on the screen: the board, the card in play, what just happened, the decision and the players.
/** @import { Happening, Position, SeatView } from "./types.d.ts" */
/** @import { Turn } from "./decisions.js" */
import { byId, fill, h, render } from "../dom.js";
import { t } from "../words.js";
import { send } from "./api.js";
import { Board } from "./board.js";
import { box, page, picture, playerName } from "./box.js";
import { card, chanceCard, die, figure, recipe } from "./cards.js";
import { decisionControls, waitingFor } from "./decisions.js";
import { hostPath } from "./hosting.js";
import { lessonsFor, Teacher } from "./lessons.js";
import { showMenu } from "./menu.js";
import { closeDialog, dialog } from "./notices.js";
import { Pacer } from "./pacing.js";
import { players } from "./players.js";
import { questionCard } from "./question.js";
import { recall, remember } from "./storage.js";
import { sentence } from "./story.js";
import { settled } from "./taps.js";

const NEEDING_THE_RECIPE = ["roll", "move", "immunity", "take", "give", "category"];

export class Screen {
  /** How many of the story's events have come. */
  told = 0;
  /** @type {Happening[]} */
  #events = [];
  /** @type {string[]} */
  #paths = [];
  /**
   * The event whose card lies on the board until the next roll.
   * @type {Happening | undefined}
   */
  #card;
  #die = 0;
  /** The step at which a judge at this screen has asked to see the answer. */
  #looked = -1;
  #pacer = new Pacer(this);
  #teacher = new Teacher();
  #parts = {
    card: h("div.in-play"),
    die: h("div"),
    sentence: h("p.sentence", { role: "status" }),
    got: h("div.got"),
    prompt: h("div.prompt", { tabIndex: -1 }),
    hand: h("section.hand"),
    players: h("ul.players", { "aria-label": t("seat.players"), tabIndex: 0 }),
  };

  /** @param {SeatView} view */
  constructor(view) {
    this.view = view;
    this.position = /** @type {Position} */ (view.position);
    this.board = new Board(view.seats.map((pawn) => box.pawns[pawn]));
    const parts = this.#parts;
    this.element = h(
      "div.game",
      h("section.now", parts.die, parts.sentence, parts.got),
      h("section.acting", this.#teacher.element, parts.prompt),
      h("section.stage", this.board.element, parts.card),
      parts.hand,
      parts.players,
    );
    const menu = () => showMenu(this.view, this.#events, this.names);
    fill(byId("tools"), h("button.tool", { onclick: menu }, t("common.menu")));
  }

  /** @type {(seat: number) => string} */
  names = (seat) => playerName(this.view.pawns, this.view.seats[seat]);

  /** The seat whose view this is, or -1. */
  get #own() {
    return this.view.seats.indexOf(this.view.pawn ?? -1);
  }

  /** A phone shows its recipe until it is hidden. At the shared screen it is the other way round. */
  get #handInView() {
    return recall(`recipe ${this.view.game}`, page.role === "seat") ? (this.view.hands[this.#own] ?? null) : null;
  }

  /**
   * @param {SeatView} view
   * @param {string[]} paths those of the seats that play at this screen
   * @param {boolean} wasAway
   */
  async take(view, paths, wasAway) {
    const first = view.told - view.story.length;
    const isRewritten = view.rewrites !== this.view.rewrites || view.told < this.told;
    const story = isRewritten
      ? ((await send("api/view"))?.story ?? [])
      : view.story.slice(Math.max(this.told - first, 0));
    const isWaiting = (/** @type {SeatView} */ { pawns }) => pawns.some(({ free }) => free);
    if (isWaiting(this.view) && !isWaiting(view) && document.querySelector("dialog .invitation")) closeDialog();
    if (isRewritten) [this.#events, this.#card] = [[], undefined];
    [this.view, this.#paths, this.told] = [view, paths, view.told];
    this.#pacer.add(story, wasAway || isRewritten);
  }

  /** @type {(event: Happening, step: number) => void} */
  walk({ seat, piece, route }, step) {
    this.#showWaiting();
    if (route) this.board.put(piece === "pawn" ? seat : this.view.seats.length, route[step]);
  }

  /** @param {Happening} event */
  show(event) {
    this.#events.push(event);
    this.position = event.position;
    if (event.kind === "roll") this.#die = event.number ?? 0;
    if (event.kind === "roll" || event.kind === "move") this.#card = undefined;
    if (event.question || event.kind === "chance") this.#card = event;
    this.#teacher.offer(lessonsFor(event), this.view);
    this.#showWaiting();
    this.#draw();
  }

  /** All that has happened has been shown. */
  rest() {
    this.position = /** @type {Position} */ (this.view.position);
    this.#draw();
    this.#showDecision();
    this.element.dataset.step = `${this.view.step}`;
  }

  #draw() {
    const [{ view, position }, parts, event] = [this, this.#parts, this.#events.at(-1)];
    const isOver = view.over && !this.#pacer.isBusy;
    const text = isOver
      ? this.#ending()
      : event
        ? sentence(event, this.names)
        : t("story.begins", { name: this.names(0) });
    render(parts.sentence, text, () => text);
    this.element.classList.toggle("over", isOver);
    const rolls = this.#events.findLastIndex(({ kind }) => kind === "roll");
    render(parts.die, rolls, () => this.#die > 0 && die(this.#die));
    render(parts.got, event?.cards ?? null, () => event?.cards?.map(card));
    this.board.place(position);
    render(parts.players, [position, view.pawns, this.#paths, view.pawn, view.over], () =>
      players(view, position, (seat) => this.#peek(seat)),
    );
    const rounds = { n: position.round, last: view.last_round };
    const left = (view.last_round ?? Number.NaN) - position.round;
    const round = left > 0 ? "round_of" : left === 0 ? "last_round" : left < 0 ? "tie" : "round";
    fill(byId("status"), !isOver && t(`menu.${round}`, rounds));
    if (this.#pacer.isBusy) this.#drawCard();
    else this.#drawHand();
  }

  #ending() {
    const { winner, hands } = this.view;
    if (winner === null) return t("story.nobody_wins");
    return t(hands[winner]?.covers.includes(null) ? "story.wins_on_rounds" : "story.wins", {
      name: this.names(winner),
    });
  }

  /** @param {Turn} [turn] */
  #drawCard(turn) {
    const [{ view }, event, element] = [this, this.#card, this.#parts.card];
    const decision = turn && view.decision;
    const isOver = view.over && !this.#pacer.isBusy;
    const secret = turn?.look ? null : decision?.answer;
    const putDown = () => {
      this.#card = undefined;
      this.#drawCard(turn);
    };
    const close = h("button.link", { onclick: putDown }, t("menu.to_board"));
    render(element, [event ?? null, decision?.kind, turn && view.step, secret ?? null, isOver], () => {
      if (isOver) return this.#results();
      if (!event?.question) return event && h("div.stack", chanceCard(event.number ?? 0), close);
      const numbers = decision?.options.map(({ number }) => number) ?? [];
      const choose =
        decision?.kind === "choice" ? (/** @type {number} */ it) => turn?.pick(numbers.indexOf(it)) : undefined;
      const heading = this.names(event.kind === "answer" ? (event.other ?? event.seat) : event.seat);
      return questionCard(event.question, { heading, choose, secret, foot: event.question.answer && close });
    });
    this.board.element.inert = element.childElementCount > 0;
  }

  #results() {
    const { hands, seats, winner } = this.view;
    const order = [...seats.keys()].sort(
      (a, b) => +(b === winner) - +(a === winner) || this.position.closed[b] - this.position.closed[a],
    );
    const cooks = order.map((seat) => {
      const hand = hands[seat];
      return h(
        `div.cook${seat === winner ? ".winner" : ""}`,
        h("h2", figure(box.pawns[seats[seat]]), this.names(seat)),
        hand && recipe(hand),
      );
    });
    return h("div.results", { tabIndex: 0, role: "group", "aria-label": this.#ending() }, cooks);
  }

  #drawHand() {
    const [hand, shown] = [this.view.over ? null : this.view.hands[this.#own], this.#handInView];
    const onclick = () => {
      remember(`recipe ${this.view.game}`, !shown);
      this.rest();
    };
    render(this.#parts.hand, [hand ?? null, shown], () => {
      if (shown && hand) return [recipe(shown), h("button.link", { onclick }, t("seat.hide"))];
      return hand && h("button.recipe-back", { onclick }, picture(box.pictures.recipe), t("seat.my_recipe"));
    });
  }

  /** @param {number} seat */
  #peek(seat) {
    const name = this.names(seat);
    const turnOver = settled(async () => {
      /** @type {SeatView | null} */
      const own = await send(`${this.#paths[seat]}api/view`);
      const hand = own?.hands[seat];
      if (hand) dialog(t("seat.look_away", { name }), recipe(hand), t("seat.hide"));
    });
    const onclick = settled(() => {
      const back = h("button.recipe-back", { onclick: turnOver }, picture(box.pictures.recipe), t("seat.my_recipe"));
      dialog(t("seat.look_away", { name }), back, t("common.cancel"));
    });
    const isShared = this.#paths[seat] && this.#own < 0 && !this.view.over;
    return isShared && h("button.link", { onclick, "aria-label": t("seat.show_recipe", { name }) }, t("seat.recipe"));
  }

  #showWaiting() {
    const skip = () =>
      h("div.options", h("button.plain", { onclick: () => this.#pacer.skip() }, `${t("story.skip")} »`));
    this.#prompt("skip", () => {
      this.board.light([]);
      return skip();
    });
  }

  /**
   * The keyboard's focus stays with the game, wherever its next button is.
   * @type {(state: unknown, content: () => unknown) => void}
   */
  #prompt(state, content) {
    const { prompt, card: inPlay } = this.#parts;
    const focused = document.activeElement;
    const follows =
      focused === document.body || [prompt, inPlay, this.board.element].some((part) => part.contains(focused));
    render(prompt, state, () => {
      if (follows) queueMicrotask(() => this.#focusNext(state === "skip"));
      return content();
    });
  }

  /** @param {boolean} isWaiting */
  #focusNext(isWaiting) {
    const { prompt, card: inPlay } = this.#parts;
    const isRoll = !isWaiting && this.view.decision?.kind === "roll";
    const next = isRoll ? prompt.querySelector("button") : inPlay.querySelector("button.choice") ? inPlay : prompt;
    next.tabIndex = isRoll ? 0 : -1;
    next.focus({ preventScroll: true });
  }

  #showDecision() {
    const { awaited, decision, step, over } = this.view;
    const path = (awaited && this.#paths[awaited.seat]) || "";
    const mustLook = path && decision?.kind === "judge" && awaited?.seat !== awaited?.player && this.#looked !== step;
    const look = () => {
      this.#looked = step;
      this.#showDecision();
    };
    /** @type {Turn | undefined} */
    const turn =
      (awaited &&
        decision && {
          awaited,
          position: this.position,
          names: this.names,
          die: this.#die,
          hand: this.#handInView,
          isShared: this.#own < 0,
          pick: settled((option) => send(`${path}api/decide`, { step, option })),
          look: mustLook ? () => settled(look)(undefined) : undefined,
        }) ||
      undefined;
    this.#drawCard(turn);
    this.element.classList.toggle("mine", Boolean(turn));
    this.#prompt([step, Boolean(turn), mustLook, this.#handInView], () => {
      this.board.light(
        awaited?.moves.flatMap(({ name, route }) =>
          route && name === awaited.moves[0].name ? [{ route, label: "" }] : [],
        ) ?? [],
      );
      if (over || !awaited) return this.#again();
      if (!turn || !decision) {
        const isCutOff = !page.lan && this.view.pawns[this.view.seats[awaited.seat]].who === "phone";
        const waiting = h("p.asking.help", waitingFor(awaited, this.names, this.#own));
        return [waiting, isCutOff && h("p.help", t("start.no_phones"))];
      }
      const [text, ...controls] = decisionControls(decision, turn, this.board);
      queueMicrotask(() => this.#beckon());
      const peek = NEEDING_THE_RECIPE.includes(decision.kind) && this.#peek(awaited.seat);
      return [h("p.asking", figure(box.pawns[this.view.seats[awaited.seat]]), h("span", text), peek), controls];
    });
    /** @type {Record<string, string[]>} */
    const lessons = {
      roll: ["goal", "rounds"],
      move: this.#die === 6 ? ["six", "hit"] : ["move", ...(this.#handInView ? ["star"] : [])],
      take: this.#card?.kind === "chance" ? [] : ["machine"],
    };
    const isQuestion = this.#card?.question && !this.#card.question.answer;
    if (awaited)
      this.#teacher.offer(isQuestion ? ["question"] : (lessons[awaited.kind] ?? []), this.view, Boolean(turn));
  }

  #again() {
    if (hostPath()) return h("div.options", h("a.primary", { href: hostPath() }, t("menu.again")));
    return page.role === "seat" && h("p.help", t("menu.scan_again"));
  }

  /** A phone may lie on the table, or be scrolled down to its recipe. A long card must show its choices or answer. */
  #beckon() {
    const isNews = page.role === "seat" && this.view.decision?.kind !== "move";
    if (isNews && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
    this.element.scrollTo(0, 0);
    this.element.style.setProperty("--covered", `${this.#parts.prompt.parentElement.offsetHeight + 8}px`);
    const needed = this.view.decision?.kind === "judge" ? ".answer" : ".choices:has(button)";
    this.#parts.card.querySelector(needed)?.scrollIntoView({ block: "nearest" });
  }
}
