// @ts-check
// Asking the server, and following a game through locked screens and lost connections.
/** @import { PlayFault } from "./types.d.ts" */
import { pause } from "../dom.js";
import { t, word } from "../words.js";
import { notify, showOffline } from "./notices.js";

/** The server answers a waiting request within 20 seconds, so a longer silence is a dead connection. */
const SILENCE = 26_000;

export class Refusal extends Error {
  /** @param {PlayFault} fault */
  constructor({ code, message, hint }) {
    super(word("refused", code) ?? [message, hint].filter(Boolean).join(". "));
    this.code = code;
  }
}

/**
 * GET, or POST if there is a body. The address is relative to the page's key, unless it has its own.
 * @param {string} address
 * @param {object} [body]
 * @param {AbortController} [stop]
 */
export async function ask(address, body, stop = new AbortController()) {
  const timer = setTimeout(() => stop.abort(), address.endsWith("api/games") ? 10 * SILENCE : SILENCE);
  try {
    const sent = body && { method: "POST", body: JSON.stringify(body) };
    const data = await (await fetch(address, { ...sent, signal: stop.signal })).json();
    if (data.error) throw new Refusal(data.error);
    return data;
  } finally {
    clearTimeout(timer);
  }
}

/** @type {(fault: unknown, ...codes: string[]) => boolean} */
export const isRefusal = (fault, ...codes) => fault instanceof Refusal && codes.includes(fault.code);

/**
 * As `ask`, but a failure is shown, and gives null. A step that is past needs no word, since the next view shows why.
 * @param {string} address
 * @param {object} [body]
 */
export async function send(address, body) {
  try {
    return await ask(address, body);
  } catch (fault) {
    if (!isRefusal(fault, "past")) notify(fault instanceof Refusal ? fault.message : t("common.offline"));
    return null;
  }
}

/**
 * Shows each new view, for as long as the page is open. A page that is out of sight holds no connection.
 * @template {{ step: number }} View
 * @param {(view: View, wasAway: boolean) => unknown} show
 * @param {() => string} [query]
 */
export async function follow(show, query = () => "") {
  let stop = new AbortController();
  /** @type {number | undefined} */
  let after;
  document.addEventListener("visibilitychange", () => stop.abort());
  for (const news of ["online", "offline", "pageshow"]) addEventListener(news, () => stop.abort());
  for (;;) {
    stop = new AbortController();
    try {
      if (document.hidden) await new Promise((_, woken) => stop.signal.addEventListener("abort", woken));
      /** @type {View} */
      const view = await ask(`api/view?${query()}${after === undefined ? "" : `&after=${after}`}`, undefined, stop);
      showOffline(false);
      if (view.step !== after) await show(view, after === undefined);
      after = view.step;
    } catch (fault) {
      // The server's own page says that the key opens nothing.
      if (isRefusal(fault, "no_key")) return location.reload();
      after = undefined;
      if (stop.signal.aborted) continue;
      showOffline(true);
      await pause(1000);
    }
  }
}
