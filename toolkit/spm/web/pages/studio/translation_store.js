// @ts-check
// The translation that is shown, as the server last told it.
/** @import { Save, TranslationList, TranslationRow, Written } from "./types.d.ts" */
import { get } from "./api.js";
import { announce, store } from "./store.js";

export const translation = {
  /** @type {TranslationList | null} */
  list: null,
  /** @type {Map<string, TranslationRow>} */
  rows: new Map(),
  wanted: new URLSearchParams(location.search).get("language") ?? "",
};

let asked = "";
let isBusy = false;
let savedAt = 0;

/** Asks again if another language is wanted, or the files may have changed. One request at a time. */
export async function refresh() {
  const { reading, undo_step: undo, redo_step: redo, current } = store.state;
  const wanted = JSON.stringify([translation.wanted, reading, undo, redo, current, savedAt, store.isOnline]);
  if (isBusy || wanted === asked) return;
  [isBusy, asked] = [true, wanted];
  const list = await get("translation", { name: translation.wanted }).catch(() => null);
  isBusy = false;
  // One that was read before the last save would bring the old text back.
  if (list && list.serial >= savedAt) {
    translation.list = list;
    translation.rows = new Map(list.rows.map((row) => [row.id, row]));
  }
  announce();
}

/**
 * What has been saved is shown at once, in every row that has the text.
 * @type {(request: Save, answer: Written) => void}
 */
export function takeSaved({ operations: [operation] }, { conflicts, state }) {
  if (operation.deck !== "translation" || operation.do !== "change") return;
  savedAt = state.serial;
  const saved = operation.fields.map(({ path: [key, name], value }) => ({ key, name, text: String(value) }));
  for (const { id, lines } of conflicts.length ? [] : translation.rows.values()) {
    const isSameLanguage = id.slice(0, id.lastIndexOf("-")) === operation.id.slice(0, operation.id.lastIndexOf("-"));
    for (const { key, name, text } of isSameLanguage ? saved.filter(({ key }) => key in lines) : []) {
      const typed = name === "translation" ? text : lines[key].translation;
      lines[key] = { ...lines[key], translation: typed, state: typed.trim() ? "done" : "missing", previous: "" };
    }
  }
}
