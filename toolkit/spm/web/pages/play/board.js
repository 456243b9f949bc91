// @ts-check
// The printed board, with the pieces on it and the squares that can be picked.
/** @import { KitBoard, KitPawn, Position } from "./types.d.ts" */
/** @import { Cell } from "./box.js" */
/** @typedef {{ route: Cell[], label: string, mark?: string, pick?: (event: PointerEvent) => void }} Lit */
import { fill, h } from "../dom.js";
import { t } from "../words.js";
import { box, categoryAt, picture } from "./box.js";
import { figure } from "./cards.js";

/** The board is cut down to the piles, and then to the map, until a square has so many pixels. */
const ROOMY_SQUARE = 50;
const FINGER = 44;

export class Board {
  #plan = /** @type {KitBoard} */ (box.board);
  #lit = h("div");
  #trail = h("div");
  #marks = h("div", { "aria-hidden": "true" });
  #sheet = h("div.sheet", picture(this.#plan.picture), this.#marks, this.#trail);
  #window = h("div.window", this.#sheet);
  element = h("div.board", this.#window);
  /** Whether a finger may well miss its square. */
  isTight = false;

  /** @param {KitPawn[]} pawns */
  constructor(pawns) {
    this.pieces = [...pawns, box.cameraman].map((pawn) => h("div.piece", figure(pawn)));
    this.#sheet.append(...this.pieces, this.#lit);
    const [left, top, right, bottom] = this.#plan.ground;
    this.element.style.setProperty("--shape", `${(right - left) / (bottom - top)}`);
    new ResizeObserver(() => this.#fit()).observe(this.element);
  }

  /** @param {Position} position */
  place({ pawns, cameraman, turn, piles, blocked }) {
    const cells = [...pawns, cameraman];
    cells.forEach((cell, piece) => {
      const together = cells.flatMap((other, number) => (`${other}` === `${cell}` ? [number] : []));
      this.put(piece, cell, together.indexOf(piece), together.length);
      this.pieces[piece].classList.toggle("active", piece === turn);
    });
    const counts = this.#plan.piles.map(([, top, right], pile) =>
      h(`b.count${pile === blocked ? ".blocked" : ""}`, { style: this.#at(right - 9, top + 9) }, `${piles[pile]}`),
    );
    const shut = this.#plan.rows.flatMap((signs, row) =>
      signs.map((_, column) => {
        const category = categoryAt([row, column]);
        const isShut = category !== undefined && (category === blocked || !piles[category]);
        return isShut && h("i.shut", { style: this.#on([row, column]), title: t("seat.blocked") });
      }),
    );
    fill(this.#marks, counts, shut);
  }

  /**
   * Several on one square stand in a ring.
   * @param {number} piece
   * @param {Cell} cell
   */
  put(piece, cell, place = 0, count = 1) {
    const [angle, reach] = [(2 * Math.PI * place) / count + Math.PI, count > 1 ? 0.24 + count * 0.03 : 0];
    const style = this.#on([cell[0] + Math.sin(angle) * reach, cell[1] + Math.cos(angle) * reach]);
    for (const pair of Object.entries(style)) this.pieces[piece].style.setProperty(...pair);
    this.pieces[piece].classList.toggle("crowded", count > 1);
  }

  /** @param {Lit[]} squares */
  light(squares) {
    const lights = squares.map(({ route, label, mark, pick }) => {
      const [show, hide] = [() => this.trace(route), () => this.trace([])];
      const style = this.#on(route[route.length - 1]);
      const control = { "aria-label": label, onclick: pick, onmouseenter: show, onfocus: show, onblur: hide, style };
      return pick ? h(`button.lit.${mark || "plain-square"}`, control) : h("i.lit", { style });
    });
    fill(this.#lit, lights);
    this.trace([]);
  }

  /** @param {Cell[]} route */
  trace(route) {
    const steps = route.map((cell, step) => h("i.step", { style: this.#on(cell), "aria-hidden": "true" }, step + 1));
    fill(this.#trail, steps);
  }

  /** @type {(x: number, y: number) => Record<string, string>} */
  #at = (x, y) => ({ left: `${(100 * x) / this.#plan.size[0]}%`, top: `${(100 * y) / this.#plan.size[1]}%` });

  /** @param {Cell} cell */
  #on([row, column]) {
    const { origin, pitch } = this.#plan;
    return this.#at(origin[0] + (column + 0.5) * pitch, origin[1] + (row + 0.5) * pitch);
  }

  #fit() {
    const { size, ground, piles, pitch } = this.#plan;
    const { clientWidth, clientHeight } = this.element;
    const sides = (/** @type {number} */ side) => [ground, ...piles].map((area) => area[side]);
    const withPiles = [0, 1, 2, 3].map((side) =>
      side < 2 ? Math.min(...sides(side)) - 2 : Math.max(...sides(side)) + 2,
    );
    const scaleOf = (/** @type {number[]} */ [left, top, right, bottom]) =>
      Math.min(clientWidth / (right - left), clientHeight / (bottom - top));
    const whole = [0, 0, ...size];
    const roomy = ROOMY_SQUARE * (Number.parseFloat(getComputedStyle(document.body).fontSize) / 16);
    const area = [whole, withPiles].find((each) => scaleOf(each) * pitch >= roomy) ?? ground;
    const [scale, [left, top, right, bottom]] = [scaleOf(area), area];
    const pixels = (/** @type {number} */ millimetres) => `${millimetres * scale}px`;
    this.isTight = scale * pitch < FINGER;
    Object.assign(this.#window.style, { width: pixels(right - left), height: pixels(bottom - top) });
    const [width, height] = size.map(pixels);
    Object.assign(this.#sheet.style, {
      width,
      height,
      left: pixels(-left),
      top: pixels(-top),
      fontSize: pixels(pitch),
    });
  }
}
