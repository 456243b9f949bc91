// @ts-check
// The host's powers at a table: acting for the game, and holding the seats that play at this screen.
/** @import { GamePaths, HostAction, SeatView } from "./types.d.ts" */
import { t } from "../words.js";
import { ask, isRefusal, Refusal } from "./api.js";
import { page } from "./box.js";
import { notify } from "./notices.js";
import { recall, remember } from "./storage.js";

/** The host's page leaves it here, so a table that is open follows a restart. It is "" in any other browser. */
export const hostPath = () => (page.role === "table" || page.role === "reader" ? recall("host", "") : "");

let seating = "";

/**
 * Each seat's path, if it plays at this screen. They are remembered, since they outlast the host's key.
 * @param {SeatView} view
 * @param {boolean} wasAway
 */
export async function seatsHere({ game, pawns, seats }, wasAway) {
  const now = JSON.stringify([pawns, seats]);
  if (hostPath() && (wasAway || now !== seating)) {
    try {
      /** @type {GamePaths} */
      const paths = await ask(`${hostPath()}api/games/${encodeURIComponent(game)}`);
      remember(`seats ${game}`, paths.seats);
      seating = now;
    } catch (fault) {
      if (!(fault instanceof Refusal)) throw fault;
    }
  }
  const paths = page.role === "table" ? recall(`seats ${game}`, /** @type {(string | null)[]} */ ([])) : [];
  return seats.map((pawn, seat) => (pawns[pawn].who === "person" && paths[seat]) || "");
}

/**
 * @param {string} game
 * @param {HostAction} action
 */
export async function act(game, action) {
  try {
    /** @type {GamePaths} */
    const paths = await ask(`${hostPath()}api/games/${encodeURIComponent(game)}`, action);
    remember(`seats ${game}`, paths.seats);
  } catch (fault) {
    const text = fault instanceof Refusal ? fault.message : t("common.offline");
    notify(isRefusal(fault, "no_key") ? t("menu.restarted") : text);
  }
}
