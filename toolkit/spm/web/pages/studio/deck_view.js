// One deck: its table, and the form and card of the chosen entry.
import { h, render } from "../dom.js";
import { language, t } from "../words.js";
import { duplicate, remove, showAgain } from "./actions.js";
import { pictureAddress } from "./api.js";
import { DECKS, pictureOf } from "./decks.js";
import { EntryPane } from "./entry_pane.js";
import { Filters } from "./filters.js";
import { samplesNotice } from "./finding_view.js";
import { titleOf } from "./form.js";
import { dialog } from "./notices.js";
import { begin, dataOf, discard, drafts, flush, isBlank, missing } from "./outbox.js";
import { isSample, rowsOf, store } from "./store.js";
import { Table } from "./table.js";
import { TRIES_FILTERS, triesBadges, triesCounts } from "./tries.js";
import { isYes, listOf, nameIn, textOf, tidy } from "./values.js";
import { valueName } from "./widgets.js";

export class DeckView {
  #rows = null;
  #listed = "";
  #tried = "";

  constructor(deck) {
    this.deck = deck;
    this.schema = store.catalogue.schemas[deck];
    this.filters = new Filters(deck, () => this.#refine());
    this.table = new Table({
      name: t(`views.${deck}`),
      columns: DECKS[deck].columns.map(([key, share]) => ({ key, share, title: titleOf([deck, key], this.schema.properties[key]) })),
      cells: (id) => this.#cells(id),
      onSelect: () => this.#onSelect(),
      onOpen: () => this.pane.form?.focus(),
      onSort: () => this.#refine(),
    });
    this.pane = new EntryPane(deck, { onDuplicate: () => this.#duplicate(), onRemove: () => this.#remove() });
    this.adder = h("button.primary", { onclick: () => this.add() }, h("span", { "aria-hidden": true }, "+"), t(`add.${deck}`));
    this.foot = h("div.table-foot");
    const bar = h("div.toolbar", this.adder, this.filters.input, this.filters.select);
    this.samples = h("div.findings");
    this.leads = h("div.leads");
    const list = h("section.listing", { "aria-label": t(`views.${deck}`) }, bar, this.samples, this.leads, this.table.element, this.foot);
    this.element = h("div.deck", { "data-deck": deck }, list, this.pane.element, this.pane.sketch.closer.element);
  }

  update() {
    const { table } = this;
    const index = table.ids.indexOf(table.current);
    this.#list();
    if (!table.selected.size && table.ids.length) {
      // After a reload, the entry that was open. After a deletion, the one that has taken its place.
      const remembered = sessionStorage.getItem(`spm:${this.deck}`);
      const next = table.ids.includes(remembered) ? remembered : table.ids[Math.max(0, Math.min(index, table.ids.length - 1))];
      [table.selected, table.current] = [new Set([next]), next];
    }
    if (table.ids.indexOf(table.current) !== index) table.reveal();
    else table.draw();
    this.pane.show([...table.selected]);
    this.adder.disabled = this.deck === "pawns" && table.ids.length > store.catalogue.limits.pawns;
    const { samples } = store.state;
    const hasSamples = samples.some(({ id, field }) => !field && store.rows.get(id)?.deck === this.deck);
    render(this.samples, hasSamples && samples.length, () => hasSamples && samplesNotice());
    this.#showLeads();
    this.#showFoot();
  }

  goTo(id, field) {
    this.#list();
    if (!this.table.ids.includes(id)) this.filters.clear();
    this.#list();
    this.table.select([id]);
    this.pane.form?.focus(field);
  }

  add() {
    const last = store.rows.get(this.table.current)?.isInherited || isSample(this.table.current) ? {} : dataOf(this.table.current);
    const draft = drafts.get(this.table.current);
    if (draft?.isNew && missing(draft).length) return this.pane.form.focus(missing(draft).slice(0, 1));
    flush();
    return this.goTo(begin(this.deck, Object.fromEntries((DECKS[this.deck].carried ?? []).map((key) => [key, last[key] ?? ""]))));
  }

  /** Says whether the key meant something here. */
  onKey(event, isTyping) {
    const { key, altKey } = event;
    const isCommand = event.ctrlKey || event.metaKey;
    const isInTable = event.target === this.table.element;
    if ((key === "Enter" && isCommand) || (key === "n" && !isTyping && !isCommand)) this.adder.click();
    else if (key === "/" && !isTyping) this.filters.input.select();
    else if (key === "d" && isCommand) this.#duplicate();
    else if (["Delete", "Backspace"].includes(key) && isInTable && !event.repeat) this.#remove();
    else if (key === "Escape" && this.pane.element.contains(event.target)) this.table.element.focus();
    else if (["ArrowDown", "Enter"].includes(key) && event.target === this.filters.input) this.table.element.focus();
    else if (altKey && ["ArrowDown", "ArrowUp"].includes(key) && this.pane.form) {
      const field = event.target.closest(".field")?.dataset.key;
      this.table.step(key === "ArrowDown" ? 1 : -1);
      if (field) this.pane.form.focus([field]);
    } else return false;
    return true;
  }

  #refine() {
    this.#list({ keepCurrent: false });
    this.table.element.scrollTop = 0;
    this.table.select(this.table.ids.slice(0, 1));
  }

  /** The entry that is being edited stays in the table, even when it no longer matches. */
  #list({ keepCurrent = true } = {}) {
    const { table, filters, deck } = this;
    const unsaved = [...drafts.values()].filter((draft) => draft.deck === deck && !store.rows.has(draft.id)).map(({ id }) => id);
    const tried = JSON.stringify(deck === "questions" && triesCounts());
    const isLive = filters.select.value === "flagged" || filters.select.value in TRIES_FILTERS;
    const listed = JSON.stringify([filters.key, table.sort, unsaved, tried, isLive && store.state.version]);
    if (this.#rows === store.rows && this.#listed === listed) return;
    const all = rowsOf(deck);
    if (this.#rows !== store.rows || this.#tried !== tried) filters.offer(all);
    this.#tried = tried;
    [this.#rows, this.#listed, this.total] = [store.rows, listed, all.length];
    const rows = filters.apply(all);
    if (table.sort) {
      const { compare } = new Intl.Collator(language, { numeric: true });
      rows.sort((one, other) => table.sort.sign * compare(this.#text(one.data, table.sort.key), this.#text(other.data, table.sort.key)));
    }
    const ids = rows.map((row) => row.id);
    const isKept = keepCurrent && table.selected.size === 1 && store.rows.has(table.current) && !ids.includes(table.current);
    if (isKept && table.current !== "cameraman") ids.splice(Math.max(0, table.ids.indexOf(table.current)), 0, table.current);
    ids.splice(filters.search.isEmpty && !table.sort ? rows.findLastIndex((row) => !row.isInherited) + 1 : 0, 0, ...unsaved);
    table.show(deck === "pawns" ? [...ids, "cameraman"] : ids);
  }

  #onSelect() {
    for (const draft of drafts.values()) if (draft.deck === this.deck && isBlank(draft) && draft.id !== this.table.current) discard(draft.id);
    sessionStorage.setItem(`spm:${this.deck}`, this.table.current);
    this.update();
  }

  #text(data, key) {
    const values = listOf(tidy(data[key]) || String(this.schema.properties[key].default ?? ""));
    return values.map((value) => (this.schema.properties[key].enum ? valueName(key, value) : nameIn(value))).join(", ");
  }

  #cells(id) {
    const [row, draft, data, { search }] = [store.rows.get(id), drafts.get(id), dataOf(id), this.filters];
    const deck = id === "cameraman" ? id : this.deck;
    const texts = DECKS[this.deck].columns.map(([key]) => this.#text(data, key));
    const severity = draft?.conflicts || draft?.refusal ? "error" : store.findings.get(id)?.[0].severity;
    const picture = pictureOf(deck, data);
    // What matched is shown even where it is in no column.
    const hit = !search.isEmpty && !texts.some((text) => search.finds(text)) && textOf(data, "\n").split("\n").find((text) => search.finds(text));
    const cells = texts.map((text, index) => h("span.text", search.marked(index === 1 && hit ? hit : text)));
    if (!texts[0]) cells[0].append(h("i", t(deck === "cameraman" ? "kind.cameraman" : "table.untitled")));
    cells[0] = [
      picture && h("img", { src: pictureAddress(picture, row?.file), alt: "" }),
      isYes(data.featured) && h("span.star", { role: "img", "aria-label": t("fields.featured") }, "★"),
      cells[0],
      data.status && data.status !== "ready" && h("span.badge.draft", valueName("status", data.status)),
      data.audience === "children" && h("span.badge.children", valueName("audience", "children")),
      store.state.samples.some((sample) => sample.id === id) && h("span.badge.sample", t("samples.badge")),
      draft?.isNew && h("span.badge.draft", t("table.unsaved")),
      severity && h(`span.flag.${severity}`, { role: "img", "aria-label": t(`severity.${severity}`) }, severity === "advice" ? "i" : "!"),
      triesBadges(id),
    ];
    return { cells, classes: [row?.isInherited || (!row && !draft) ? "inherited" : "own"] };
  }

  /** Links to the questions that people's games have given a reason to look at. */
  #showLeads() {
    const { select } = this.filters;
    const counts = this.deck === "questions" ? triesCounts().filter(([name]) => name !== "tried") : [];
    const link = (name, text) => {
      const onclick = () => {
        this.filters.clear();
        select.value = name;
        this.#refine();
      };
      return h(`button.link.${name}`, { onclick }, text);
    };
    render(this.leads, [counts, select.value], () => counts.map(([name, n]) =>
      (name === select.value ? link("all", t("people.show_all")) : link(name, t(`people.lead_${name}`, { n })))));
  }

  #showFoot() {
    const hidden = store.state.hidden_in[this.deck] ?? [];
    const shown = this.table.ids.filter((id) => store.rows.get(id)?.deck === this.deck);
    const mine = shown.filter((id) => !store.rows.get(id).isInherited).length;
    const count = shown.length || !this.total ? t("table.count", { n: shown.length, total: this.total, mine }) : t("common.no_match");
    render(this.foot, [count, hidden], () => [
      h("span", { role: "status" }, count),
      hidden.length > 0 && h("button.link", { onclick: () => showHidden(hidden) }, t("table.hidden", { n: hidden.length })),
    ]);
  }

  async #duplicate() {
    const ids = await duplicate([...this.table.selected].filter((id) => id !== "cameraman"));
    if (ids.length === 1) this.goTo(ids[0]);
    else if (ids.length) this.table.select(ids);
  }

  async #remove() {
    if (await remove([...this.table.selected])) this.table.element.focus();
  }
}

function showHidden(names) {
  const item = (name) => {
    const onclick = async () => (await showAgain(name)) && row.remove();
    const row = h("li", h("span", name), h("button.plain", { onclick }, t("table.show_again")));
    return row;
  };
  dialog(t("table.hidden", { n: names.length }), h("ul.items", names.map(item)));
}
