// Every view has a URL:
//   #/PROJECT?search=TEXT&status=failed
//   #/PROJECT/workers
//   #/PROJECT/stacks/NAME?open=ADDRESS&resource=ADDRESS&search=TEXT
//   #/PROJECT/stacks/NAME/operations/ID
//   #/PROJECT/stacks/NAME/history?from=REVISION&to=REVISION

const MOST_OPEN = 200;

export function currentRoute() {
  const [path, query] = location.hash.slice(2).split("?");
  const [project, section, stack, view, operation] = path.split("/").map(decode);
  const given = new URLSearchParams(query);
  const ofStack = operation ? "operation" : view === "history" ? view : "stack";
  return {
    project,
    page: stack ? ofStack : section === "workers" ? section : "overview",
    stack,
    operation,
    search: given.get("search") ?? "",
    status: given.get("status") || null,
    open: latest([...new Set(given.getAll("open"))]),
    resource: given.get("resource"),
    from: Number(given.get("from")) || null,
    to: Number(given.get("to")) || null,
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

export const historyLink = ({ project, stack }, revisions) =>
  `#/${url([project, "stacks", stack, "history"], revisions)}`;

export function stackLink({ project, stack, open = [], resource }, search) {
  const query = { open: [...new Set(open)], resource, search: search || null };
  return `#/${url([project, "stacks", stack], query)}`;
}

/** `web/3` gives `web` and `web/3`. */
export function lineage(address) {
  const names = address.split("/");
  return names.map((_, depth) => names.slice(0, depth + 1).join("/"));
}

/** Shows a resource, and opens the stacks on the way to it. */
export function resourceLink(route, address) {
  const above = lineage(address).slice(0, -1);
  return stackLink({ ...route, open: [...route.open, ...above], resource: address });
}

export const within = (above, name) => (above ? `${above}/${name}` : name);

export const isBelow = (address, above) => above === "" || address.startsWith(`${above}/`);
