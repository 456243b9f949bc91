// @ts-check
// Test games with their report, and a balance to accept.
/** @import { JobState, Recounted } from "./types.d.ts" */
import { h, render } from "../dom.js";
import { t, word } from "../words.js";
import { act } from "./actions.js";
import { address } from "./api.js";
import { mapPicture } from "./board_view.js";
import { findingList } from "./finding_view.js";
import { isBusy, JobPanel, run } from "./job_panel.js";
import { store } from "./store.js";
import { measuredMinutes } from "./tries.js";
import { playedVerdict } from "./verdicts.js";

/** @type {(name: string, control: HTMLElement) => HTMLElement} */
const labelled = (name, control) => h("label.field", h("span", t(name)), control);

/** @type {(value: string, name: string) => HTMLElement} */
const figure = (value, name) => h("div.figure", h("b", value), h("span", t(name)));

/** @param {number} median */
const minutes = (median) => t("test.minutes", { n: Math.round(median) });

/** @type {(values: string[], chosen: string) => HTMLSelectElement} */
const choice = (values, chosen) =>
  h(
    "select",
    ...values.map((value) => h("option", { value, selected: value === chosen }, value || t("test.any_players"))),
  );

/** @param {JobState} job */
function played(job) {
  const { played, findings = [] } = job;
  if (!played) return [h("p.verdict.bad", t("test.not_played")), findingList(findings)];
  const heard = t("test.share", { n: Math.round(played.heard), total: played.own });
  return [
    playedVerdict(job),
    h(
      "div.figures",
      figure(minutes(played.minutes), "test.typical"),
      figure(t("test.share", { n: played.ended, total: played.games }), "test.ended"),
      played.own > 0 && figure(heard, "test.heard"),
    ),
    findingList(findings),
  ];
}

/** @param {JobState} job */
function report({ id, played }) {
  const href = address("report", { job: id });
  const link = h("a.link", { href, target: "_blank" }, t("test.open_report"));
  const frame = () => h("iframe.report", { src: href, title: t("test.report"), sandbox: "allow-scripts" });
  return played && [h("div.toolbar", h("h3", t("test.report")), link), frame()];
}

/** @param {Recounted} change */
const recounted = ({ name, field, before, after }) =>
  h("li", h("span", `${name} · ${word("fields", field)}`), h("b", `${before} → ${after}`));

/** @param {JobState} job */
function proposed({ id, proposed, offer, stale, findings = [] }) {
  if (!proposed) return findingList(findings);
  const { before, after, changes, map, squares } = proposed;
  const isChange = changes.length > 0 || map !== "";
  const accept = () => act({ do: "accept-balance", job: id, label: t("steps.balance") });
  const count = h("summary", t("test.changes", { n: changes.length }));
  return [
    h(
      "div.figures",
      before !== null && figure(minutes(before), "test.before"),
      isChange && figure(minutes(after), "test.after"),
    ),
    findingList(findings),
    map && [h("p", t("test.new_board")), mapPicture(map, squares)],
    changes.length > 0 && h("details", count, h("ul.items", changes.map(recounted))),
    offer && h("div.toolbar", h("button.primary", { onclick: accept }, t("test.accept"))),
    !isChange && !stale && !findings.length && h("p.verdict.busy", t("test.as_it_is")),
  ];
}

export class TestView {
  constructor() {
    const players = choice(["", "3", "4", "5", "6"], "");
    const games = choice(["200", "1000", "5000"], "1000");
    const seats = choice(["3", "4", "5", "6"], "4");
    const length = h("input", { type: "number", min: 5, max: 600, value: 45, required: true });
    const board = h("input", { type: "checkbox" });
    const play = () => run("playtest", { players: players.value, games: games.value });
    const balance = () =>
      length.reportValidity() &&
      run("balance", { minutes: length.valueAsNumber, players: seats.value, board: board.checked });
    this.buttons = [
      h("button.primary", { onclick: play }, t("test.play")),
      h("button.primary", { onclick: balance }, t("test.propose")),
    ];
    this.panels = [new JobPanel("playtest", played, report), new JobPanel("balance", proposed)];
    const playing = h(
      "section.panel",
      h("h2", t("test.title")),
      h("p.help", t("test.help")),
      h("div.pair", labelled("test.players", players), labelled("test.games", games)),
      h("div.toolbar", this.buttons[0]),
    );
    const balancing = h(
      "section.panel",
      h("h2", t("test.balance")),
      h("p.help", t("test.balance_help")),
      h("div.pair", labelled("test.length", length), labelled("test.players", seats)),
      h("label.check", board, t("test.with_board")),
      h("div.toolbar", this.buttons[1]),
      this.panels[1].element,
    );
    const outcome = h("section.outcome", { "data-empty": t("test.empty") }, this.panels[0].element);
    this.measured = h("section.panel.measured");
    const outcomes = h("div.stack.outcomes", this.measured, outcome);
    this.element = h("div.page", h("div.stack.controls", playing, balancing), outcomes);
  }

  update() {
    for (const button of this.buttons) button.disabled = isBusy();
    for (const panel of this.panels) panel.update();
    render(this.measured, { ...store.state.people, questions: null }, measuredMinutes);
  }
}
