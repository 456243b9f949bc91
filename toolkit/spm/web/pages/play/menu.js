// @ts-check
// The menu: the rules, the story, this screen's settings, and the host's powers.
/** @import { GivePawn, Happening, SeatView } from "./types.d.ts" */
/** @import { Names } from "./story.js" */
import { h } from "../dom.js";
import { t } from "../words.js";
import { page } from "./box.js";
import { act, hostPath } from "./hosting.js";
import { invitation } from "./invitation.js";
import { lessonsOf } from "./lessons.js";
import { closeDialog, confirm, dialog } from "./notices.js";
import { chosenPace, PACES } from "./pacing.js";
import { flagQuestion, plain, styled } from "./question.js";
import { recall, remember } from "./storage.js";
import { sentence } from "./story.js";

/** @type {(name: string, onclick: () => void) => HTMLElement} */
const item = (name, onclick) => h("button.plain", { onclick }, t(name));

/** @type {(events: Happening[], names: Names) => void} */
function showStory(events, names) {
  const lines = events.toReversed().map((event) => {
    const { question } = event;
    const flag = question && h("button.link", { onclick: () => flagQuestion(question) }, `⚑ ${t("question.flag")}`);
    const asked =
      question?.answer && h("p.help", styled(question.text), " ", h("b", styled(question.answer.text)), " ", flag);
    return h("li", sentence(event, names), asked);
  });
  dialog(t("story.title"), h("ul.story", { tabIndex: 0 }, lines));
}

/** @type {(view: SeatView, names: Names) => unknown} */
function hostItems({ game, step, judged, over, pawns, seats, last_round, position }, names) {
  const takeBack = () => {
    if (!judged) return;
    const about = { name: names(judged.seat), question: plain(judged.question), n: judged.turns };
    const text = `${t(judged.right ? "menu.take_back_right" : "menu.take_back_wrong", about)} ${judged.turns ? t("menu.take_back_turns", about) : ""}`;
    confirm(t("menu.take_back"), text, () => act(game, { do: "take-back", step }));
  };
  const lastRound = () =>
    confirm(t("menu.call_last_round"), t("menu.last_round_sure"), () => act(game, { do: "last-round" }));
  const holders = seats.map((pawn, seat) => {
    /** @type {GivePawn["who"][]} */
    const others = [...(page.lan ? /** @type {const} */ (["phone"]) : []), "person", "bot"];
    const buttons = others
      .filter((who) => who === "phone" || who !== pawns[pawn].who)
      .map((who) => {
        const give = async () => {
          closeDialog();
          await act(game, { do: "seat", pawn, who });
          if (who === "phone") dialog(t("lobby.scan"), invitation());
        };
        const ask = () => confirm(t("menu.give_away"), t("menu.give_sure", { name: names(seat) }), give);
        return item(`menu.give_${who}`, pawns[pawn].who === "phone" && !pawns[pawn].free ? ask : give);
      });
    return h(
      "div.toolbar",
      { role: "group", "aria-label": names(seat) },
      h("p", t("menu.give", { name: names(seat) })),
      buttons,
    );
  });
  const isLast = last_round !== null && (position?.round ?? 0) >= last_round;
  return [
    h("h3", t("menu.host")),
    h(
      "div.toolbar",
      judged && item("menu.take_back", takeBack),
      !over && !isLast && item("menu.call_last_round", lastRound),
      h("a.plain", { href: hostPath() }, t("menu.home")),
    ),
    !over && holders,
  ];
}

/** @type {(view: SeatView, events: Happening[], names: Names) => void} */
export function showMenu(view, events, names) {
  const rules = () =>
    dialog(
      t("menu.rules"),
      h("ul.rules", { tabIndex: 0 }, ...Object.values(lessonsOf(view)).map((text) => h("li", text))),
    );
  const paces = Object.keys(PACES).map((value) =>
    h("option", { value, selected: value === chosenPace() }, t(`menu.${value}`)),
  );
  const pace = h("select", { onchange: () => remember("pace", pace.value) }, paces);
  const setTips = () => {
    remember("tips", tips.checked);
    remember("lessons", []);
  };
  const tips = h("input", { type: "checkbox", checked: recall("tips", true), onchange: setTips });
  const invite =
    page.role === "table"
      ? item("menu.invite", () => dialog(t("lobby.scan"), invitation()))
      : item("menu.teammate", () => dialog(t("menu.teammate"), invitation(t("menu.teammate_help"))));
  dialog(t("common.menu"), [
    h(
      "div.toolbar",
      item("menu.rules", rules),
      item("story.title", () => showStory(events, names)),
      page.lan && invite,
    ),
    h("label.check", t("menu.pace"), pace),
    h("label.check", tips, t("menu.tips")),
    hostPath() && hostItems(view, names),
  ]);
}
