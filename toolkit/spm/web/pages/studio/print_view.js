// @ts-check
// Making the files, downloading them, and remembering what has been printed.
/** @import { BuiltFile, JobState } from "./types.d.ts" */
import { h, newId, render } from "../dom.js";
import { language, t, word } from "../words.js";
import { act } from "./actions.js";
import { address } from "./api.js";
import { findingList, samplesNotice } from "./finding_view.js";
import { Form, titleOf } from "./form.js";
import { isBusy, JobPanel, run } from "./job_panel.js";
import { LanguageChoice } from "./language_choice.js";
import { findingsOf, store } from "./store.js";
import { widgetFor } from "./widgets.js";

const MOST_LISTED = 30;
const USUAL_SETTINGS = /paper|card_size|layout|ink_saver/;

/** @param {string} part */
const partName = (part) => word("parts", part) ?? word("views", part) ?? part;

/** @param {string | null} [code] That of a translation. */
const printedIn = (code) => (code ? store.state.translations[code]?.printed : store.state.printed);

/** @param {BuiltFile} file */
function fileItem({ path, sheets, advice }) {
  const about = [sheets ? t("print.sheets", { n: sheets }) : "", advice].filter(Boolean).join(" · ");
  const name = /^[\w-]+\.pdf$/.test(path) ? partName(path.slice(0, -4)) : path;
  const link = {
    href: address("file", { name: path }),
    download: path.split("/").at(-1),
    "aria-label": `${t("print.download")} ${path}`,
  };
  return h("li", h("span", h("b", name), h("span.help", about)), h("a.plain", link, t("print.download")));
}

/** @param {BuiltFile[]} files */
function sheetCount(files) {
  const boxes = files.find(({ path }) => path === "boxes.pdf")?.sheets ?? 0;
  const n = files.reduce((sum, { sheets }) => sum + sheets, 0) - boxes;
  return files.length > 2 && n > 0 && h("p", t(boxes ? "print.with_boxes" : "print.in_all", { n, boxes }));
}

/** @param {JobState} job */
function marking({ id, options }) {
  const mark = () => act({ do: "mark-printed", job: id, label: t("steps.printed") });
  const isMarked = printedIn(options.language)?.current;
  return isMarked ? h("span.badge", t("print.marked")) : h("button.plain", { onclick: mark }, t("print.mark"));
}

/** @param {JobState} job */
function built(job) {
  const { built, findings = [], stale } = job;
  if (job.verdict === "error") return [h("p.verdict.bad", t("print.failed")), findingList(findings)];
  if (!built) return h("p.verdict.busy", t("print.replaced"));
  const { files, discard, notices, can_mark: canMark } = built;
  const verdict = stale ? "p.verdict.busy" : job.verdict === "warning" ? "p.verdict.doubtful" : "p.verdict";
  const noticed = notices.map((notice) => h("p.finding.advice", notice));
  if (!files.length && !discard.length) return [!stale && h(verdict, t("print.unchanged")), noticed];
  const all = {
    href: address("files.zip"),
    download: `${[store.state.title, job.options.language].join(" ").trim()}.zip`,
  };
  const spoken = store.state.translations[job.options.language ?? ""]?.name;
  return [
    files.length > 0 && h(verdict, spoken && `${spoken}: `, t("print.ready", { n: files.length })),
    findingList(findings.filter(({ code }) => code === "starter-samples")),
    files.length > 0 && job.options.target === "home" && h("p", t("print.actual_size")),
    noticed,
    job.options.target === "home" && sheetCount(files),
    h("div.toolbar", files.length > 0 && h("a.primary", all, t("print.download_all")), canMark && marking(job)),
    canMark && h("p.help", t("print.mark_help")),
    h("ul.items.files", (files.length > MOST_LISTED ? files.filter((file) => file.advice) : files).map(fileItem)),
    discard.length > 0 && [h("h3", t("print.discard")), h("ul.items", ...discard.map((card) => h("li", card)))],
    findingList(findings.filter(({ code }) => code !== "starter-samples")),
  ];
}

/**
 * A lone deck has no settings of its own, so its choices go with each build.
 * @param {Record<string, string>} choices
 */
