// <member-grid>: a cell for each member of a group. Only the rows in view are drawn, a run of like
// cells at a time, so the cost does not grow with the group.

import { h, patch } from "./dom.js";
import { number } from "./format.js";
import { MARKS, icon } from "./marks.js";

const MARK_OF = Object.fromEntries(
  Object.entries(MARKS).map(([mark, { letter }]) => [letter, mark]),
);
const SHAPES = Object.fromEntries(
  Object.entries(MARKS).map(([mark, { shape }]) => [mark, new Path2D(shape)]),
);
const TALLEST = 320;
const PITCHES = [34, 28, 22, 18, 14, 11, 9, 7, 6, 5, 4, 3, 2, 1];
const SHAPES_FROM = 14;
const GAPS_FROM = 3;
const MOST_RINGS = 100;
const ZOOMED = 22;
const NAMES_PER_PAGE = 500;
const TROUBLES = { failed: "Next failure", drifted: "Next drift" };

/** `c3p2` is three complete members, then two in progress. */
function decode(cells) {
  let end = 0;
  return Array.from(cells.matchAll(/([a-z])(\d+)/g), ([, letter, length]) => ({
    mark: MARK_OF[letter],
    start: end,
    end: (end += Number(length)),
  }));
}

class MemberGrid extends HTMLElement {
  #model = {};
  #runs = [];
  #count = 0;
  #pages = new Map();
  #colours = new Map();
  #cursor = null;
  #pointed = null;
  #zoomed = false;
  #width = 0;
  #pitch = 0;
  #columns = 1;
  #resized = new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width === this.#width) return;
    this.#width = contentRect.width;
    requestAnimationFrame(() => this.#draw());
  });

  /** `{cells, names, namesDigest, picked: {name, cell}, label, theme, readNames, onPick}` */
  set model(model) {
    const before = this.#model;
    this.#model = model;
    const hasChanged = (part) => model[part] !== before[part];
    const hasMoved = model.picked?.cell !== before.picked?.cell;
    if (!hasMoved && !["cells", "namesDigest", "theme"].some(hasChanged)) return;
    if (hasMoved) [this.#cursor, this.#pointed] = [model.picked?.cell ?? null, null];
    if (hasChanged("theme")) this.#colours.clear();
    this.#runs = decode(model.cells);
    this.#count = this.#runs.at(-1)?.end ?? 0;
    if (hasChanged("namesDigest")) this.#pages.clear();
    this.#announce(this.#pointed ?? this.#cursor);
    if (hasMoved) this.#scrollToCursor();
  }

  connectedCallback() {
    this.#resized.observe(this);
  }

  disconnectedCallback() {
    this.#resized.disconnect();
  }

  #draw() {
    if (!this.#width) return;
    const fits = (pitch) =>
      Math.ceil(this.#count / Math.floor(this.#width / pitch)) * pitch <= TALLEST;
    const natural = PITCHES.find(fits) ?? PITCHES.at(-1);
    this.#pitch = this.#zoomed ? Math.max(natural, ZOOMED) : natural;
    const scrollBar = fits(this.#pitch) ? 0 : 16;
    this.#columns = Math.max(Math.floor((this.#width - scrollBar) / this.#pitch), 1);
    const height = Math.ceil(this.#count / this.#columns) * this.#pitch;
    const viewport = {
      tabindex: 0,
      role: "application",
      "aria-label": `${this.#model.label}. Arrow keys move, Enter shows a member.`,
      style: `max-height: ${TALLEST}px`,
      onscroll: () => this.#paint(),
      onkeydown: (event) => this.#press(event),
      onpointermove: (event) => this.#point(this.#cellAt(event)),
      onpointerleave: () => this.#point(null),
      onclick: (event) => this.#pick(this.#cellAt(event)),
    };
    const tool = (label, onclick) => h("button.small", { onclick }, label);
    const next = ([sought, label]) =>
      this.#runs.some(({ mark }) => mark === sought) && tool(label, () => this.#next(sought));
    patch(
      this,
      h("div.viewport", viewport, h("div", { style: `height: ${height}px` }, h("canvas"))),
      h(
        "footer",
        h("output", this.#readout()),
        Object.entries(TROUBLES).map(next),
        natural < SHAPES_FROM && tool(this.#zoomed ? "Fit" : "Zoom in", () => this.#zoom()),
      ),
    );
    this.#paint();
  }

  #readout() {
    const index = this.#pointed ?? this.#cursor;
    const run = index !== null && this.#runs.find(({ end }) => index < end);
    if (!run) return "Pick a cell to see its member.";
    const name = this.#knownName(index) ?? `Cell ${number(index + 1)}`;
    return [icon(run.mark), h("b", name), ` ${MARKS[run.mark].label}`];
  }

  #colour(name) {
    if (!this.#colours.has(name)) {
      this.style.caretColor = `var(--${name})`; // Only a real property resolves light-dark().
      this.#colours.set(name, getComputedStyle(this).caretColor);
    }
    return this.#colours.get(name);
  }

  #paint() {
    const [canvas, pitch, columns] = [this.querySelector("canvas"), this.#pitch, this.#columns];
    const width = columns * pitch;
    const height = Math.min(Math.ceil(this.#count / columns) * pitch, TALLEST);
    const scrolled = this.firstChild.scrollTop;
    for (const [side, length] of Object.entries({ width, height })) {
      const pixels = Math.round(length * devicePixelRatio);
      if (canvas[side] !== pixels) canvas[side] = pixels; // Any assignment makes a new bitmap.
      canvas.style[side] = `${length}px`;
    }
    const pen = canvas.getContext("2d");
    pen.reset();
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.translate(0, -scrolled);

    const first = Math.floor(scrolled / pitch) * columns;
    const last = Math.ceil((scrolled + height) / pitch) * columns;
    const visible = this.#runs
      .filter(({ start, end }) => end > first && start < last)
      .map((run) => ({ ...run, start: Math.max(run.start, first), end: Math.min(run.end, last) }));
    if (pitch >= SHAPES_FROM) this.#paintTiles(pen, visible);
    else this.#paintStrips(pen, visible, scrolled, height);
    for (const index of [this.#cursor, this.#pointed]) {
      if (index !== null && index < this.#count) this.#ring(pen, index, "text", 1);
    }
  }

  #corner(index) {
    return [(index % this.#columns) * this.#pitch, Math.floor(index / this.#columns) * this.#pitch];
  }

  #paintTiles(pen, runs) {
    const side = this.#pitch - (this.#pitch > 20 ? 4 : 2);
    const inset = (this.#pitch - side) / 2;
    Object.assign(pen, { lineWidth: 1.5, lineCap: "round", lineJoin: "round" });
    for (const { mark, start, end } of runs) {
      pen.fillStyle = this.#colour(mark);
      pen.strokeStyle = this.#colour(mark === "unchanged" ? "muted" : "on-mark");
      for (let index = start; index < end; index++) {
        const [x, y] = this.#corner(index);
        pen.save();
        pen.transform(side / 18, 0, 0, side / 18, x + inset, y + inset);
        pen.beginPath();
        pen.roundRect(0, 0, 18, 18, 3.5);
        pen.fill();
        pen.translate(1, 1);
        pen.stroke(SHAPES[mark]);
        pen.restore();
      }
    }
  }

  #paintStrips(pen, runs, scrolled, height) {
    const [pitch, columns] = [this.#pitch, this.#columns];
    const gap = pitch >= GAPS_FROM ? 1 : 0;
    for (const { mark, start, end } of runs) {
      pen.fillStyle = this.#colour(mark);
      for (let index = start; index < end;) {
        const length = Math.min(end - index, columns - (index % columns));
        pen.fillRect(...this.#corner(index), length * pitch, pitch - gap);
        index += length;
      }
    }
    for (let column = 1; gap && column <= columns; column++) {
      pen.clearRect(column * pitch - 1, scrolled, 1, height);
    }
    // One small cell among thousands would be missed, and can't hold a shape.
    const troubles = runs.filter(({ mark }) => mark in TROUBLES).slice(0, MOST_RINGS);
    for (const { start, mark } of troubles) this.#ring(pen, start, mark, -4);
  }

  #ring(pen, index, colour, inset) {
    const [x, y] = this.#corner(index);
    if (this.#pitch < SHAPES_FROM) inset = Math.min(inset, -2);
    pen.beginPath();
    pen.roundRect(x + inset, y + inset, this.#pitch - 2 * inset, this.#pitch - 2 * inset, 6);
    if (this.#pitch < SHAPES_FROM) {
      Object.assign(pen, { strokeStyle: this.#colour("surface"), lineWidth: 5 });
      pen.stroke();
    }
    Object.assign(pen, { strokeStyle: this.#colour(colour), lineWidth: 2 });
    pen.stroke();
  }

  #cellAt({ clientX, clientY }) {
    const { x, y } = this.firstChild.firstChild.getBoundingClientRect();
    const [column, row] = [clientX - x, clientY - y].map((at) => Math.floor(at / this.#pitch));
    const index = row * this.#columns + column;
    return column < this.#columns && index >= 0 && index < this.#count ? index : null;
  }

  #knownName(index) {
    if (index === this.#model.picked?.cell) return this.#model.picked.name;
    const page = this.#pages.get(Math.floor(index / NAMES_PER_PAGE));
    return this.#model.names?.[index] ?? page?.names?.[index % NAMES_PER_PAGE];
  }

  async #name(index) {
    const known = this.#knownName(index);
    if (known || this.#model.names) return known;
    const at = Math.floor(index / NAMES_PER_PAGE);
    if (!this.#pages.has(at))
      this.#pages.set(at, { asked: this.#model.readNames(at * NAMES_PER_PAGE) });
    const page = this.#pages.get(at);
    page.names = await page.asked.catch(() => void this.#pages.delete(at));
    return page.names?.[index % NAMES_PER_PAGE];
  }

  /** Names a cell once the pointer or the cursor rests on it. */
  #announce(index) {
    this.#draw();
    setTimeout(async () => {
      if (index === null || index !== (this.#pointed ?? this.#cursor)) return;
      await this.#name(index);
      this.#draw();
    }, 120);
  }

  #point(index) {
    if (index !== this.#pointed) this.#announce((this.#pointed = index));
  }

  #moveTo(index) {
    [this.#cursor, this.#pointed] = [Math.max(Math.min(index, this.#count - 1), 0), null];
    this.#scrollToCursor();
    this.#announce(this.#cursor);
  }

  #scrollToCursor() {
    if (this.#cursor === null || !this.firstChild) return;
    const [viewport, [, y]] = [this.firstChild, this.#corner(this.#cursor)];
    viewport.scrollTop = Math.max(Math.min(viewport.scrollTop, y), y + this.#pitch - TALLEST);
  }

  #press(event) {
    const page = this.#columns * Math.floor(TALLEST / this.#pitch);
    const step = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -this.#columns,
      ArrowDown: this.#columns,
      PageUp: -page,
      PageDown: page,
      Home: -this.#count,
      End: this.#count,
    }[event.key];
    if (step) this.#moveTo(this.#cursor === null && event.key !== "End" ? 0 : this.#cursor + step);
    else if (event.key === "Enter") this.#pick(this.#cursor ?? 0);
    else return;
    event.preventDefault();
  }

  async #pick(index) {
    if (index === null) return;
    this.#moveTo(index);
    const name = await this.#name(index);
    if (name) this.#model.onPick(name);
  }

  #next(sought) {
    const from = (this.#cursor ?? -1) + 1;
    const runs = this.#runs.filter(({ mark }) => mark === sought);
    const next = runs.find(({ end }) => end > from);
    this.#pick(next ? Math.max(next.start, from) : runs[0].start);
  }

  #zoom() {
    this.#zoomed = !this.#zoomed;
    this.#draw();
    if (this.#cursor !== null) this.#moveTo(this.#cursor);
  }
}

customElements.define("member-grid", MemberGrid);
