// @ts-check
// Before the game: who has joined, as the table and a phone see it.
/** @import { GivePawn, SeatView } from "./types.d.ts" */
import { fill, h, render } from "../dom.js";
import { t } from "../words.js";
import { box, page, pawnName, playerName } from "./box.js";
import { figure } from "./cards.js";
import { act, hostPath } from "./hosting.js";
import { invitation } from "./invitation.js";
import { recall } from "./storage.js";

const FEWEST = 3;

/** @type {(view: SeatView, pawn: number) => HTMLElement} */
function hostsChoice({ game, pawns }, pawn) {
  const { who, child } = pawns[pawn];
  const kinds = { nobody: "lobby.free", person: "lobby.here", child: "lobby.here_child", bot: "start.bot" };
  const chosen = who === "person" && child ? "child" : who;
  const options = Object.entries(kinds).map(([value, name]) =>
    h("option", { value, selected: value === chosen }, t(name)),
  );
  if (who === "phone") options.unshift(h("option", { selected: true, disabled: true }, t("lobby.on_phone")));
  const onchange = () => {
    const given = /** @type {GivePawn["who"]} */ (select.value === "child" ? "person" : select.value);
    act(game, { do: "seat", pawn, who: given, child: select.value === "child" });
  };
  const select = h("select", { "aria-label": t("start.player_of", { pawn: pawnName(pawn) }), onchange }, options);
  return select;
}

/** @type {(view: SeatView, pawn: number) => unknown[]} */
export function pawnTile({ pawns }, pawn) {
  const { who, child } = pawns[pawn];
  const state = { nobody: t("lobby.free"), bot: t("start.bot"), person: t("lobby.here"), phone: t("lobby.on_phone") };
  const note = [state[who], child && t("seat.child")].filter(Boolean).join(", ");
  return [figure(box.pawns[pawn]), h("b", playerName(pawns, pawn)), h("span.state", note)];
}

export class Lobby {
  #pawns = h("ul.tiles");
  #foot = h("div.toolbar");
  element = h("div.page.lobby");

  constructor() {
    const isTable = page.role === "table";
    const head = isTable ? [h("h2", t("lobby.scan")), invitation()] : h("h2", t("lobby.you_are"));
    fill(this.element, h("section.stack", head), h("section.stack", this.#pawns, this.#foot));
  }

  /** @param {SeatView} view */
  show(view) {
    render(this.#pawns, [view.pawns, view.pawn], () =>
      view.pawns.map(({ who }, pawn) => {
        const [look, name, state] = pawnTile(view, pawn);
        return h(
          `li.tile.${who}${pawn === view.pawn ? ".own" : ""}`,
          look,
          name,
          hostPath() ? hostsChoice(view, pawn) : state,
        );
      }),
    );
    const seated = view.pawns.filter(({ who }) => who !== "nobody");
    const [n, canBegin] = [FEWEST - seated.length, seated.some(({ who }) => who !== "bot")];
    const begin = { disabled: !canBegin, onclick: () => act(view.game, { do: "begin" }) };
    const back = page.role === "seat" && recall(`invitation ${view.game}`, "");
    render(this.#foot, [n, canBegin], () =>
      hostPath()
        ? [
            h("button.primary", begin, canBegin && n > 0 ? t("lobby.begin_with_bots", { n }) : t("lobby.begin")),
            h("a.plain", { href: hostPath() }, t("menu.home")),
          ]
        : [h("p", t("lobby.waiting")), back && h("a.plain", { href: `${back}#change` }, t("lobby.change"))],
    );
  }
}
