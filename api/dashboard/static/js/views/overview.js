import { h } from "../dom.js";
import { capital, number, plural } from "../format.js";
import { icon, status } from "../marks.js";
import { percent, progressBar } from "../progress.js";
import { operationLink, overviewLink, stackLink } from "../route.js";
import { card, empty, table, tile, when } from "../widgets.js";
import { causeList } from "./findings.js";
import { foundCard, searchBox } from "./search.js";
import { fleetTiles } from "./workers.js";

const FILTERS = {
  all: "All",
  in_progress: "In progress",
  failed: "Failed",
  drifted: "Drifted",
  complete: "Complete",
};

export function overviewPage(state) {
  const { route, parts } = state;
  const { overview, fleet, found } = parts;
  const onlyResourcesMatch = route.search && found?.resources.length && !overview.counts.all;
  return [
    h(
      "header.title",
      h("h1", "Stacks"),
      h("span.muted", `in project ${route.project}`),
      h("span.spacer"),
      searchBox(route, "Search stacks and resources", (search) =>
        overviewLink(route.project, { ...route, search }),
      ),
    ),
    !route.search && h("div.tiles", stacksTile(overview.counts), fleet && fleetTiles(fleet)),
    h(
      "div.columns",
      h("div.side", !onlyResourcesMatch && stackList(route, overview), foundCard(state)),
      h("div.side", causeCard(route, overview.causes), failureList(route, overview.failures)),
    ),
  ];
}

function stacksTile(counts) {
  const notes = ["in_progress", "failed", "drifted"]
    .filter((name) => counts[name])
    .map((name) => `${number(counts[name])} ${FILTERS[name].toLowerCase()}`);
  const note = notes.join(" · ") || plural(counts.resources, "resource");
  return tile("Stacks", number(counts.all), note);
}

function filters(route, counts) {
  function link([name, label]) {
    const href = overviewLink(route.project, { ...route, status: name === "all" ? null : name });
    const isChosen = name === (route.status ?? "all");
    const props = { key: name, href, "aria-current": isChosen && "true" };
    return h("a", props, label, " ", h("b", number(counts[name])));
  }
  return h("nav.filters", { "aria-label": "Status" }, Object.entries(FILTERS).map(link));
}

function stackList(route, { stacks, total, counts }) {
  const columns = [
    ["Name", "name"],
    ["Status"],
    ["Progress", "wide"],
    ["Resources", "figure optional"],
    ["Changed", "figure optional"],
  ];
  const row = (stack) => [
    stack.id,
    h("a", { href: stackLink({ project: route.project, stack: stack.name }) }, stack.name),
    h(
      "span.statuses",
      status(stack.status),
      stack.drifted > 0 && status(`${number(stack.drifted)} drifted`, "drifted"),
    ),
    stack.progress && h("span.meter", progressBar(stack.progress), percent(stack.progress)),
    number(stack.resources),
    when(stack.changed_at),
  ];
  const rest = `The first ${stacks.length} of ${number(total)}. Search to find the others.`;
  return card(
    route.search ? "Matching stacks" : "All stacks",
    { aside: filters(route, counts) },
    stacks.length ? table(columns, stacks.map(row)) : nothing(route, counts),
    stacks.length < total && h("p.footnote", rest),
  );
}

function nothing(route, counts) {
  if (counts.all) return empty("None", "No stack has this status.");
  if (route.search) return empty("No stack matches", `No name contains “${route.search}”.`);
  return empty("No stacks yet", "Make one with ", h("code", "convergence up TEMPLATE --name NAME"));
}

function causeCard({ project }, causes) {
  if (!causes.length) return null;
  const link = (stack) => h("a", { href: stackLink({ project, stack }) }, stack);
  const list = causeList(causes, "stack", ({ stacks }) => stacks.map(link));
  return card("Failed stacks by cause", {}, list);
}

function failureList({ project }, failures) {
  const entry = ({ id, name, action, reason, finished_at }) =>
    h(
      "li",
      { key: id },
      icon("failed"),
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
