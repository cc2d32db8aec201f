// Arranges a dependency graph in rows, each below all that it needs. Pure.

/**
 * Returns rows of slots, and edges as the ids of the slots that they pass. A slot is a node, or a
 * lane that leads a long edge past the nodes of its row.
 */
export function arrange(nodes) {
  const needs = withoutImplied(nodes);
  const depth = depths(needs);
  const slots = new Map(
    nodes.map((node) => [node.name, slot(node.name, depth.get(node.name), node)]),
  );
  const edges = [];
  for (const [name, needed] of needs) {
    for (const source of needed) {
      const way = [source];
      for (let row = depth.get(source) + 1; row < depth.get(name); row++) {
        const id = `${source}/${row}`; // No resource's name has a slash.
        if (!slots.has(id)) slots.set(id, slot(id, row));
        way.push(id);
      }
      way.push(name);
      way.slice(1).forEach((id, step) => link(slots.get(way[step]), slots.get(id)));
      edges.push(way);
    }
  }
  const rows = [];
  for (const each of slots.values()) (rows[each.row] ??= []).push(each);
  return { rows: untangled(rows.filter(Boolean)), edges };
}

const slot = (id, row, node) => ({ id, row, node, above: new Set(), below: new Set() });

function link(upper, lower) {
  upper.below.add(lower);
  lower.above.add(upper);
}

/** If a needs b and c, and b needs c, then the edge from c to a says nothing. */
function withoutImplied(nodes) {
  const direct = new Map(nodes.map((node) => [node.name, node.needs]));
  const reached = new Map();
  const through = (names) => new Set(names.flatMap((name) => [...reach(name)]));
  function reach(name) {
    if (!reached.has(name)) {
      reached.set(name, new Set()); // Rows left by interrupted updates can form a loop.
      reached.set(name, new Set([...direct.get(name), ...through(direct.get(name))]));
    }
    return reached.get(name);
  }
  const kept = (needs, implied) => needs.filter((name) => !implied.has(name));
  return new Map(nodes.map(({ name, needs }) => [name, kept(needs, through(needs))]));
}

function depths(needs) {
  const depth = new Map();
  function of(name) {
    if (!depth.has(name)) {
      depth.set(name, 0);
      depth.set(name, Math.max(-1, ...needs.get(name).map(of)) + 1);
    }
    return depth.get(name);
  }
  const names = [...needs.keys()];
  names.forEach(of);
  // A node sits just above its first user, which keeps edges short.
  for (const name of names.sort((a, b) => of(b) - of(a))) {
    const users = names.filter((user) => needs.get(user).includes(name));
    if (users.length) depth.set(name, Math.max(Math.min(...users.map(of)) - 1, 0));
  }
  return depth;
}

/** Moves each slot towards the middle of its neighbours, so that few edges cross. */
function untangled(rows) {
  const place = (row) => row.forEach((each, index) => (each.x = index - (row.length - 1) / 2));
  rows.forEach(place);
  for (const side of ["above", "below", "above"]) {
    for (const row of side === "above" ? rows : rows.toReversed()) {
      for (const each of row) {
        const others = [...each[side]];
        if (others.length) each.x = others.reduce((total, { x }) => total + x, 0) / others.length;
      }
      place(row.sort((a, b) => a.x - b.x));
    }
  }
  return rows;
}
