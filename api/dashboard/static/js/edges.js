// <graph-edges>: draws the edges between the slots that its parent has laid out.

import { h, patch } from "./dom.js";

class GraphEdges extends HTMLElement {
  #model = { edges: [] };
  #frame = 0;
  #resized = new ResizeObserver(() => this.#draw());

  set model(model) {
    this.#model = model;
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.#draw());
  }

  connectedCallback() {
    this.#resized.observe(this);
  }

  disconnectedCallback() {
    this.#resized.disconnect();
  }

  #draw() {
    if (!this.isConnected) return;
    const { edges, sideways, selected } = this.#model;
    const origin = this.getBoundingClientRect();
    const boxes = new Map();
    for (const slot of this.parentNode.querySelectorAll(":scope > .row > [data-slot]")) {
      const { x, y, width, height } = slot.getBoundingClientRect();
      const [left, top] = [x - origin.x, y - origin.y];
      const box = sideways
        ? { left: top, right: top + height, top: left, bottom: left + width }
        : { left, right: left + width, top, bottom: top + height };
      boxes.set(slot.dataset.slot, box);
    }
    const isLit = (way) => way[0] === selected || way.at(-1) === selected;
    const shape = (ways) => ways.map((way) => trace(way.map((id) => boxes.get(id)))).join("");
    const paths = [
      h("path", { d: shape(edges.filter((way) => !isLit(way))) }),
      h("path.lit", { d: shape(edges.filter(isLit)) }),
    ];
    // Edges are always traced downwards; mirroring in the diagonal turns them to the right.
    const turned = h("g", { transform: sideways && "matrix(0 1 1 0 0 0)" }, paths);
    patch(this, h("svg", { "aria-hidden": "true" }, turned));
  }
}

const middle = (box) => (box.left + box.right) / 2;

/** A wide box is met at the point nearest to the other end. */
function port(box, other) {
  const slack = Math.max((box.right - box.left) / 2 - 120, 0);
  return middle(box) + Math.max(-slack, Math.min(slack, middle(other) - middle(box)));
}

function trace(boxes) {
  let [x, y] = [port(boxes[0], boxes[1]), boxes[0].bottom];
  let path = `M${x} ${y}`;
  boxes.slice(1).forEach((box, step) => {
    const to = port(box, boxes[step]);
    const [from, until] = [Math.max(y, box.top - 44), box.top - 6];
    const bend = (from + until) / 2;
    path += `V${from}C${x} ${bend} ${to} ${bend} ${to} ${until}`;
    [x, y] = [to, box.bottom];
  });
  return `${path}v5m-3.5-4.5l3.5 4.5 3.5-4.5`;
}

customElements.define("graph-edges", GraphEdges);
