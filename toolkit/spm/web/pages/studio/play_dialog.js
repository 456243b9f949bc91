// @ts-check
// The Play button's dialog, which starts the game's server and opens its page in a new tab.
import { fill, h, render } from "../dom.js";
import { t } from "../words.js";
import { post } from "./api.js";
import { findingList } from "./finding_view.js";
import { LanguageChoice } from "./language_choice.js";
import { attempt, dialog, faultElement } from "./notices.js";
import { flush } from "./outbox.js";
import { store } from "./store.js";

const MOST_ERRORS = 3;

/** @type {(box: HTMLInputElement, name: string, help: string) => HTMLElement} */
const option = (box, name, help) => h("div", h("label.check", box, name), h("p.help.indented", help));

export class PlayDialog {
  constructor() {
    const { hosting, only_reader: onlyReader } = store.state;
    /** @type {HTMLInputElement} */
    this.phones = h("input", { type: "checkbox", checked: Boolean(hosting?.options.lan) });
    /** @type {HTMLInputElement} */
    this.reader = h("input", { type: "checkbox", checked: Boolean(hosting?.options.reader) });
    this.language = new LanguageChoice();
    this.language.update(hosting?.options.language);
    this.start = h("button.primary.large", { onclick: () => this.#start() }, t("play.open"));
    this.stop = h("button.plain", { onclick: () => this.#stop() }, t("play.stop"));
    this.status = h("p.summary", { role: "status" });
    this.outcome = h("div.findings", { role: "alert" });
    this.errors = h("div.findings");
    const body = [
      h("p", t(onlyReader ? "play.about_reader" : "play.about")),
      this.language.element,
      option(this.phones, t("play.phones"), t("play.phones_help")),
      !onlyReader && option(this.reader, t("play.reader"), t("play.reader_help")),
      this.outcome,
      this.errors,
    ];
    this.element = dialog(t("play.title"), body, [this.status, this.stop, this.start]);
    this.start.focus();
    this.update();
  }

  update() {
    const { hosting, findings } = store.state;
    const errors = findings.filter(({ severity }) => severity === "error").slice(0, MOST_ERRORS);
    const running = hosting ? t(hosting.options.lan ? "play.running_lan" : "play.running") : "";
    this.status.textContent = this.start.disabled ? t("play.starting") : running;
    this.stop.hidden = !hosting || this.start.disabled;
    render(this.errors, errors, () => errors.length > 0 && findingList(errors));
  }

  async #start() {
    this.start.disabled = true;
    fill(this.outcome);
    this.update();
    try {
      await flush();
      const options = { lan: this.phones.checked, reader: this.reader.checked, language: this.language.value };
      const { address } = await post("play", options);
      if (this.element.open) this.#open(address);
    } catch (fault) {
      fill(this.outcome, faultElement(fault));
    }
    this.start.disabled = false;
    this.start.focus();
    this.update();
  }

  /**
   * A browser opens no tab long after the click, and a link is then given.
   * @param {string} href
   */
  #open(href) {
    if (window.open(href)) return this.element.close();
    const link = h("a.link", { href, target: "_blank", onclick: () => this.element.close() }, t("play.in_a_tab"));
    return fill(this.outcome, h("p.verdict", t("play.ready"), " ", link));
  }

  async #stop() {
    fill(this.outcome);
    await attempt(() => post("stop-playing", {}));
    this.start.focus();
  }
}
