// @ts-check
// The host's page: the games to go on with, and a new one.
/** @import { GameList, ListedGame, NewGame } from "./types.d.ts" */
import { fill, h, render } from "../dom.js";
import { language, t } from "../words.js";
import { send } from "./api.js";
import { box, main, page, pawnName, playerName } from "./box.js";
import { figure } from "./cards.js";
import { confirm } from "./notices.js";
import { recall, remember } from "./storage.js";

const FIRST_TIME = { kinds: ["adult", "bot", "bot"], names: [""], variant: "all", skill: "casual" };

/** @type {(values: string[], chosen: string, prefix?: string) => HTMLSelectElement} */
const choice = (values, chosen, prefix = "") =>
  h(
    "select",
    ...values.map((value) => h("option", { value, selected: value === chosen }, t(`start.${prefix}${value}`))),
  );

async function goToReader() {
  const given = await send("api/reader", {});
  if (given) location[page.only_reader ? "replace" : "assign"](given.path);
}

/** @param {GameList} list */
function newGame({ variants }) {
  const last = recall("set-up", FIRST_TIME);
  const rows = box.pawns.map((_, pawn) => {
    const kinds = ["nobody", "adult", ...(box.has_children ? ["child"] : []), "bot"];
    const was = last.kinds[pawn] ?? "nobody";
    const kind = choice(kinds, kinds.includes(was) ? was : "adult");
    kind.setAttribute("aria-label", t("start.player_of", { pawn: pawnName(pawn) }));
    const label = t("start.name_of", { pawn: pawnName(pawn) });
    const name = h("input", {
      "aria-label": label,
      placeholder: pawnName(pawn),
      maxLength: 24,
      value: last.names[pawn] ?? "",
    });
    name.addEventListener("input", () => {
      if (kind.value === "nobody") kind.value = "adult";
    });
    return { pawn, kind, name, tile: h("li.tile", figure(box.pawns[pawn]), name, kind) };
  });
  const variant = choice(["all", ...variants.toReversed()], last.variant);
  const skill = choice(["child", "casual", "expert"], last.skill, "skill_");
  const status = h("p.help", { role: "status" });
  const playing = () => rows.filter(({ kind }) => kind.value !== "nobody");

  /** @param {NewGame} request */
  const start = async (request) => {
    here.disabled = phones.disabled = true;
    status.textContent = t("start.preparing");
    const [kinds, names] = [rows.map(({ kind }) => kind.value), rows.map(({ name }) => name.value)];
    remember("set-up", { kinds, names, variant: variant.value, skill: skill.value });
    const made = await send("api/games", {
      ...request,
      variant: variant.value === "all" ? null : variant.value,
      skill: skill.value,
    });
    if (!made) return update();
    remember(`seats ${made.game}`, made.seats);
    location.assign(made.table);
  };
  const startHere = () =>
    start({
      seats: playing().map(({ kind }) => (kind.value === "bot" ? "bot" : "person")),
      names: playing().map(({ name }) => name.value),
      pawns: playing().map(({ pawn }) => pawn),
      children: playing().flatMap(({ kind }, seat) => (kind.value === "child" ? [seat] : [])),
    });
  const here = h("button.primary", { onclick: startHere }, t("start.here"));
  const phones = h("button.primary", { onclick: () => start({}) }, t("start.phones"));
  const update = () => {
    here.disabled = playing().length < 3 || playing().every(({ kind }) => kind.value === "bot");
    phones.disabled = false;
    status.textContent = here.disabled ? t("start.too_few") : "";
    for (const { tile, kind } of rows) tile.className = `tile ${kind.value}`;
  };
  update();
  addEventListener("pageshow", update);
  return h(
    "section.stack",
    { oninput: update },
    h("h2", t("start.new")),
    h("div.toolbar", h("label.field", t("start.questions"), variant), h("label.field", t("start.skill"), skill)),
    page.lan && [h("div.toolbar", phones, h("p.help", t("start.phones_help"))), h("hr")],
    h("h3", t(page.lan ? "start.or_here" : "start.who")),
    h("ul.tiles", ...rows.map(({ tile }) => tile)),
    h("div.toolbar", here, status),
    !page.lan && h("p.help", t("start.no_phones")),
  );
}

/** @type {(game: ListedGame, refresh: () => void) => HTMLElement} */
function unfinished({ game, table, at, round, pawns }, refresh) {
  const names = pawns.flatMap(({ who }, pawn) => (who === "nobody" ? [] : [playerName(pawns, pawn)]));
  const when = new Date(at * 1000).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  const putAway = () => send(`api/games/${encodeURIComponent(game)}`, { do: "put-away" }).then(refresh);
  const ask = () => confirm(t("start.put_away"), t("start.put_away_sure"), putAway);
  return h(
    "li.toolbar",
    h(
      "p",
      h("b", names.join(", ")),
      h("span.help", `${round ? t("start.round", { n: round }) : t("start.not_begun")} · ${when}`),
    ),
    h("a.primary", { href: table }, t("start.resume")),
    h("button.plain", { onclick: ask }, t("start.put_away")),
  );
}

export async function openStart() {
  remember("host", location.pathname);
  if (page.only_reader) return goToReader();
  const [faults, games, form] = [h("div"), h("div"), h("div")];
  const reader = box && h("button.link", { onclick: goToReader }, t("start.reader"));
  fill(main, h("div.page", faults, games, form, reader));
  const refresh = async () => {
    /** @type {GameList | null} */
    const list = await send("api/games");
    if (!list) return;
    if (list.can_start && !box) return location.reload();
    const lines = list.faults.map(({ message, hint }) =>
      h("div.finding.error", h("p.message", message), h("p.hint", hint)),
    );
    fill(faults, lines.length > 0 && h("section.stack", h("h2", t("start.faults")), lines));
    const rows = () => h("ul.games", ...list.games.map((game) => unfinished(game, refresh)));
    render(
      games,
      list.games,
      () => list.games.length > 0 && h("section.stack", h("h2", t("start.unfinished")), rows()),
    );
    render(form, [list.can_start, list.variants], () => list.can_start && newGame(list));
  };
  addEventListener("pageshow", (event) => event.persisted && refresh());
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  await refresh();
}
