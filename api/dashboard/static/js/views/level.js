// One stack of the tree: a graph of its resources, or a grid of its members.
// A nested stack opens inside its node.

import { rolloutButtons, scaleButton } from "../actions.js";
import { h } from "../dom.js";
import "../edges.js";
import { number, sum } from "../format.js";
import "../grid.js";
import { arrange } from "../layers.js";
import { icon, standingOf } from "../marks.js";
import { isBelow, stackLink, within } from "../route.js";
import { get } from "../server.js";
import { bar, empty, legend } from "../widgets.js";

/** A graph with a wider row runs from left to right, since a page has more room downwards. */
const MOST_ABREAST = 4;
const arrangements = new WeakMap();

export function level(state, address) {
  const shown = state.parts[`level:${address}`];
  if (!shown) return h("p.loading", "Loading…");
  if (shown.missing) return empty("Not there", "It is not made yet, or has been deleted.");
  return shown.kind === "grid" ? grid(state, address, shown) : graph(state, address, shown);
}

function graph(state, address, shown) {
  if (!shown.nodes.length) return empty("No resources", "This stack holds nothing.");
  if (!arrangements.has(shown)) arrangements.set(shown, arrange(shown.nodes));
  const { rows, edges } = arrangements.get(shown);
  const isWide = (row) => row.filter(({ node }) => node).length > MOST_ABREAST;
  const sideways = edges.length > 0 && rows.some(isWide);
  const selected = shown.nodes.find(({ name }) => within(address, name) === state.route.resource);
  const slot = ({ id, node }) =>
    node ? box(state, within(address, id), node) : h("i.lane", { key: id, "data-slot": id });
  return h(
    "div.graph",
    { class: sideways ? "sideways" : !edges.length && "loose" },
    h("graph-edges", { ".model": { edges, sideways, selected: selected?.name } }),
    rows.map((row) => h("div.row", row.map(slot))),
  );
}

const without = (open, address) =>
  open.filter((each) => each !== address && !isBelow(each, address));

function toggle(route, address, isOpen, label) {
  const open = isOpen ? without(route.open, address) : [...route.open, address];
  const props = {
    "aria-expanded": String(isOpen),
    "aria-label": `${isOpen ? "Close" : "Open"} ${address}`,
    onclick: () => location.assign(stackLink({ ...route, open })),
  };
  const chevron = h("svg", { viewBox: "0 0 16 16" }, h("path", { d: "M4 6l4 4 4-4" }));
  return h("button.toggle", props, label, chevron);
}

function box(state, address, node) {
  const { route, parts } = state;
  const isOpen = Boolean(node.inside) && route.open.includes(address);
  const isPaused = parts.summary.hooks.some((paused) => paused.address === address);
  const [words, mark] = isPaused ? ["PAUSED", "paused"] : standingOf(node);
  const link = {
    href: stackLink({ ...route, resource: address }),
    title: `${node.name}\n${node.type}${node.needs.length ? `\nNeeds ${node.needs.join(", ")}` : ""}`,
    "aria-current": address === route.resource && "true",
    "data-address": address,
  };
  return h(
    "div.node",
    { key: node.name, class: `${mark}${isOpen ? " open" : ""}`, "data-slot": node.name },
    h(
      "div.head",
      h(
        "a",
        link,
        icon(mark),
        h("b", node.name),
        h("span.type", node.type),
        h("span.state", words),
      ),
      isOpen && toggle(route, address, true),
    ),
    node.inside &&
      !isOpen &&
      toggle(route, address, false, [bar(node.inside), number(sum(Object.values(node.inside)))]),
    isOpen && h("div.inside", level(state, address)),
  );
}

function grid(state, address, shown) {
  const { route, parts, theme } = state;
  const batches = parts.summary.progress?.batches[shown.stack];
  const members = [route.project, "stacks", route.stack, "members"];
  const isMember = (each) =>
    isBelow(each, address) && !each.slice(address.length + 1).includes("/");

  function onPick(name) {
    const member = within(address, name);
    const others = route.open.filter((each) => !isBelow(each, address));
    location.assign(stackLink({ ...route, open: [...others, member], resource: member }));
  }
  const model = {
    cells: shown.cells,
    names: shown.names,
    namesDigest: shown.names_digest,
    picked: parts.picked?.[address],
    label: `Members of ${address || route.stack}`,
    theme,
    onPick,
    readNames: async (start) => (await get(members, { address, start })).names,
  };
  return h(
    "div.group",
    h(
      "header",
      legend(shown.counts),
      h("span.spacer"),
      batches && h("span.tag", `Batch ${number(batches.batch)} of ${number(batches.of)}`),
      rollout(state, address, shown),
      shown.scaling && scaleButton(state, address, shown.scaling),
    ),
    shown.cells
      ? h("member-grid", { ".model": model })
      : empty("No members", "The group is empty."),
    route.open.filter(isMember).map((member) => openMember(state, member)),
  );
}

/** A paused rollout has its buttons in its banner. */
function rollout(state, address, { rollout: operation, counts }) {
  if (!operation || state.parts.summary.paused.some((each) => each.address === address)) return null;
  const total = sum(Object.values(counts)) - (counts.standby ?? 0);
  const reached = total - (counts.unchanged ?? 0) - (counts.not_started ?? 0);
  return rolloutButtons(state, { address, operation, reached, total }, false);
}

/** Only a member that is a nested stack has anything to open. */
function openMember(state, address) {
  const shown = state.parts[`level:${address}`];
  if (!shown || shown.missing) return null;
  const [words, mark] = standingOf(shown);
  const link = { href: stackLink({ ...state.route, resource: address }), "data-address": address };
  return h(
    "div.node.open",
    { key: address, class: mark },
    h(
      "div.head",
      h("a", link, icon(mark), h("b", address), h("span.state", words)),
      toggle(state.route, address, true),
    ),
    h("div.inside", level(state, address)),
  );
}
