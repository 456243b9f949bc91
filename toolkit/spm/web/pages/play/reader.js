// @ts-check
// The question deck beside the paper board.
/** @import { ReaderView } from "./types.d.ts" */
import { byId, fill, h, render } from "../dom.js";
import { t } from "../words.js";
import { follow, send } from "./api.js";
import { box, main, page, picture } from "./box.js";
import { hostPath } from "./hosting.js";
import { invitation } from "./invitation.js";
import { dialog } from "./notices.js";
import { questionCard } from "./question.js";
import { settled } from "./taps.js";

/** @type {(view: ReaderView) => unknown} */
function buttons({ step, decision, question, right, fresh }) {
  const names = decision.options.map(({ name }) => name);
  const pick = settled((/** @type {string} */ name) => send("api/decide", { step, option: names.indexOf(name) }));
  /** @type {(name: string, kind: string, text: string, more?: object) => unknown} */
  const button = (name, kind, text, more) =>
    names.includes(name) && h(`button.${kind}`, { onclick: () => pick(name), ...more }, text);
  const isAsking = names.includes("reveal");
  const hasBoth = names.includes("adults") && names.includes("children");
  const next = ["adults", "children"].map((pile) =>
    button(pile, isAsking ? "plain" : `primary.${pile}`, t(hasBoth ? `reader.${pile}` : "reader.next")),
  );
  const marks = [true, false].map((is) =>
    button(is ? "right" : "wrong", "plain", t(is ? "ask.right" : "ask.wrong"), { "aria-pressed": `${right === is}` }),
  );
  return [
    question && !isAsking && h("div.options", h("span", t("reader.how")), marks),
    isAsking && h("div.options", button("reveal", "primary", t("ask.reveal_button"))),
    h("div.options", next),
    h("p.help", t("reader.fresh", { n: Object.values(fresh).reduce((sum, count) => sum + count, 0) })),
  ];
}

export function openReader() {
  const [card, prompt] = [h("div", { "aria-live": "polite" }), h("section.prompt")];
  fill(main, h("div.reading", card, prompt));
  const toPhone = () => dialog(t("reader.on_phone"), invitation());
  const home = hostPath() && !page.only_reader && h("a.tool", { href: hostPath() }, t("menu.home"));
  fill(byId("tools"), page.lan && hostPath() && h("button.tool", { onclick: toPhone }, t("reader.on_phone")), home);
  const welcome = () =>
    h("div.welcome", picture(box.pictures.question), h("h2", t("reader.title")), h("p", t("reader.help")));
  return follow((/** @type {ReaderView} */ view) => {
    const hadFocus = prompt.contains(document.activeElement);
    render(card, view.question, () => (view.question ? questionCard(view.question) : welcome()));
    fill(prompt, buttons(view));
    if (hadFocus) prompt.querySelector(".primary")?.focus();
  });
}
