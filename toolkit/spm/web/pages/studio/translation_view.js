// @ts-check
// Translating: the list of entries, the chosen one's texts beside their source, and its card in the new language.
/** @import { TranslationLine, TranslationRow } from "./types.d.ts" */
import { fill, h, newId, render } from "../dom.js";
import { findingElement } from "../findings.js";
import { t, word } from "../words.js";
import { act } from "./actions.js";
import { dialog } from "./notices.js";
import { dataOf, drafts, flush } from "./outbox.js";
import { Sketch } from "./sketch.js";
import { store } from "./store.js";
import { Table } from "./table.js";
import { TranslationForm } from "./translation_form.js";
import { refresh, translation } from "./translation_store.js";

/** @type {(row: TranslationRow) => TranslationLine[]} */
const waitingIn = (row) => Object.values(row.lines).filter((line) => line.state !== "done");

/** @type {Record<string, (row: TranslationRow) => boolean>} */
const FILTERS = {
  all: () => true,
  unfinished: (row) => waitingIn(row).length > 0,
  doubtful: (row) => waitingIn(row).some(({ state }) => state !== "missing"),
};

/** @param {string} deck */
const kindOf = (deck) => word("kind", deck) ?? t("translation.words");

/** @param {string} id */
function cells(id) {
  const row = /** @type {TranslationRow} */ (translation.rows.get(id));
  const [[first], waiting] = [Object.values(dataOf(id)), waitingIn(row)];
  const kind = waiting.some(({ state }) => state === "faulty") ? ".error" : "";
  const isBegun = FILTERS.doubtful(row);
  const flag = h(`span.flag${kind}`, { role: "img", "aria-label": t("translation.needs_work") }, "!");
  const left = waiting.length > 0 && h("i.text", t("translation.left", { n: waiting.length }));
  const translated = first.translation && h("span.text", first.translation);
  return {
    classes: [],
    cells: [h("span.text", first.source), [isBegun && flag, isBegun ? translated : left || translated]],
  };
}

/** @param {string} language */
function choose(language) {
  flush();
  translation.wanted = language;
  refresh();
}

function askForLanguage(value = "") {
  const { offered = {}, languages = {} } = translation.list ?? {};
  const names = Object.entries(offered).filter(([code]) => !(code in languages));
  const options = h("datalist", { id: newId() }, ...names.map(([, name]) => h("option", { value: name })));
  /** @type {HTMLInputElement} */
  const input = h("input", { list: options.id, value, autofocus: true, required: true, autocomplete: "off" });
  const start = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const typed = input.value.trim();
    const language = Object.keys(offered).find((code) => offered[code].toLowerCase() === typed.toLowerCase()) ?? typed;
    const name = offered[language] ?? typed;
    if (!(await act({ do: "translate", language, label: t("steps.new_language", { name }) }))) return;
    sheet.close();
    choose(language);
  };
  const field = h("label.field", h("span", t("fields.language")), input, h("p.help", t("translation.which")));
  const form = h("form", { id: newId(), onsubmit: start }, field, options);
  const button = h("button.primary", { onclick: () => form.requestSubmit() }, t("translation.start"));
  const sheet = dialog(t("translation.add"), form, [button]);
}

export class TranslationView {
  /** @type {{ form: TranslationForm | null }} */
  pane = { form: null };
  /** Rows that were waiting stay in the list while they are worked on. */
  #listed = new Set();
  #wanted = "";
  /** The language that the address names, which may have yet to be added. */
  #opening = translation.wanted;

  constructor() {
    const update = () => this.update();
    const filter = () => {
      this.#listed.clear();
      this.update();
    };
    this.languages = h("select", { "aria-label": t("fields.language"), onchange: () => choose(this.languages.value) });
    this.search = h("input.search", { type: "search", placeholder: t("common.search"), oninput: filter });
    this.search.setAttribute("aria-label", t("common.search"));
    /** @type {HTMLSelectElement} */
    this.filter = h("select", { "aria-label": t("table.filter"), onchange: filter });
    this.filter.append(...Object.keys(FILTERS).map((value) => h("option", { value })));
    /** @type {any} */
    this.table = new Table({
      name: t("views.translation"),
      columns: ["source", "translation"].map((key) => ({ key, title: t(`translation.${key}`), share: 1 })),
      cells,
      onSelect: update,
      onOpen: () => this.pane.form?.focus(),
      onSort: update,
    });
    this.progress = h("div.table-foot");
    this.head = h("div.pairing.heads");
    this.body = h("div");
    this.sketch = new Sketch(update);
    /** @type {any} */
    this.drawing = this.sketch;
    const add = h("button.plain", { onclick: () => askForLanguage() }, t("translation.add"));
    const listing = h(
      "section.listing",
      h("div.toolbar", this.languages, add),
      h("div.toolbar", this.search, this.filter),
      this.table.element,
      this.progress,
    );
    this.entry = h("section.entry", { "aria-label": t("form.entry") }, h("div.entry-form", this.head, this.body));
    this.entry.append(this.drawing.element);
    this.work = h("div.deck.translating", listing, this.entry);
    this.invitation = h("div.welcome");
    this.element = h("div.translation", this.work, this.invitation);
  }

