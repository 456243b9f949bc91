// @ts-check
// The header: whether all is saved, what is wrong, undo and redo. And below it, the errors that stop a file being read.
/** @import { Draft } from "./drafts.js" */
import { byId, fill, h, render } from "../dom.js";
import { faultCounts } from "../findings.js";
import { t } from "../words.js";
import { undo } from "./actions.js";
import { isHeld } from "./drafts.js";
import { findingList, findingView } from "./finding_view.js";
import { dialog } from "./notices.js";
import { drafts, isBlank, missing } from "./outbox.js";
import { PlayDialog } from "./play_dialog.js";
import { findingsOf, store } from "./store.js";

const MOST_LISTED = 200;
const KEYS = {
  new: "N · Ctrl+Enter",
  move: "↑ ↓ · Alt+↑ ↓",
  open: "Enter · Esc",
  select: "Shift+↑ ↓ · Ctrl+A",
  duplicate: "Ctrl+D",
  delete: "Delete",
  search: "/",
  undo: "Ctrl+Z · Ctrl+Shift+Z",
  line: "Shift+Enter",
};

export function showKeys() {
  const command = /Mac/.test(navigator.platform) ? "⌘" : "Ctrl";
  const items = Object.entries(KEYS).map(([name, pressed]) =>
    h("li", h("span", t(`keys.${name}`)), h("kbd", pressed.replaceAll("Ctrl", command))),
  );
  dialog(t("keys.title"), h("ul.items", items));
}

/**
 * What to say of the drafts, and the one that waits for the editor.
 * @param {Draft[]} waiting
 * @returns {[text: string, mood: string, draft?: Draft]}
 */
function saving(waiting) {
  const stuck = waiting.find((draft) => draft.conflicts || draft.refusal);
  const unfinished = waiting.filter((draft) => missing(draft).length);
  const held = waiting.find(isHeld);
  if (!store.isOnline) return [t("status.not_connected"), "error"];
  if (stuck) return [t("status.not_saved"), "error", stuck];
  if (unfinished.length) return [t("status.unfinished", { n: unfinished.length }), "warning", unfinished[0]];
  if (held) return [t("status.typing"), "busy", held];
  return waiting.length ? [t("status.saving"), "busy"] : [t("status.saved"), "good"];
}

/** @type {(classes: string, text: string, onclick?: () => void) => HTMLElement} */
const light = (classes, text, onclick) => h(`${onclick ? "button" : "span"}.light.${classes}`, { onclick }, text);

export class Header {
  /** @type {HTMLElement | null} */
  #listed = null;
  /** @type {PlayDialog | null} */
  #playing = null;

  /** @param {{ goTo(deck: string, id: string): void, drops: { open(): void } }} shell */
  constructor(shell) {
    /** @type {(name: string, sign: string, onclick: () => void) => HTMLButtonElement} */
    const tool = (name, sign, onclick) => h("button.tool", { "aria-label": name, title: name, onclick }, sign);
    this.shell = shell;
    this.undo = tool(t("common.undo"), "↶", () => undo());
    this.redo = tool(t("common.redo"), "↷", () => undo("redo"));
    const bring = h("button.tool.worded", { onclick: () => shell.drops.open() }, t("import.title"));
    this.play = h("button.tool.worded.play", { onclick: () => this.#offerPlay() }, t("play.button"));
    fill(byId("tools"), this.undo, this.redo, bring, this.play, tool(t("keys.title"), "?", showKeys));
  }

  update() {
    const { state } = store;
    document.title = `${state.title} · spm studio`;
    Object.assign(byId("title") ?? {}, { textContent: state.title, title: state.folder });
    const waiting = [...drafts.values()].filter((draft) => !isBlank(draft));
    for (const direction of /** @type {const} */ (["undo", "redo"])) {
      this[direction].disabled = state[direction] === null && !(direction === "undo" && waiting.length);
      this[direction].title = [t(`common.${direction}`), state[direction]].filter(Boolean).join(": ");
    }
    const [text, mood, draft] = saving(waiting);
    const { counts, verdict } = state;
    const tips = counts.advice ? t("status.advice", { n: counts.advice }) : "";
    const checked =
      verdict === "pending" ? t("status.checking") : [t("status.sound"), tips].filter(Boolean).join(" · ");
    const health = counts.error ? "error" : counts.warning ? "warning" : verdict === "good" ? "good" : "busy";
    const summary = faultCounts(counts) || checked;
    const hasFindings = state.findings.length > 0;
    render(byId("status"), [text, draft?.id, summary, health, hasFindings], () => [
      light(`saving.${mood}`, text, draft && (() => this.shell.goTo(draft.deck, draft.id))),
      light(`health.${health}`, summary, hasFindings ? () => this.#listFindings() : undefined),
    ]);
    this.#showErrors();
    this.#showFindings();
    this.play.classList.toggle("on", Boolean(state.hosting));
    if (this.#playing?.element.open) this.#playing.update();
  }

  #offerPlay() {
    this.#playing = new PlayDialog();
  }

  #showErrors() {
    const broken = store.state.parts.flatMap((part) => part.errors);
    const general = findingsOf("").filter((finding) => finding.severity === "error");
    const errors = broken.length ? broken : general.slice(0, 5);
    byId("errors")?.toggleAttribute("hidden", store.isOnline && !errors.length);
    render(byId("errors"), [errors, store.isOnline], () =>
      store.isOnline
        ? [broken.length > 0 && h("h2", t("status.broken")), errors.map((error) => findingView(error))]
        : [h("h2", t("status.offline")), h("p", t("status.offline_help"))],
    );
  }

  #listFindings() {
    this.#listed = h("div");
    dialog(t("gallery.findings"), this.#listed);
    this.#showFindings();
  }

  #showFindings() {
    if (!this.#listed?.isConnected) return;
    const findings = store.state.findings.slice(0, MOST_LISTED);
    render(this.#listed, findings, () => (findings.length ? findingList(findings) : h("p", t("status.none_left"))));
  }
}
