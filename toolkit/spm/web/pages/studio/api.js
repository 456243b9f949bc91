// @ts-check
// Asking the server. Addresses are relative, and so carry the key.
/** @import * as Types from "./types.d.ts" */
import { Refusal, Unreachable } from "./faults.js";

/**
 * Each route's request and answer.
 * @typedef {{ state: Types.State | Types.Offer, catalogue: Types.Catalogue, translation: Types.TranslationList }} Gets
 * @typedef {{
 *   enter: [Types.Enter, object],
 *   change: [Types.Save, Types.Written],
 *   act: [Types.Act, Types.Written],
 *   sketch: [Types.Draw, Types.Drawn],
 *   uses: [Types.Uses, Types.Used],
 *   photo: [Blob, Types.Photo],
 *   upload: [Blob, Types.Upload],
 *   trial: [Types.ImportChoices, Types.Tried],
 *   play: [Types.StartPlaying, Types.Hosting],
 *   "stop-playing": [object, object],
 * }} Posts
 * @typedef {Record<string, string>} Query
 */

/** @type {(name: string, query?: Query) => string} */
export const address = (name, query = {}) => `api/${name}?${new URLSearchParams(query)}`;

/** @type {(name: string, deck?: string) => string} */
export const pictureAddress = (name, deck = "") => address("picture", { name, deck });

/**
 * @param {string} url
 * @param {RequestInit} [options]
 */
async function ask(url, options) {
  const data = await fetch(url, options)
    .then((response) => response.json())
    .catch(() => Promise.reject(new Unreachable()));
  if (data.error) throw new Refusal(data.error);
  return data;
}

/** @type {<Name extends keyof Gets>(name: Name, query?: Query) => Promise<Gets[Name]>} */
export const get = (name, query) => ask(address(name, query));

/** @type {<Name extends keyof Posts>(name: Name, data: Posts[Name][0], query?: Query) => Promise<Posts[Name][1]>} */
export const post = (name, data, query) =>
  ask(address(name, query), { method: "POST", body: data instanceof Blob ? data : JSON.stringify(data) });
