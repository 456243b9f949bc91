// Which of a deck's rows the table shows: the search, and a filter by owner, findings or a field's value.
import { h, render } from "../dom.js";
import { Search } from "../search.js";
import { t } from "../words.js";
import { DECKS } from "./decks.js";
import { titleOf } from "./form.js";
import { store } from "./store.js";
import { TRIES_FILTERS, triesCounts } from "./tries.js";
import { listOf, textOf } from "./values.js";
import { valueName } from "./widgets.js";

const GENERAL = {
  all: () => true,
  mine: (row) => !row.isInherited,
  inherited: (row) => row.isInherited,
  flagged: (row) => store.findings.has(row.id),
};

export class Filters {
  search = new Search("");

  constructor(deck, onChange) {
    this.deck = deck;
    this.schema = store.catalogue.schemas[deck];
    const oninput = () => {
      this.search = new Search(this.input.value);
      onChange();
    };
    this.input = h("input.search", { type: "search", placeholder: t("common.search"), "aria-label": t("common.search"), oninput });
    this.select = h("select", { "aria-label": t("table.filter"), onchange: onChange });
  }

  get key() {
    return `${this.select.value}\n${this.input.value}`;
  }

  clear() {
    [this.input.value, this.select.value, this.search] = ["", "all", new Search("")];
  }

  offer(rows) {
    const groups = (DECKS[this.deck].filters ?? []).map((key) => {
      const counts = new Map();
      for (const row of rows) for (const value of this.#values(row, key)) counts.set(value, (counts.get(value) ?? 0) + 1);
      return [key, [...counts].sort().slice(0, 200)];
    }).filter(([, counts]) => counts.length > 1 || counts[0]?.[0] && counts[0][1] < rows.length);
    const chosen = this.select.value;
    const tried = this.deck === "questions" ? triesCounts() : [];
    render(this.select, [groups, tried], () => [
      Object.keys(GENERAL).map((value) => h("option", { value }, t(`table.${value}`))),
      tried.length > 0 && h("optgroup", { label: t("people.title") }, tried.map(([value, n]) => h("option", { value }, t(`people.only_${value}`, { n })))),
      groups.map(([key, counts]) => h("optgroup", { label: titleOf([key], this.schema.properties[key]) },
        counts.map(([value, count]) => h("option", { value: `${key}=${value}` }, `${value ? valueName(key, value) : "—"} (${count})`)))),
    ]);
    this.select.value = [...this.select.options].some((option) => option.value === chosen) ? chosen : "all";
  }

  apply(rows) {
    const [, key, value] = this.select.value.match(/^(\w+)=(.*)$/s) ?? [];
    const passes = key ? (row) => this.#values(row, key).includes(value) : (GENERAL[this.select.value] ?? TRIES_FILTERS[this.select.value]);
    return this.search.best(rows.filter(passes), (row) => (row.text ??= textOf(row.data, "\n")));
  }

  #values(row, key) {
    return row.data[key] ? listOf(row.data[key]).map((value) => textOf(value)) : [this.schema.properties[key].default ?? ""];
  }
}
