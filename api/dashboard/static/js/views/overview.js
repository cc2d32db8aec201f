import { h } from "../dom.js";
import { capital, number, plural, sum } from "../format.js";
import { icon, markOf, status } from "../marks.js";
import { operationLink, overviewLink, stackLink } from "../route.js";
import { bar, card, empty, percent, table, taskCounts, tile, when } from "../widgets.js";
import { fleetTiles } from "./workers.js";

export function overviewPage({ route, parts }) {
  const { overview, fleet } = parts;
  return [
    h("header.title", h("h1", "Stacks"), h("span.muted", `in project ${route.project}`)),
    h("div.tiles", stacksTile(route, overview), fleet && fleetTiles(fleet)),
    h("div.columns", stackList(route, overview), failureList(route, overview.failures)),
  ];
}

function stacksTile(route, { stacks, total }) {
  const having = (ending) => stacks.filter((stack) => stack.status.endsWith(ending)).length;
  const notes = [
    having("IN_PROGRESS") && `${having("IN_PROGRESS")} in progress`,
    having("FAILED") && `${having("FAILED")} failed`,
  ].filter(Boolean);
  const note = notes.join(" · ") || plural(sum(stacks.map((stack) => stack.resources)), "resource");
  const isPart = stacks.length < total;
  const label = route.search ? "Matching stacks" : "Stacks";
  return tile(label, number(total), isPart ? `${note} among the first ${stacks.length}` : note);
}

function stackList(route, { stacks, total }) {
  const search = h("input", {
    type: "search",
    placeholder: "Search by name  ( / )",
    "aria-label": "Search stacks",
    value: route.search,
    oninput: (event) => location.replace(overviewLink(route.project, event.target.value)),
  });
  const columns = [
    ["Name", "name"],
    ["Status"],
    ["Progress", "wide optional"],
    ["Resources", "figure optional"],
    ["Changed", "figure optional"],
  ];
  const row = (stack) => [
    stack.id,
    h("a", { href: stackLink({ project: route.project, stack: stack.name }) }, stack.name),
    status(stack.status),
    stack.progress && h("span.meter", bar(taskCounts(stack.progress)), percent(stack.progress)),
    number(stack.resources),
    when(stack.changed_at),
  ];
  const nothing = route.search
    ? empty("No stack matches", `No name contains “${route.search}”.`)
    : empty("No stacks yet", "Make one with ", h("code", "convergence up TEMPLATE --name NAME"));
  const rest = `The first ${stacks.length} of ${number(total)}. Search to find the others.`;
  return card(
    "All stacks",
    { aside: search },
    stacks.length ? table(columns, stacks.map(row)) : nothing,
    stacks.length < total && h("p.footnote", rest),
  );
}

function failureList({ project }, failures) {
  const entry = ({ id, name, action, reason, finished_at }) =>
    h(
      "li",
      { key: id },
      icon(markOf("FAILED")),
      h(
        "div",
        h("a", { href: operationLink({ project, stack: name }, id) }, name),
        h("span.state", `${capital(action)} failed`),
      ),
      when(finished_at),
      h("p", reason.replace(/^Resource \w+ failed: /, "")),
    );
  const none = empty("None", "No operation on these stacks has failed.");
  return card("Recent failures", {}, failures.length ? h("ol.events", failures.map(entry)) : none);
}
