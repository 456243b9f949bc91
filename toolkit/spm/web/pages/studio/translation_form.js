// @ts-check
// One entry's texts, each with its source on the left and its translation on the right.
/** @import { RowFinding, TranslationLine } from "./types.d.ts" */
import { h, newId, render } from "../dom.js";
import { findingElement } from "../findings.js";
import { t, word } from "../words.js";
import { conflictNotices, refusalNotice } from "./conflicts.js";
import { isComposing } from "./form.js";
import { dataOf, drafts, flush, type } from "./outbox.js";
import { same } from "./values.js";

/** @param {TranslationLine} line */
function titleOf({ field, numbers }) {
  const [key, index, part] = field.split(".");
  const name = word("translation", `one_of_${key}`) ?? word("fields", key) ?? key;
  const numbered = [name, /^\d+$/.test(index) && Number(index) + 1];
  const isAmount = [index, part].includes("amount");
  const title = key === "words" ? field.slice(6) : isAmount ? t("fields.amount") : numbered.filter(Boolean).join(" ");
  return numbers.length ? `${title} · ${numbers.join(", ")}${numbers.length > 3 ? " …" : ""}` : title;
}

export class TranslationForm {
  /**
   * @param {string} id
   * @param {string} spoken The language of the source.
   * @param {() => void} onDone Is called when Enter is pressed in the last field.
   */
  constructor(id, spoken, onDone) {
    this.id = id;
    this.notices = h("div.findings");
    this.fields = Object.entries(dataOf(id)).map(([key, line]) => this.#field(key, line, spoken));
    /** @type {HTMLElement} */
    this.element = h("div.form", this.notices, ...this.fields.map((field) => field.element));
    this.element.addEventListener("focusout", () => flush());
    this.element.addEventListener("keydown", (event) => {
      const at = this.fields.findIndex(({ input }) => input === event.target);
      if (event.key !== "Enter" || event.shiftKey || isComposing(event) || at < 0) return;
      event.preventDefault();
      if (at + 1 < this.fields.length) this.fields[at + 1].input.focus();
      else onDone();
    });
  }

  /** The first text that needs work, or else the first. */
  focus() {
    const data = dataOf(this.id);
    (this.fields.find(({ key }) => data[key]?.state !== "done") ?? this.fields[0])?.input.focus();
  }

  /** @param {RowFinding[]} findings */
  update(findings) {
    const [data, draft] = [dataOf(this.id), drafts.get(this.id)];
    for (const { key, element, input, count, below } of this.fields.filter(({ key }) => data[key]?.source)) {
      /** @type {TranslationLine & { confirmed?: string }} */
      const line = data[key];
      if (!same(input.value, line.translation)) input.value = line.translation;
      const own = findings.filter(({ field }) => field[0] === key);
      const isOutdated = line.state === "outdated" && !line.confirmed && !draft?.fields[`${key}.translation`];
      element.dataset.state = !input.value.trim() ? "missing" : isOutdated ? "outdated" : "done";
      count.textContent = `${input.value.length} / ${line.room}`;
      count.classList.toggle("over", input.value.length > line.room);
      render(below, [own, isOutdated, line.previous, line.comment], () => [
        isOutdated && this.#outdated(key, line),
        line.comment && h("p.help.comment", line.comment),
        own.map((finding) => findingElement(finding, { brief: true })),
      ]);
    }
    const general = findings.filter(({ field }) => !field.length);
    render(this.notices, [general, draft?.conflicts, draft?.conflicts && draft.fields, draft?.refusal], () => [
      draft?.refusal && refusalNotice(draft),
      draft?.conflicts && conflictNotices(draft),
      general.map((finding) => findingElement(finding, { brief: true })),
    ]);
  }

  /**
   * @param {string} key
   * @param {TranslationLine} line
   * @param {string} spoken
   */
  #field(key, line, spoken) {
    const source = line.numbers.length && String(line.numbers) !== "1" ? line.plural : line.source;
    const original = h("p.original", { id: newId(), lang: spoken, dir: "auto" }, source);
    const below = h("div.findings", { id: newId(), "aria-live": "polite" });
    /** @type {HTMLTextAreaElement} */
    const input = h("textarea", {
      id: newId(),
      rows: 1,
      lang: line.language,
      dir: "auto",
      "aria-describedby": `${original.id} ${below.id}`,
      oninput: () => type(this.id, "translation", [key, "translation"], input.value),
    });
    const count = h("span.help.count", { title: t("translation.room") });
    const copy = () => {
      input.value = source;
      input.dispatchEvent(new Event("input"));
      input.focus();
    };
    // Pressing it must not take the focus from the field, which would hide it.
    const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
    const asIs = h("button.link", { tabIndex: -1, onmousedown, onclick: copy }, t("translation.same"));
    const aside = h("div.aside", asIs, count);
    const label = h("label", { for: input.id }, titleOf(line));
    return { key, input, count, below, element: h("div.field.pairing", label, aside, original, input, below) };
  }

  /**
   * @param {string} key
   * @param {TranslationLine} line
   */
  #outdated(key, { previous }) {
    const confirm = () => {
      type(this.id, "translation", [key, "confirmed"], "yes");
      flush();
    };
    return h(
      "div.finding.warning",
      h("p.message", t(previous ? "translation.changed" : "translation.unsure")),
      previous && h("p.version", h("span.place", t("translation.previous")), previous),
      h("div.toolbar", h("button.plain", { onclick: confirm }, t("translation.confirm"))),
    );
  }
}
