// `spm studio`: the offer to start an edition, and once one is open, the studio itself.
import { byId, fill, h } from "../dom.js";
import { loadWords, t } from "../words.js";
import { flush, restore } from "./outbox.js";
import { Shell } from "./shell.js";
import { startView } from "./start_view.js";
import { follow, loadCatalogue, store, subscribe } from "./store.js";

const STYLES = ["frame", "deck", "form", "board", "pages", "translation", "play"];
const main = document.querySelector("main");
let stage, shell, spoken;

async function open() {
  spoken = store.state.language;
  await Promise.all([loadWords(spoken), loadCatalogue()]);
  await restore();
  shell = new Shell();
}

function show() {
  const { state } = store;
  if (shell) {
    // An edition that cannot be read does not know its language.
    if (state.language !== spoken && state.current && !state.counts.error) flush().then(() => location.reload());
    return shell.update();
  }
  const next = state?.ready ? "open" : store.offer?.start ? "start" : "reading";
  if (next === stage) return undefined;
  stage = next;
  byId("title").textContent = document.title = "spm studio";
  return stage === "open" ? open() : fill(main, stage === "start" ? startView(store.offer.start) : h("p.empty", t("status.reading")));
}

await Promise.all(STYLES.map((name) => new Promise((onload) => document.head.append(h("link", { rel: "stylesheet", href: `studio/${name}.css`, onload })))));
// A double click is one press. Its second half would otherwise act on whatever has come in the first one's place.
addEventListener("click", (event) => event.detail > 1 && event.target.closest("button:not(.round, .tool)") && event.stopPropagation(), true);
subscribe(show);
follow(() => flush());
