// @ts-check
// Which language to print or play in. It is hidden until the edition has a translation.
import { h, render } from "../dom.js";
import { t } from "../words.js";
import { store } from "./store.js";

export class LanguageChoice {
  /** @param {() => void} [onchange] */
  constructor(onchange = () => {}) {
    /** @type {HTMLSelectElement} */
    this.select = h("select", { onchange });
    this.element = h("label.field", h("span", t("fields.language")), this.select);
  }

  /** A translation's code, or null for the source. */
  get value() {
    return this.select.value || null;
  }

  /** @param {string | null} [chosen] */
  update(chosen = this.value) {
    const names = Object.entries(store.state.translations).map(([code, { name }]) => [code, name]);
    const options = [["", t("translation.source")], ...names];
    render(this.select, options, () => options.map(([value, name]) => h("option", { value }, name)));
    this.select.value = chosen && chosen in store.state.translations ? chosen : "";
    this.element.hidden = !names.length;
  }
}
