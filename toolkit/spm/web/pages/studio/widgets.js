// The controls of a form. Each is made from a field's schema, and is {element, set(value)}.
// `field` has {id, key, schema, title, placeholder, isSetting, emit(value), commit(), inherited(), file()}.
import { fill, h, newId, render } from "../dom.js";
import { t, word } from "../words.js";
import { optionsFor, SUGGESTIONS } from "./decks.js";
import { pictureWidget } from "./picture_field.js";
import { store } from "./store.js";
import { isRecord, isYes, listOf, textOf, tidy } from "./values.js";

export const typesOf = (schema) => listOf(schema.type);

export function valueName(key, value) {
  if (key === "effect") return word("effect", value) ?? value;
  if (/^(card_size|paper)$/.test(key) && /^[\d.]+x[\d.]+$/.test(value)) return `${value.replace("x", " × ")} mm`;
  const isOwnText = key in SUGGESTIONS || key === "category";
  return isOwnText ? value : (word("values", `${key}_${value}`) ?? word("values", value) ?? value);
}

export function widgetFor(field) {
  const { key, schema } = field;
  const [type] = typesOf(schema);
  if (schema.properties?.focus) return pictureWidget(field);
  if (schema.enum?.includes(true)) return "default" in schema ? checkbox(field) : choice(field, () => ["yes", "no"]);
  if (schema.enum) return choice(field, () => schema.enum.filter((value) => value !== false).map(String));
  if (optionsFor(key)) return schema.properties ? perDeck(field) : choice(field, () => optionsFor(key), Boolean(schema.pattern));
  if (schema.examples?.[0]?.[0] === "#") return colour(field);
  if (schema.properties) return record(field);
  if (type === "array") return schema.items.enum ? several(field) : schema.pattern ? separated(field) : list(field);
  if (schema.items) return lines(field);
  if (!schema.maxLength || SUGGESTIONS[key]) return line(field);
  return text(field);
}

function text(field) {
  const element = h("textarea", { id: field.id, rows: 1, placeholder: field.placeholder, oninput: () => field.emit(element.value) });
  return { element, set: (value) => (element.value = textOf(value, "\n")) };
}

/** A text of several lines stays a text, and a list a list. Otherwise several lines become a list. */
function lines(field) {
  let isText = false;
  const emit = (value) => field.emit(isText || !value.trim().includes("\n") ? value : value.split("\n"));
  const { element, set } = text({ ...field, emit });
  element.classList.add("lines");
  return { element, set: (value) => ((isText = typeof value === "string" && value.trim().includes("\n")), set(value)) };
}

function line(field) {
  const { schema, key } = field;
  const options = h("datalist", { id: newId() });
  // Not of the type "number": where that holds a word, the browser says that it is empty.
  const isNumber = !typesOf(schema).includes("string");
  const input = h("input", {
    id: field.id,
    autocomplete: "off",
    placeholder: field.placeholder || String(valueName(key, schema.default ?? "")),
    oninput: () => field.emit(input.value),
    onfocus: () => fill(options, (SUGGESTIONS[key]?.() ?? schema.examples ?? []).slice(0, 500).map((value) => h("option", { value }))),
    ...(isNumber ? { inputMode: schema.type === "integer" ? "numeric" : "decimal" } : { list: options.id }),
  });
  return { element: h("span.line", input, options), set: (value) => (input.value = textOf(value)) };
}

/** For a field that is either one word or a list, such as "mix" or six topics. */
function separated(field) {
  const emit = (value) => field.emit(new RegExp(field.schema.pattern).test(value.trim()) ? value : value.split(","));
  return line({ ...field, key: "", emit });
}

function checkbox(field) {
  // Taking a setting away could bring back an inherited "yes".
  const onchange = () => (field.emit(element.checked ? "yes" : field.isSetting ? "no" : ""), field.commit());
  const element = h("input", { id: field.id, type: "checkbox", onchange });
  return { element, set: (value) => (element.checked = isYes(value || field.inherited())), isInline: true };
}

/** With `isOpen`, the editor may also type a value that is not on the list. */
function choice(field, values, isOpen = false) {
  const { key, schema } = field;
  const OTHER = "\0";
  let current = "";
  const other = h("input", { hidden: true, "aria-label": `${field.title}: ${t("form.other")}`, placeholder: schema.examples?.at(-1) ?? "", onchange: () => pick(other.value) });
  const pick = (value) => (field.emit((current = value)), field.commit());
  const onchange = () => {
    other.hidden = select.value !== OTHER;
    if (other.hidden) pick(select.value);
    else other.focus();
  };
  const select = h("select", { id: field.id, onchange, onfocus: () => other.hidden && set(current) });
  function set(value) {
    const usual = String(field.inherited() || (schema.default ?? ""));
    current = schema.enum?.includes(true) && value ? (isYes(value) ? "yes" : "no") : textOf(value);
    const all = [...new Set([...(usual ? [] : [""]), usual, ...values(), current || usual])];
    render(select, all, () => [
      all.map((each) => h("option", { value: each }, each ? valueName(key, each) : (word("values", `${key}_`) ?? "—"))),
      isOpen && h("option", { value: OTHER }, t("form.other")),
    ]);
    [select.value, other.hidden] = [current || usual, true];
  }
  return { element: h("span.line", select, other), set };
}

