// Every view has a URL:
//   #/PROJECT?search=TEXT
//   #/PROJECT/workers
//   #/PROJECT/stacks/NAME?open=ADDRESS&resource=ADDRESS
//   #/PROJECT/stacks/NAME/operations/ID

export function currentRoute() {
  const [path, query] = location.hash.slice(2).split("?");
  const [project, section, stack, , operation] = path.split("/").map(decode);
  const given = new URLSearchParams(query);
  return {
    project,
    page: operation ? "operation" : stack ? "stack" : section === "workers" ? section : "overview",
    stack,
    operation,
    search: given.get("search") ?? "",
    open: given.getAll("open"),
    resource: given.get("resource"),
  };
}

function decode(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part; // A lone "%", typed by hand.
  }
}

export function url(parts, query = []) {
  const search = new URLSearchParams(query.filter(([, value]) => value != null)).toString();
  return parts.map(encodeURIComponent).join("/") + (search && `?${search}`);
}

export const overviewLink = (project, search) =>
  `#/${url([project], [["search", search || null]])}`;

export const workersLink = (project) => `#/${url([project, "workers"])}`;

export const operationLink = ({ project, stack }, id) =>
  `#/${url([project, "stacks", stack, "operations", id])}`;

export function stackLink({ project, stack, open = [], resource }) {
  const query = [...new Set(open)].map((address) => ["open", address]);
  return `#/${url([project, "stacks", stack], [...query, ["resource", resource]])}`;
}

/** Shows a resource, and opens the stacks on the way to it. */
export function resourceLink(route, address) {
  const names = address.split("/");
  const above = names.slice(1).map((_, depth) => names.slice(0, depth + 1).join("/"));
  return stackLink({ ...route, open: [...route.open, ...above], resource: address });
}

export const within = (above, name) => (above ? `${above}/${name}` : name);

export const isBelow = (address, above) => above === "" || address.startsWith(`${above}/`);
