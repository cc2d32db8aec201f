// Every view has a URL:
//   #/PROJECT?search=TEXT&status=failed
//   #/PROJECT/workers
//   #/PROJECT/stacks/NAME?open=ADDRESS&resource=ADDRESS&search=TEXT
//   #/PROJECT/stacks/NAME/operations/ID

const MOST_OPEN = 200;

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
    status: given.get("status") || null,
    open: latest([...new Set(given.getAll("open"))]),
    resource: given.get("resource"),
  };
}

/** Past the server's limit, the stacks that were opened first are closed, from the inside out. */
function latest(open) {
  const holdsNone = (address) => !open.some((other) => other.startsWith(`${address}/`));
  while (open.length > MOST_OPEN) open.splice(open.findIndex(holdsNone), 1);
  return open;
}

function decode(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part; // A lone "%", typed by hand.
  }
}

/** A list in the query repeats its name, and null leaves it out. */
export function url(parts, query = {}) {
  const pairs = Object.entries(query).flatMap(([name, values]) =>
    [values ?? []].flat().map((value) => [name, value]),
  );
  const search = new URLSearchParams(pairs).toString();
  return parts.map(encodeURIComponent).join("/") + (search && `?${search}`);
}

export const overviewLink = (project, { search, status } = {}) =>
  `#/${url([project], { search: search || null, status })}`;

export const workersLink = (project) => `#/${url([project, "workers"])}`;

export const operationLink = ({ project, stack }, id) =>
  `#/${url([project, "stacks", stack, "operations", id])}`;

export function stackLink({ project, stack, open = [], resource }, search) {
  const query = { open: [...new Set(open)], resource, search: search || null };
  return `#/${url([project, "stacks", stack], query)}`;
}

/** Shows a resource, and opens the stacks on the way to it. */
export function resourceLink(route, address) {
  const names = address.split("/");
  const above = names.slice(1).map((_, depth) => names.slice(0, depth + 1).join("/"));
  return stackLink({ ...route, open: [...route.open, ...above], resource: address });
}

export const within = (above, name) => (above ? `${above}/${name}` : name);

export const isBelow = (address, above) => above === "" || address.startsWith(`${above}/`);