/** One value for all, or a value for each of the schema's keys. */
function perDeck(field) {
  let current = "";
  const pickers = Object.entries(field.schema.properties).map(([key, schema]) => {
    const [id, title] = [key === "default" ? field.id : newId(), word("views", key) ?? schema.title];
    const emit = (value) => field.emit((current = key === "default" ? value : { ...current, [key]: value }));
    const widget = choice({ ...field, id, title, schema, inherited: () => field.schema.default, emit }, () => optionsFor(field.key), true);
    return { key, widget, element: key === "default" ? widget.element : h("label.part", title, widget.element) };
  });
  const [usual, decks] = [pickers.find(({ key }) => key === "default"), pickers.filter(({ key }) => key !== "default")];
  const sizeOf = (key) => (isRecord(current) ? (current[key] ?? current.default ?? field.inherited()?.[key]) : current) || field.schema.default;
  const onchange = () => {
    set(each.checked ? Object.fromEntries(decks.map(({ key }) => [key, sizeOf(key)])) : sizeOf(decks[0].key));
    field.emit(current);
    field.commit();
  };
  const each = h("input", { type: "checkbox", onchange });
  const parts = h("div.stack", decks.map(({ element }) => element));
  function set(own) {
    current = own || field.inherited();
    [each.checked, usual.element.hidden, parts.hidden] = [isRecord(current), isRecord(current), !isRecord(current)];
    for (const { key, widget } of pickers) widget.set(sizeOf(key));
  }
  return { element: h("div.stack", usual.element, parts, h("label.check.small", each, t("form.for_each_deck"))), set };
}

function several(field) {
  const onchange = () => (field.emit(boxes.filter((box) => box.checked).map((box) => box.value)), field.commit());
  const boxes = field.schema.items.enum.map((value) => h("input", { type: "checkbox", value, onchange }));
  const labels = boxes.map((box) => h("label.check", box, word("views", box.value) ?? word("fields", box.value) ?? valueName(field.key, box.value)));
  const element = h("div.several", { role: "group", "aria-label": field.title }, labels);
  return { element, set: (value) => boxes.forEach((box) => (box.checked = listOf(value).includes(box.value))) };
}

function colour(field) {
  const pick = (value) => (set(value), field.emit(value), field.commit());
  const swatch = (value, name) => h("button.swatch", { style: { background: value }, "aria-label": name, title: name, onclick: () => pick(value) });
  const swatches = [...store.catalogue.colours.slice(0, 8).map((value) => swatch(value, value)), swatch("", t("form.usual_colour"))];
  const input = h("input", { id: field.id, type: "color", onchange: () => pick(input.value) });
  function set(value) {
    const pen = h("canvas").getContext("2d");
    pen.fillStyle = "#ffffff";
    pen.fillStyle = textOf(value).replace(/^(?=[0-9a-f]{6}$)/i, "#").replaceAll(" ", "");
    input.value = pen.fillStyle;
    swatches.forEach((button) => button.setAttribute("aria-pressed", button.title === (value || t("form.usual_colour"))));
  }
  return { element: h("div.swatches", input, swatches), set };
}

/** A few short texts side by side, such as a name and an amount. The first alone is written as a plain text. */
function record(field) {
  const keys = Object.keys(field.schema.properties);
  let current = {};
  const parts = keys.map((key, index) => {
    const title = word("fields", key) ?? field.schema.properties[key].title;
    const emit = (value) => {
      current = { ...current, [key]: value };
      field.emit(keys.slice(1).some((other) => tidy(current[other])) ? current : (current[keys[0]] ?? ""));
    };
    const part = line({ id: index ? newId() : field.id, key: index ? key : field.key, schema: field.schema.properties[key], placeholder: index ? title : field.placeholder, emit });
    if (index) part.element.firstChild.setAttribute("aria-label", `${field.title}: ${title}`);
    return part;
  });
  function set(value) {
    current = isRecord(value) ? value : { [keys[0]]: textOf(value) };
    parts.forEach((part, index) => part.set(current[keys[index]] ?? ""));
  }
  return { element: h("div.record", parts.map((part) => part.element)), set };
}

/** A control for each item, and an empty one for the next. An item is removed by emptying it. */
function list(field) {
  const element = h("div.stack.list");
  const most = field.schema.maxItems ?? Infinity;
  let items = [];
  function addRow() {
    const index = element.children.length;
    const emit = (value) => {
      items[index] = value;
      if (index === element.children.length - 1 && index + 1 < most) addRow();
      field.emit([...items]);
    };
    const title = `${field.title} ${index + 1}`;
    const row = widgetFor({ ...field, id: index ? newId() : field.id, title, schema: field.schema.items, placeholder: t("form.add_one"), emit });
    row.set((items[index] ??= ""));
    element.append(row.element);
    if (index) (row.element.querySelector("input") ?? row.element).setAttribute("aria-label", title);
  }
  function set(value) {
    const controls = () => [...element.querySelectorAll("input, textarea")];
    const focused = controls().indexOf(document.activeElement);
    items = [...listOf(value)];
    fill(element);
    for (let rows = Math.max(items.length, Math.min(items.length + 1, most)); rows; rows -= 1) addRow();
    if (focused >= 0) (controls()[focused] ?? controls().at(-1)).focus();
  }
  return { element, set };
}
