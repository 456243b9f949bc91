// @ts-check
// What people's games have shown: a question's tries and flags, and how long the games took.
/** @import { Flag, RowTries } from "./types.d.ts" */
import { h } from "../dom.js";
import { findingElement } from "../findings.js";
import { language, t } from "../words.js";
import { setForAll } from "./actions.js";
import { store } from "./store.js";
import { valueName } from "./widgets.js";

/** @type {(id: string) => RowTries | undefined} */
const triesOf = (id) => store.state.people.questions[id];

/** @param {string} id */
const openFlags = (id) => triesOf(id)?.flags.filter((flag) => !flag.settled) ?? [];

/** @param {string} id */
function proposalFor(id) {
  const proposed = triesOf(id)?.proposed_difficulty;
  // The games are read again a moment after the row has changed.
  return proposed && proposed !== store.rows.get(id)?.data.difficulty ? proposed : "";
}

/** @type {Record<string, (row: { id: string }) => boolean>} */
export const TRIES_FILTERS = {
  complained: ({ id }) => openFlags(id).length > 0,
  misjudged: ({ id }) => Boolean(proposalFor(id)),
  tried: ({ id }) => Boolean(triesOf(id)?.tries),
};

/**
 * The filters that some question passes, each with how many do.
 * @returns {[string, number][]}
 */
export function triesCounts() {
  const rows = Object.keys(store.state.people.questions).flatMap((id) => store.rows.get(id) ?? []);
  /** @type {[string, number][]} */
  const counts = Object.entries(TRIES_FILTERS).map(([name, passes]) => [name, rows.filter(passes).length]);
  return counts.filter(([, count]) => count > 0);
}

/** @type {(classes: string, title: string, ...content: unknown[]) => HTMLElement} */
const badge = (classes, title, ...content) =>
  h(`span.badge.${classes}`, { role: "img", title, "aria-label": title }, content);

/**
 * For a row of the table.
 * @param {string} id
 */
export function triesBadges(id) {
  const [{ tries = 0, right = 0 } = {}, { length }, proposed] = [triesOf(id), openFlags(id), proposalFor(id)];
  const score = [t("people.right", { n: tries, right }), proposed && t("people.misjudged")].filter(Boolean).join(". ");
  return [
    length > 0 && badge("complained", t("people.flags", { n: length }), length),
    tries > 0 && badge(proposed ? "tries.misjudged" : "tries", score, `${right}/${tries}`),
  ];
}

/** @param {Flag} flag */
function flagItem({ complaint, remark, date, settled }) {
  const day = new Date(`${date}T12:00`).toLocaleDateString(language, { dateStyle: "medium" });
  return h(
    settled ? "li.settled" : "li",
    h("b", t(`people.${complaint}`)),
    h("span.help", [day, settled && t("people.settled")].filter(Boolean).join(" · ")),
    remark && h("q", { dir: "auto" }, remark),
  );
}

/**
 * What `triesNotice` is made from.
 * @param {string} id
 */
export const triesKey = (id) => [id, triesOf(id), proposalFor(id)];

/**
 * For the top of a question's form.
 * @param {string} id
 */
export function triesNotice(id) {
  const [played, proposed] = [triesOf(id), proposalFor(id)];
  if (!played) return null;
  const { tries, right, flags } = played;
  const name = proposed && valueName("difficulty", proposed);
  const take = h(
    "button.plain",
    { onclick: () => setForAll([id], "difficulty", proposed) },
    t("people.take", { name }),
  );
  const newest = flags.toReversed().sort((one, other) => Number(one.settled) - Number(other.settled));
  return h(
    "section.at-the-table",
    h("h3", t("people.title")),
    tries > 0 && h("p", t("people.right", { n: tries, right })),
    proposed && h("div.toolbar", h("p", t("people.misjudged")), take),
    flags.length > 0 && h("ul", newest.map(flagItem)),
  );
}

/** For the view of test games. */
export function measuredMinutes() {
  const { games, minutes, estimated_minutes: estimate, damaged } = store.state.people;
  /** @type {(value: number | null, name: string) => HTMLElement} */
  const figure = (value, name) =>
    h("div.figure", h("b", t("test.minutes", { n: Math.round(value ?? 0) })), h("span", name));
  const figures = [figure(minutes, t("people.measured", { n: games })), figure(estimate, t("people.estimated"))];
  const faults = damaged.map((it) => findingElement(it, { action: h("p.place", it.place), brief: true }));
  return (
    (games > 0 || damaged.length > 0) && [h("h2", t("people.title")), games > 0 && h("div.figures", figures), faults]
  );
}
