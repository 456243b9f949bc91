// @ts-check
// What a phone sees after the QR code: a name to give, and a pawn to pick.
/** @import { SeatView } from "./types.d.ts" */
import { fill, h, render } from "../dom.js";
import { t } from "../words.js";
import { ask, follow, isRefusal, send } from "./api.js";
import { main } from "./box.js";
import { pawnTile } from "./lobby.js";
import { recall, remember } from "./storage.js";

/** What this phone calls itself. */
function phone() {
  const made = Array.from(crypto.getRandomValues(new Uint32Array(4)), (it) => it.toString(16).padStart(8, "0")).join(
    "",
  );
  remember("phone", recall("phone", made));
  return recall("phone", made);
}

/**
 * A phone that scans the code again goes back to its seat.
 * @param {SeatView} view
 */
async function returned({ game, seats }) {
  const path = recall(`seat ${game}`, "");
  if (!path || (location.hash === "#change" && !seats.length)) return false;
  try {
    await ask(`${path}api/view`);
  } catch (fault) {
    if (isRefusal(fault, "no_key")) return false;
    throw fault;
  }
  location.replace(path);
  return true;
}

export function openInvitation() {
  const name = h("input", { maxLength: 24, value: recall("name", ""), autocomplete: "nickname" });
  const child = h("input", { type: "checkbox", checked: recall("child", false) });
  const about = h(
    "div.stack",
    h("label.field", t("lobby.your_name"), name),
    h("label.check", child, t("lobby.is_child")),
  );
  const [pawns, help] = [h("div.tiles"), h("p")];
  const element = h("div.page.narrow", about, h("h2", t("lobby.pick")), pawns, help);

  /** @type {(game: string, pawn: number) => Promise<void>} */
  const join = async (game, pawn) => {
    const given = await send("api/join", { phone: phone(), pawn, name: name.value, child: child.checked });
    if (!given) return;
    remember("name", name.value);
    remember("child", child.checked);
    remember(`seat ${game}`, given.path);
    remember(`invitation ${game}`, location.pathname);
    location.replace(given.path);
  };

  return follow(async (/** @type {SeatView} */ view) => {
    if (await returned(view)) return;
    if (!element.isConnected) fill(main, element);
    const [hasBegun, isAnyFree] = [view.seats.length > 0, view.pawns.some(({ free }) => free)];
    help.textContent = !hasBegun ? t("lobby.team") : isAnyFree ? "" : t("lobby.begun");
    child.parentElement.hidden = hasBegun;
    render(pawns, [view.pawns, view.seats], () =>
      view.pawns.map(({ who, free }, pawn) => {
        const pick = { disabled: !free, onclick: () => join(view.game, pawn) };
        return (!hasBegun || view.seats.includes(pawn)) && h(`button.tile.${who}`, pick, pawnTile(view, pawn));
      }),
    );
  });
}
