// @ts-check
// This tab's drafts, and when they are sent: after a pause in typing, when a field is left, and again after a failure.
/** @import { Act, Save, Conflict, DeckName, Done } from "./types.d.ts" */
import { t } from "../words.js";
import { nameOf, SINGLE } from "./decks.js";
import { Drafts, freshId } from "./drafts.js";
import { keepDraft, keptDrafts, shareAddress } from "./kept_drafts.js";
import { attempt, toast } from "./notices.js";
import { announce, send, store } from "./store.js";
import { takeSaved, translation } from "./translation_store.js";

export { isBlank } from "./drafts.js";

const IDLE = 900;
const RETRY = 3000;
const NAMED = 3;

/** @type {number | undefined} */
let timer;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let group = "";

const typed = new Drafts({
  saved: (id) => store.rows.get(id)?.data ?? translation.rows.get(id)?.lines,
  schema: (deck) => store.catalogue.schemas[deck] ?? { properties: {} },
  label({ deck, isNew }, data) {
    if (deck === "translation") return t("steps.translate", { name: Object.values(data)[0].source.slice(0, 40) });
    const name = SINGLE.includes(deck) ? t(`kind.${deck}`) : nameOf(deck, data).slice(0, 40);
    return t(isNew ? "steps.add" : "steps.change", { name });
  },
  async send(request) {
    const answer = await send(request);
    tellOfRenames(answer);
    takeSaved(request, answer);
    return answer;
  },
  keep(id, draft) {
    keepDraft(id, draft);
    announce();
  },
});

export const drafts = typed.all;
export const dataOf = typed.dataOf.bind(typed);
export const missing = typed.missing.bind(typed);
export const begin = typed.begin.bind(typed);
export const discard = typed.discard.bind(typed);

export async function restore() {
  for (const draft of await keptDrafts(store.state.edition)) typed.adopt(draft);
  shareAddress(store.state.edition, () => !store.isOnline);
  flush();
}

/**
 * With `isHeld`, it is not saved before `decide`.
 * @type {(id: string, deck: DeckName, path: string[], value: unknown, options?: { isHeld?: boolean }) => void}
 */
export function type(id, deck, path, value, { isHeld = false } = {}) {
  typed.type(id, deck, path, value, isHeld);
  flushAfter(IDLE);
}

/** @param {string} id */
export function decide(id) {
  typed.decide(id);
  return flush();
}

/** @type {(id: string, conflict: Conflict, keepMine: boolean) => Promise<void>} */
export function resolve(id, conflict, keepMine) {
  typed.resolve(id, conflict, keepMine);
  return flush();
}

/** Saves every draft that can be saved. What is saved while the editor goes on typing is one step to undo. */
export function flush({ isTyping = false } = {}) {
  clearTimeout(timer);
  const step = group || freshId();
  group = isTyping ? step : "";
  return inTurn(async () => {
    if (!(await typed.save(step))) flushAfter(RETRY);
  });
}

/**
 * Sends a request after all that has been typed. It is made when its turn comes, from the rows as they are then.
 * Gives the answer, or undefined if the editor was told of a failure.
 * @param {() => Save | Act} request
 */
export function sendInTurn(request) {
  flush();
  return attempt(() => inTurn(() => send({ ...request(), request: freshId() })));
}

/**
 * A toast whose button undoes this step and no other.
 * @type {(text: string, answer: Done, label?: string) => void}
 */
export function offerUndo(text, { step }, label = text) {
  const run = async () => (await sendInTurn(() => ({ do: "undo", step }))) && toast(t("steps.undone", { label }));
  toast(text, step ? { name: t("common.undo"), run } : null);
}

/** @param {number} milliseconds */
function flushAfter(milliseconds) {
  clearTimeout(timer);
  timer = setTimeout(() => flush({ isTyping: true }), milliseconds);
}

/** @type {<Result>(work: () => Promise<Result>) => Promise<Result>} */
function inTurn(work) {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

/** @param {Done} answer */
function tellOfRenames(answer) {
  for (const { old, new: name, followers, board } of answer.renamed) {
    const label = t("steps.rename", { old, name });
    const more = followers.length > NAMED ? [t("count.more", { n: followers.length - NAMED })] : [];
    const names = [...(board ? [t("kind.board")] : []), ...followers.slice(0, NAMED), ...more].join(", ");
    offerUndo(`${label}. ${t("steps.followed", { names })}`, answer, label);
  }
}
