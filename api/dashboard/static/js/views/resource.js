import { clearHookButton, replaceButton, standbyButton } from "../actions.js";
import { h } from "../dom.js";
import { duration, moment, number, plural } from "../format.js";
import { resourceStatus, standingOf } from "../marks.js";
import { operationLink, stackLink } from "../route.js";
import { empty, eventList, facts, waitInWords } from "../widgets.js";

const LONGEST_VALUE = 20_000;

export function resourcePanel(state) {
  const { route, parts } = state;
  const close = {
    href: stackLink({ ...route, resource: null }),
    "aria-label": "Close the resource",
  };
  const cross = h("svg", { viewBox: "0 0 16 16" }, h("path", { d: "M4 4l8 8m0-8l-8 8" }));
  return h(
    "aside.card.resource",
    { key: route.resource, "aria-label": "Resource", tabindex: -1 },
    h("header", h("h2", route.resource), h("a.button.icon", close, cross)),
    body(state, parts.resource),
  );
}

function body(state, resource) {
  if (!resource) return h("p.loading", "Loading…");
  if (resource.missing) return empty("Not there", "It is not made yet, or has been deleted.");
  const { task, attributes, changed, attempted, events } = resource;
  const section = (title, content) =>
    h("section", { key: title, "aria-label": title }, h("h3", title), content);
  const unlisted = h("p.muted", "They list every member, so they are not shown for a large group.");
  return [
    h("section", standing(state, resource)),
    task && section("Last task", taskFacts(state.route, task)),
    Object.keys(changed).length > 0 &&
      section("Changed by the last update", values(changed, "changed")),
    Object.keys(attempted).length > 0 &&
      section(
        resource.status.endsWith("FAILED") ? "What the failed update tried" : "Being changed to",
        values(attempted, "changed"),
      ),
    section("Properties", values(resource.properties)),
    section("Attributes", attributes ? values(attributes) : unlisted),
    section("Events", events.length ? eventList(events) : h("p.muted", "None.")),
  ];
}

function standing(state, resource) {
  const { address, position, task } = resource;
  const waits = task?.waits;
  const shown = { ...resource, drifted: Boolean(resource.drift) };
  const reasonKind = { failed: "refusal", cancelled: "muted" }[standingOf(shown)[1]];
  return [
    h(
      "p.standing",
      resourceStatus(shown),
      waits?.hook && clearHookButton(state, address, waits.hook, task.operation),
    ),
    reasonKind && h("p", { class: reasonKind }, resource.reason),
    resource.drift && h("p.warning", `Drift: ${resource.drift}`),
    waits && h("p.waits", waitInWords(waits)),
    facts([
      ["Type", resource.type],
      ["Defined at", position && h("code", `${position.file}:${position.line}`)],
      ["Physical id", resource.physical_id && h("span.id", resource.physical_id)],
      ["Created", !resource.status.startsWith("INIT") && moment(resource.created_at)],
      ["Updated", resource.updated_at && moment(resource.updated_at)],
    ]),
    maintenance(state, resource),
  ];
}

/** Not while the stack is changing, since either would supersede that change. */
function maintenance(state, { address, status, member, standby }) {
  if (status.startsWith("INIT")) return null;
  if (/^(SUSPEND|DELETE)|IN_PROGRESS$/.test(state.parts.summary.status)) return null;
  return h(
    "div.tools",
    !standby && replaceButton(state, address),
    member && standbyButton(state, address, standby),
  );
}

function taskFacts(route, task) {
  const lost = task.deaths ? ` (${plural(task.deaths, "worker")} lost)` : "";
  return facts([
    [
      "State",
      [
        `${task.state}, in `,
        h("a", { href: operationLink(route, task.operation) }, "this operation"),
      ],
    ],
    ["Attempts", number(task.attempts) + lost],
    ["Worker", task.worker && h("span.id", task.worker)],
    ["Took", task.began_at && task.ended_at && duration(task.ended_at - task.began_at)],
  ]);
}

/** Values that are not set are named together, after the others. */
function values(byName, kind) {
  const entries = Object.entries(byName);
  if (!entries.length) return h("p.muted", "None.");
  const isShown = ([, value]) => kind === "changed" || value !== null;
  const unset = entries.filter((entry) => !isShown(entry)).map(([name]) => name);
  const pair = ([name, value]) => h("div", h("dt", name), h("dd", asText(value)));
  return [
    h("dl.values", { class: kind }, entries.filter(isShown).map(pair)),
    unset.length > 0 && h("p.muted", `Not set: ${unset.join(", ")}`),
  ];
}

function asText(value) {
  const text = value && typeof value === "string" ? value : JSON.stringify(value, null, 2);
  const cut = text.length - LONGEST_VALUE;
  return cut > 0 ? `${text.slice(0, LONGEST_VALUE)}… and ${plural(cut, "more character")}` : text;
}