  update() {
    refresh();
    const { list } = translation;
    this.work.hidden = !list?.language;
    this.invitation.hidden = !this.work.hidden;
    render(this.invitation, Boolean(list), () => (list ? invitation() : h("p.empty", t("status.reading"))));
    if (list && this.#opening && !(this.#opening in list.languages)) askForLanguage(this.#opening);
    if (list) this.#opening = "";
    if (!list?.language) return;
    const languages = Object.entries(list.languages);
    render(this.languages, languages, () => languages.map(([value, name]) => h("option", { value }, name)));
    this.languages.value = list.language;
    this.#showRows();
    this.#showProgress();
    this.#showForm();
  }

  /** @param {string} id A row whose draft waits for the editor, in whichever language. */
  goTo(id) {
    this.#wanted = id;
    [this.search.value, this.filter.value] = ["", "all"];
    choose(id.slice(0, id.lastIndexOf("-")));
    this.update();
  }

  /** @type {(event: KeyboardEvent, isTyping: boolean) => boolean} */
  onKey({ key, altKey }, isTyping) {
    if (altKey && (key === "ArrowDown" || key === "ArrowUp")) this.#move(key === "ArrowDown" ? 1 : -1);
    else if (key === "/" && !isTyping) this.search.focus();
    else if (key === "Escape") this.table.element.focus();
    else return false;
    return true;
  }

  /** @param {number} by */
  #move(by) {
    const next = this.table.ids[this.table.ids.indexOf(this.table.current) + by];
    if (next) this.table.select([next]);
    this.update();
    this.pane.form?.focus();
  }

  #showRows() {
    const sought = this.search.value.trim().toLowerCase();
    const has = (/** @type {TranslationLine} */ it) => `${it.source}\n${it.translation}`.toLowerCase().includes(sought);
    const rows = [...translation.rows.values()].filter(
      (row) => this.#listed.has(row.id) || (FILTERS[this.filter.value](row) && Object.values(row.lines).some(has)),
    );
    const { sort } = this.table;
    const textOf = (/** @type {TranslationRow} */ row) => /** @type {any} */ (Object.values(row.lines)[0])[sort.key];
    if (sort) rows.sort((one, other) => sort.sign * textOf(one).localeCompare(textOf(other)));
    const [ids, place] = [rows.map(({ id }) => id), Math.max(this.table.ids.indexOf(this.table.current), 0)];
    this.#listed = new Set(ids);
    this.table.show(ids);
    const chosen = ids.includes(this.#wanted) ? this.#wanted : this.table.current;
    if (ids.includes(this.#wanted) || !drafts.has(this.#wanted)) this.#wanted = "";
    const next = ids.includes(chosen) ? chosen : ids[Math.min(place, ids.length - 1)];
    if (next && next !== this.table.current) this.table.select([next]);
  }

  #showProgress() {
    const rows = [...translation.rows.values()];
    for (const option of this.filter.options) {
      const n = rows.filter(FILTERS[option.value]).length;
      const text = option.value === "all" ? t("table.all") : t(`translation.only_${option.value}`, { n });
      if (option.text !== text) option.text = text;
    }
    const lines = new Map(rows.flatMap((row) => Object.entries(row.lines)).filter(([, line]) => !line.form));
    const done = [...lines.values()].filter(({ state }) => state === "done").length;
    const print = () => dispatchEvent(new CustomEvent("spm-print-in", { detail: translation.list?.language }));
    render(this.progress, [done, lines.size], () => [
      lines.size > 0 && h("span", { role: "status" }, t("translation.progress", { done, n: lines.size })),
      done > 0 && done === lines.size && h("button.link", { onclick: print }, t("translation.print")),
    ]);
  }

  #showForm() {
    const { fault, source, languages = {}, language = "" } = translation.list ?? {};
    const { form } = this.pane;
    // What is being typed stays in view, even if its source has changed or its file cannot be read.
    const held = [this.#wanted, form?.id ?? ""].find((id) => drafts.has(id) && !translation.rows.has(id));
    const id = held ?? (this.table.ids.includes(this.table.current) ? this.table.current : "");
    if (id !== (form?.id ?? "") || !id) {
      this.pane.form = id ? new TranslationForm(id, store.state.language, () => this.#move(1)) : null;
      const nothing = fault ? findingElement(fault) : h("p.empty", t("common.no_match"));
      fill(this.body, this.pane.form?.element ?? nothing);
    }
    const deck = translation.rows.get(id)?.deck;
    render(
      this.head,
      [deck, source, language],
      () => deck && [h("h2", kindOf(deck)), h("b", source), h("b", languages[language])],
    );
    this.entry.dataset.deck = deck;
    this.drawing.element.classList.toggle("idle", !id);
    if (id) this.sketch.show(id, "translation");
    this.pane.form?.update(this.sketch.findings(id));
  }
}

function invitation() {
  const button = h("button.primary.large", { onclick: () => askForLanguage() }, t("translation.add"));
  return h("div.panel", h("h2", t("translation.title")), h("p", t("translation.about")), h("div.toolbar", button));
}
