// @ts-check
// Notices and dialogs.
import { byId, h } from "../dom.js";
import { t } from "../words.js";

const notice = /** @type {HTMLElement} */ (byId("notice"));
let isOffline = false;
let timer = 0;

/** @param {string} text */
export function notify(text) {
  Object.assign(notice, { textContent: text, hidden: !text });
  clearTimeout(timer);
  if (text && !isOffline) timer = setTimeout(() => notify(""), 4000 + 60 * text.length);
}

/** @param {boolean} offline */
export function showOffline(offline) {
  if (offline === isOffline) return;
  isOffline = offline;
  notify(offline ? t("common.offline") : "");
}

/**
 * One at a time. A tap beside it closes it.
 * @param {string} title
 * @param {unknown} content
 * @param {string} [closing]
 */
export function dialog(title, content, closing = t("common.close")) {
  closeDialog();
  const close = h("button.plain", { onclick: () => element.close() }, closing);
  /** @type {HTMLDialogElement} */
  const element = h("dialog", { "aria-label": title }, h("div.stack", h("h2", title), content, close));
  element.addEventListener("close", () => element.remove());
  element.addEventListener("click", (event) => event.target === element && event.detail < 2 && element.close());
  document.body.append(element);
  element.showModal();
  return element;
}

export function closeDialog() {
  document.querySelector("dialog")?.close();
}

/**
 * @param {string} title
 * @param {string} text
 * @param {() => unknown} act
 */
export function confirm(title, text, act) {
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    // The second half of a double tap may land here.
    if (event.detail > 1) return;
    closeDialog();
    act();
  };
  dialog(title, [h("p", text), h("button.primary", { onclick }, title)], t("common.cancel"));
}
