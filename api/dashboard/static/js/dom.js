// Views describe elements as plain values, and `patch` makes the page match. Elements that stay
// keep their focus and scroll position. A string only ever becomes a text node.

const SVG = "http://www.w3.org/2000/svg";
const drawnFrom = new WeakMap();

/** `h("a.big", {href}, "text")`. Props that start with "on" or "." are set as properties. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const hasProps = rest[0]?.constructor === Object && !rest[0].tag;
  const props = { ...(hasProps ? rest.shift() : {}) };
  props.class = [...classes, props.class].filter(Boolean).join(" ") || null;
  return { tag, props, children: rest };
}

export function patch(parent, ...views) {
  const wanted = views.flat(Infinity).filter((view) => view || view === 0);
  const spare = Map.groupBy(parent.childNodes, (node) => identity(drawnFrom.get(node)));
  const nodes = wanted.map((view) => spare.get(identity(view))?.shift() ?? create(parent, view));
  for (const unused of [...spare.values()].flat()) unused.remove();
  nodes.forEach((node, index) => {
    update(node, wanted[index]);
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index]);
  });
}

function identity(view) {
  return view?.tag ? `${view.tag} ${view.props.key ?? view.props.class?.split(" ")[0]}` : "#text";
}

function create(parent, view) {
  if (!view.tag) return document.createTextNode("");
  const isSvg = view.tag === "svg" || parent.namespaceURI === SVG;
  return isSvg ? document.createElementNS(SVG, view.tag) : document.createElement(view.tag);
}

function update(node, view) {
  if (!view.tag) {
    if (node.data !== String(view)) node.data = view;
    return;
  }
  const before = drawnFrom.get(node)?.props ?? {};
  for (const name in { ...before, ...view.props }) {
    if (before[name] !== view.props[name]) assign(node, name, view.props[name]);
  }
  drawnFrom.set(node, view);
  const drawsItself = view.tag.includes("-");
  if (!drawsItself) patch(node, view.children);
}

function assign(node, name, value) {
  if (name === "key") return;
  if (name === "style")
    node.style.cssText = value ?? ""; // The policy forbids the attribute.
  else if (name.startsWith("on")) node[name] = value ?? null;
  else if (name.startsWith(".")) node[name.slice(1)] = value;
  else if (value == null || value === false) node.removeAttribute(name);
  else node.setAttribute(name, value === true ? "" : value);
}
