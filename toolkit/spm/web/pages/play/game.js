// @ts-check
// Following a game, as the table or as one seat. The table also acts for the seats that play at its screen.
/** @import { SeatView } from "./types.d.ts" */
import { fill } from "../dom.js";
import { ask, follow, isRefusal } from "./api.js";
import { main } from "./box.js";
import { seatsHere } from "./hosting.js";
import { Lobby } from "./lobby.js";
import { Screen } from "./screen.js";

export function openGame() {
  /** @type {Lobby | undefined} */
  let lobby;
  /** @type {Screen | undefined} */
  let screen;
  const query = () => (screen ? `told=${screen.told}` : "");

  /**
   * One person alone with bots gets their seat's whole view. Among several, the table gets only the decision.
   * @type {(view: SeatView, paths: string[]) => Promise<SeatView>}
   */
  const seenFromHere = async (view, paths) => {
    const people = view.seats.flatMap((pawn, seat) => (view.pawns[pawn].who === "bot" ? [] : [seat]));
    const path = paths[people.length === 1 ? people[0] : (view.awaited?.seat ?? -1)];
    if (!path) return view;
    /** @type {SeatView} */
    const own = await ask(`${path}api/view?${query()}`).catch((fault) => {
      throw isRefusal(fault, "no_key") ? new Error("the seat has a new key", { cause: fault }) : fault;
    });
    return people.length === 1 ? own : { ...view, decision: own.step === view.step ? own.decision : null };
  };

  return follow(async (/** @type {SeatView} */ view, wasAway) => {
    if (!view.position) {
      lobby ??= new Lobby();
      if (!lobby.element.isConnected) fill(main, lobby.element);
      return lobby.show(view);
    }
    const paths = await seatsHere(view, wasAway);
    const seen = await seenFromHere(view, paths);
    screen ??= new Screen(seen);
    if (!screen.element.isConnected) fill(main, screen.element);
    await screen.take(seen, paths, wasAway);
  }, query);
}
