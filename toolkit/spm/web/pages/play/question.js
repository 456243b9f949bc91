// @ts-check
// A question as a card, and flagging it.
/** @import { ShownAnswer, ShownQuestion, Span } from "./types.d.ts" */
import { h } from "../dom.js";
import { t } from "../words.js";
import { send } from "./api.js";
import { box, picture } from "./box.js";
import { closeDialog, dialog, notify } from "./notices.js";

/** @type {Record<string, string>} */
const TAGS = { italic: "i", bold: "b", sub: "sub", sup: "sup", code: "code" };

/** @type {(spans: Span[]) => unknown[]} */
export const styled = (spans) =>
  spans.map(({ text, styles }) => styles.reduce((/** @type {unknown} */ inner, style) => h(TAGS[style], inner), text));

/** @type {(spans: Span[]) => string} */
export const plain = (spans) => spans.map(({ text }) => text).join("");

/** @type {(question: ShownQuestion, answer: ShownAnswer) => HTMLElement} */
function answerPart(question, { text, accept, note, picture: art }) {
  const [before, after] = t("question.accept", { answers: "\0" }).split("\0");
  const others = accept.map((spans, place) => [place > 0 && ", ", styled(spans)]);
  const isAmongChoices = question.choices.length > 0;
  return h(
    "div.answer",
    art && picture(art, t("question.answer_picture")),
    !isAmongChoices && h("p", h("span.label", t("question.answer")), h("strong", styled(text))),
    !isAmongChoices && accept.length > 0 && h("p", "(", before, others, after, ")"),
    note.length > 0 && h("p.note", styled(note)),
  );
}

/**
 * With `choose`, the choices that are left are buttons. A `secret` is an answer that only this screen has.
 * @param {ShownQuestion} question
 * @param {{ heading?: string, choose?: (choice: number) => void, secret?: ShownAnswer | null, foot?: unknown }} parts
 */
export function questionCard(question, { heading, choose, secret, foot } = {}) {
  const answer = question.answer ?? secret;
  const isChildrens = question.audience === "children";
  const choices = question.choices.map((spans, choice) => {
    const state = answer?.right.includes(choice) ? "right" : question.picked.includes(choice) ? "wrong" : "open";
    const signs = { right: ["✓", t("question.answer")], wrong: ["✗", t("question.tried")], open: [] }[state];
    const sign = signs.length
      ? h("b", { role: "img", "aria-label": signs[1] }, signs[0])
      : h("b", "ABCDEFGHIJ"[choice]);
    const onclick = choose && state === "open" ? () => choose(choice) : undefined;
    return h(`${onclick ? "button" : "div"}.choice.${state}`, { onclick }, sign, h("span", styled(spans)));
  });
  const kinds = [question.featured && `★ ${t("question.featured")}`, isChildrens && t("question.for_children")];
  const flag = h("button.link", { onclick: () => flagQuestion(question) }, `⚑ ${t("question.flag")}`);
  return h(
    `article.question${isChildrens ? ".childrens" : ""}`,
    h(
      "div.band",
      picture(box.pictures[isChildrens ? "children" : "question"]),
      h("h2", heading ?? box.title),
      h("span", [...kinds, plain(question.topic)].filter(Boolean).join(" · ")),
    ),
    question.picture && picture(question.picture, t("question.picture")),
    h("p.asked", styled(question.text)),
    choices.length > 0 && h("div.choices", choices),
    answer && answerPart(question, answer),
    h("div.foot", flag, foot),
  );
}

/** @param {ShownQuestion} question */
export function flagQuestion(question) {
  const reasons = ["wrong", "unclear"].map((value) =>
    h("label.check", h("input", { type: "radio", name: "complaint", value, required: true }), t(`question.${value}`)),
  );
  const remark = h("label.field", t("question.remark"), h("input", { name: "remark", maxLength: 300 }));
  const submit = h("button.primary", { type: "submit" }, t("question.send"));
  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    submit.disabled = true;
    submit.disabled = await send("api/flag", { question: question.number, ...Object.fromEntries(new FormData(form)) });
    if (!submit.disabled) return;
    closeDialog();
    notify(t("question.thanks"));
  };
  const form = h("form.stack", { onsubmit }, h("p", styled(question.text)), reasons, remark, submit);
  dialog(t("question.flag_title"), form, t("common.cancel"));
}
