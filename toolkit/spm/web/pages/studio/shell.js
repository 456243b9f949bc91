// The studio's frame: the list of views, the one that is shown, and the keys that work everywhere.
import { byId, h } from "../dom.js";
import { t } from "../words.js";
import { undo } from "./actions.js";
import { pictureAddress } from "./api.js";
import { BoardView } from "./board_view.js";
import { CardsView } from "./cards_view.js";
import { DeckView } from "./deck_view.js";
import { Drops } from "./drops.js";
import { isComposing } from "./form.js";
import { GAME_FORMS, GameView } from "./game_view.js";
import { Header, showKeys } from "./header.js";
import { decide, drafts, flush } from "./outbox.js";
import { PrintView } from "./print_view.js";
import { store } from "./store.js";
import { TestView } from "./test_view.js";
import { TranslationView } from "./translation_view.js";

/** Each view's class, its picture, and whether a lone deck of questions has it. */
const VIEWS = {
  questions: [DeckView, "question", true],
  recipes: [DeckView, "recipe"],
  ingredients: [DeckView, "carrots"],
  categories: [DeckView, "fridge"],
  chance: [DeckView, "chance"],
  pawns: [DeckView, "pawn-1"],
  board: [BoardView, "start"],
  edition: [GameView, "flowers"],
  rules: [GameView, "cameraman"],
  translation: [TranslationView, "rosemary", true],
  cards: [CardsView, "effect-draw", true],
  test: [TestView, "effect-again"],
  print: [PrintView, "rolling-pin", true],
};

function viewFor(deck, [key] = []) {
  if (deck === "edition") return key === "print" ? key : GAME_FORMS.rules.main.includes(key) ? "rules" : deck;
  return deck === "cameraman" ? "pawns" : deck;
}

export class Shell {
  views = new Map();

  constructor() {
    this.main = document.querySelector("main");
    this.main.replaceChildren();
    this.links = Object.entries(VIEWS).map(([name, [, picture]]) =>
      h("a", { href: `#${name}`, "data-view": name }, h("img", { src: pictureAddress(picture), alt: "" }), h("span", t(`views.${name}`))));
    this.unfinished = h("span.unfinished", { role: "img" });
    this.links.find((link) => link.dataset.view === "translation").append(this.unfinished);
    byId("desk").prepend(h("nav.rail", { "aria-label": t("common.views") }, this.links));
    this.drops = new Drops(this);
    this.header = new Header(this);
    addEventListener("hashchange", () => this.#open(location.hash.slice(1)));
    addEventListener("spm-go-to", ({ detail: { id, field } }) => this.goTo(store.rows.get(id).deck, id, field));
    addEventListener("spm-print-in", ({ detail }) => (this.goTo("print"), this.view.chooseLanguage(detail)));
    addEventListener("keydown", (event) => this.#onKey(event));
    document.addEventListener("visibilitychange", () => flush());
    this.#open(location.hash.slice(1));
  }

  /** The entry whose form is open. */
  get chosen() {
    return this.view.pane?.form;
  }

  update() {
    const faulty = new Set(store.state.findings.filter(({ severity, id }) => severity === "error" && store.rows.has(id))
      .map(({ id, field }) => viewFor(store.rows.get(id).deck, field)));
    for (const link of this.links) {
      link.hidden = store.state.lone && !VIEWS[link.dataset.view][2];
      link.setAttribute("aria-current", link.dataset.view === this.name ? "page" : "false");
      link.classList.toggle("faulty", faulty.has(link.dataset.view));
    }
    const n = Object.values(store.state.translations).reduce((sum, { unfinished }) => sum + unfinished, 0);
    Object.assign(this.unfinished, { hidden: !n, title: t("translation.left", { n }) });
    this.header.update();
    this.view.update();
  }

  goTo(deck, id, field) {
    history.pushState(null, "", `#${viewFor(deck, field)}`);
    this.#open(viewFor(deck, field));
    if (id) this.view.goTo?.(id, field);
  }

  #open(wanted) {
    const name = Object.hasOwn(VIEWS, wanted) ? wanted : "questions";
    if (name === this.name) return;
    flush();
    this.view?.leave?.();
    if (this.view) this.view.element.hidden = true;
    if (!this.views.has(name)) {
      this.views.set(name, new VIEWS[name][0](name));
      this.main.prepend(this.views.get(name).element);
    }
    [this.name, this.view] = [name, this.views.get(name)];
    this.view.element.hidden = false;
    document.body.dataset.view = name;
    this.update();
  }

  #onKey(event) {
    if (event.defaultPrevented || isComposing(event) || document.querySelector("dialog:modal")) return;
    const isTyping = event.target.matches("input:not([type=checkbox]), textarea, select");
    const command = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    // While a text is not yet saved, and in a search, undo is the browser's own.
    const isBrowsers = isTyping && (!event.target.closest(".form") || drafts.has(this.chosen?.id ?? "edition"));
    if (command === "s") decide(this.chosen?.id ?? "edition");
    else if ((command === "z" || command === "y") && !isBrowsers) undo(command === "y" || event.shiftKey ? "redo" : "undo");
    else if (event.key === "?" && !isTyping) showKeys();
    else if (!this.view.onKey?.(event, isTyping)) return;
    event.preventDefault();
  }
}
