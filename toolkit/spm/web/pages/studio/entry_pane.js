// Beside the table: the form and the card of the chosen entry, or what can be done to several.
import { fill, h, render } from "../dom.js";
import { t } from "../words.js";
import { restore } from "./actions.js";
import { bulkForm } from "./bulk.js";
import { DECKS } from "./decks.js";
import { Form } from "./form.js";
import { decide, drafts } from "./outbox.js";
import { Sketch } from "./sketch.js";
import { isSample, store } from "./store.js";
import { triesKey, triesNotice } from "./tries.js";

export class EntryPane {
  form = null;
  #shown = "";

  constructor(deck, { onDuplicate, onRemove }) {
    Object.assign(this, { deck, onDuplicate, onRemove });
    this.head = h("div.toolbar");
    this.tries = h("div");
    this.body = h("div");
    this.sketch = new Sketch(() => this.form?.update(this.sketch.findings(this.form.id)));
    this.element = h("section.entry", { "aria-label": t("form.entry") }, h("div.entry-form", this.head, this.tries, this.body), this.sketch.element);
  }

  show(ids) {
    this.ids = ids;
    const [id] = ids;
    const deck = id === "cameraman" ? id : this.deck;
    const shown = ids.length === 1 ? id : ids.length ? "several" : "none";
    if (shown !== this.#shown) {
      const wasOpen = this.form?.more.open;
      this.#shown = shown;
      if (this.form) decide(this.form.id);
      this.form = ids.length === 1 ? new Form(id, deck, DECKS[deck]) : null;
      if (wasOpen && this.form?.more) this.form.more.open = true;
      fill(this.body, this.form?.element ?? (ids.length ? bulkForm(deck, () => this.ids) : h("p.empty", t("form.choose"))));
      this.body.parentElement.scrollTop = 0;
    }
    this.sketch.element.classList.toggle("idle", !this.form);
    if (this.form) {
      this.sketch.show(id, deck);
      this.form.update(this.sketch.findings(id));
    }
    render(this.tries, triesKey(shown), () => triesNotice(shown));
    this.#showHead(ids, deck);
  }

  #showHead(ids, deck) {
    const row = store.rows.get(ids[0]);
    const isInherited = ids.length > 0 && ids.every((id) => store.rows.get(id)?.isInherited);
    const isNew = drafts.get(ids[0])?.isNew;
    const title = ids.length > 1 ? t("table.selected", { n: ids.length }) : ids.length ? t(`kind.${deck}`) : "";
    const place = ids.length !== 1 ? "" : isNew ? t("form.new") : isSample(ids[0]) ? t("samples.help") : isInherited ? t("form.inherited") : row?.isOverride ? t("form.override") : row?.file;
    const original = ids.length === 1 && row?.isOverride && h("button.link", { onclick: () => restore(this.ids[0]) }, t("form.restore"));
    render(this.head, [title, place, isInherited, isNew], () => ids.length > 0 && [
      h("h2", title),
      deck !== "cameraman" && !isNew && h("button.plain", { onclick: this.onDuplicate }, t("common.duplicate")),
      (deck !== "cameraman" || row?.file) && h("button.plain", { onclick: this.onRemove }, t(isInherited ? "common.hide" : "common.delete")),
      h("p.help.source", place, " ", original),
    ]);
  }
}