function loneFields(choices) {
  const settings = /** @type {any} */ (store.catalogue.schemas.edition).properties.print.properties;
  return ["paper", "card_size", "layout"].map((key) => {
    const [id, schema] = [newId(), { ...settings[key], properties: undefined }];
    const title = titleOf([key], schema);
    const emit = (/** @type {string} */ value) => Object.assign(choices, { [key]: value });
    const widget = widgetFor({ id, key, title, schema, emit, commit() {}, inherited: () => "" });
    widget.set("");
    return h("div.field", { "data-key": key }, h("label", { for: id }, title), widget.element);
  });
}

/** @type {(name: string, checked: boolean, value?: string) => HTMLLabelElement} */
const check = (name, checked, value = "") => h("label.check", h("input", { type: "checkbox", checked, value }), name);

/** @param {HTMLLabelElement} label */
const boxOf = (label) => /** @type {HTMLInputElement} */ (label.control);

/** @param {HTMLLabelElement} label */
const isOn = (label) => !label.hidden && boxOf(label).checked;

export class PrintView {
  /** @type {Record<string, string>} */
  choices = {};

  constructor() {
    const { targets, parts } = store.catalogue;
    const { lone } = store.state;
    const names = Object.entries({ home: "home", ...targets });
    this.target = h(
      "select",
      ...names.map(([value, title]) => h("option", { value }, word("targets", value) ?? title)),
    );
    this.language = new LanguageChoice(() => this.update());
    this.language.update(store.state.jobs.build?.options.language);
    this.parts = parts.map((part) => check(partName(part), false, part));
    this.since = check(t("print.only_changes"), true);
    this.drafts = check(t("print.drafts"), false);
    this.playtest = check(t("print.playtest"), true);
    this.when = h("p.help");
    this.samples = h("div.findings");
    this.button = h("button.primary.large", { onclick: () => this.#build() }, t("print.build"));
    this.panel = new JobPanel("build", built);
    this.form = new Form("edition", "edition", { main: lone ? [] : ["print"], hasMore: false });
    if (lone) this.form.controls.append(...loneFields(this.choices));
    // The settings that few need go under "More", with the build's own.
    const rare = [...this.form.element.querySelectorAll(".field")].filter((it) => !USUAL_SETTINGS.test(it.dataset.key));
    const some = h("fieldset.group", h("legend", t("print.only_some")), h("div.several", this.parts));
    const more = h("div.fields", this.drafts, !lone && [this.playtest, some], rare);
    this.form.controls.append(h("details.more", h("summary", t("form.more")), more));
    const controls = h(
      "section.panel.controls",
      h("h2", t("print.title")),
      this.language.element,
      h("label.field", h("span", t("print.target")), this.target),
      this.form.element,
      h("div", this.since, this.when),
      this.samples,
      h("div.toolbar", this.button),
    );
    const outcome = h("section.outcome", { "data-empty": t("print.empty") }, this.panel.element);
    this.element = h("div.page.print", controls, outcome);
  }

  update() {
    this.language.update();
    const [printed, { samples }] = [printedIn(this.language.value), store.state];
    const date = printed && new Date(printed.time * 1000).toLocaleDateString(language, { dateStyle: "long" });
    this.form.update(findingsOf("edition"));
    this.since.hidden = !printed;
    this.when.textContent = date ? t("print.last", { date }) : "";
    render(this.samples, samples.length, samplesNotice);
    this.button.disabled = isBusy();
    this.panel.update();
  }

  /** @type {(id: string, field?: string[]) => void} */
  goTo(_id, field) {
    this.form.focus(/** @type {any} */ (field));
  }

  /** @param {string} code */
  chooseLanguage(code) {
    this.language.update(code);
    this.update();
  }

  async #build() {
    await run("build", {
      ...this.choices,
      language: this.language.value,
      target: this.target.value,
      only: this.parts.filter(isOn).map((label) => boxOf(label).value),
      since: isOn(this.since),
      drafts: isOn(this.drafts),
      playtest: isOn(this.playtest),
    });
    this.panel.element.scrollIntoView({ block: "start" });
  }
}
