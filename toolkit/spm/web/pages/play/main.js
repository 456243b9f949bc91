// @ts-check
// The one page of spm play. The key in its address decides what it is.
import { byId } from "../dom.js";
import { box, page } from "./box.js";
import { openGame } from "./game.js";
import { openInvitation } from "./joining.js";
import { openReader } from "./reader.js";
import { openStart } from "./start.js";

if (box) {
  document.title = box.title || "spm";
  Object.assign(byId("title") ?? {}, { textContent: document.title });
  for (const [deck, colour] of Object.entries(box.colours)) document.body.style.setProperty(`--${deck}`, colour);
}
const open = { host: openStart, invitation: openInvitation, reader: openReader, table: openGame, seat: openGame };
await open[page.role]();
