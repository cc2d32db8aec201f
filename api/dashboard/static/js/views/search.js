// Finding resources by name or physical id, in one stack or in all of a project's.

import { h } from "../dom.js";
import { resourceStatus } from "../marks.js";
import { resourceLink } from "../route.js";
import { card, empty, table } from "../widgets.js";

/** `linkFor(text)` is the URL of this page with that search. */
export function searchBox(route, label, linkFor) {
  return h("input", {
    type: "search",
    placeholder: "Name or physical id  ( / )",
    "aria-label": label,
    ".value": route.search,
    oninput: (event) => location.replace(linkFor(event.target.value)),
  });
}

export function foundCard({ route, parts: { found } }) {
  if (!route.search.trim() || !found) return null;
  const columns = [["Resource", "name"], ["Status"], ["Physical id", "optional"]];
  function row(resource) {
    const { stack, address, type, physical_id: id } = resource;
    const href = resourceLink({ project: route.project, stack, open: [] }, address);
    const where = route.stack ? type : `${type} in ${stack}`;
    const name = [h("a", { href }, address), h("span.state.below", where)];
    return [`${stack}/${address}`, name, resourceStatus(resource), id && h("span.id", id)];
  }
  const none = empty("No resource matches", `No name or physical id has “${found.text}” in it.`);
  return card(
    "Matching resources",
    { class: "found", "aria-busy": found.text !== route.search && "true" },
    found.resources.length ? table(columns, found.resources.map(row)) : none,
    found.more && h("p.footnote", "There are more. Type more of the name, or its group: web/17."),
  );
}
