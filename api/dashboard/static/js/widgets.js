// Small pieces that several views share.

import { h } from "./dom.js";
import { ago, capital, clock, duration, moment, now, number, plural } from "./format.js";
import { MARKS, icon, standingOf } from "./marks.js";
import { operationLink, overviewLink, resourceLink, stackLink } from "./route.js";

export function card(title, { aside, ...props }, ...body) {
  const heading = h("header", h("h2", title), aside);
  return h("section.card", { key: title, "aria-label": title, ...props }, heading, body);
}

export const empty = (title, ...advice) => h("div.empty", h("strong", title), h("p", advice));

export function crumbs(route) {
  return h(
    "nav.crumbs",
    { "aria-label": "Path" },
    h("a", { href: overviewLink(route.project) }, "Stacks"),
    route.page !== "stack" && h("a", { href: stackLink(route) }, route.stack),
  );
}

export function tile(label, value, note, extra) {
  const parts = [h("span.label", label), h("span.value", value), h("span.note", note), extra];
  return h("div.tile", { key: label }, parts);
}

export function when(time) {
  return h(
    "time",
    { datetime: new Date(time * 1000).toISOString(), title: moment(time) },
    ago(time),
  );
}

export function table(columns, rows) {
  const heads = columns.map(([name, kind]) => h("th", { scope: "col", class: kind }, name));
  const line = ([key, ...cells]) =>
    h(
      "tr",
      { key },
      cells.map((cell, at) => h("td", { class: columns[at][1] }, [cell])),
    );
  return h("table", h("thead", h("tr", heads)), h("tbody", rows.map(line)));
}

/** Pairs with no value are left out. */
export function facts(pairs) {
  const known = pairs.filter(([, value]) => value != null && value !== false && value !== "");
  return h(
    "dl.facts",
    known.map(([name, value]) => [h("dt", name), h("dd", [value])]),
  );
}

const present = (counts) => Object.keys(MARKS).filter((mark) => counts[mark]);

export function bar(counts) {
  const part = (mark) => h("i", { key: mark, class: mark, style: `flex-grow: ${counts[mark]}` });
  const words = present(counts).map((mark) => `${number(counts[mark])} ${MARKS[mark].label}`);
  const label = words.join(", ") || "empty";
  return h("span.bar", { role: "img", "aria-label": label }, present(counts).map(part));
}

export function legend(counts) {
  const entry = (mark) =>
    h("li", { key: mark }, icon(mark), h("b", number(counts[mark])), ` ${MARKS[mark].label}`);
  return h("ul.legend", present(counts).map(entry));
}

const ORIGINS = {
  signal: "Resize",
  watch: "Drift check",
  repair: "Repair",
  maintenance: "Maintenance",
};
const ROADS = {
  cli: "from the command line",
  dashboard: "from the dashboard",
  "heat-api": "through Heat's API",
  "ops-api": "through the operations API",
  "signed-url": "through a signed URL",
  "converge-every": "on its converge-every schedule",
};

export function operationName({ action, origin }) {
  return (action !== "ROLLBACK" && ORIGINS[origin]) || capital(action);
}

/** Operations from before authors were kept have none. */
export function author({ user, road }) {
  return [user && `by ${user}`, ROADS[road]].filter(Boolean).join(" ");
}

export const operationStatus = (operation) =>
  operation.cancelled ? "CANCELLED" : operation.status;

export const operationMark = (operation) => standingOf(operation)[1];

export const elapsed = (span) => duration((span.finished_at ?? now()) - span.created_at);

export const timeLeft = (seconds) => `about ${duration(Math.max(Math.round(seconds), 1))}`;

export function banner(mark, title, body, actions) {
  return h(
    "section.banner",
    { class: mark, key: title, "aria-label": title },
    icon(mark),
    h("div.text", h("h2", title), body),
    actions,
  );
}

export function rootCause(route, cause) {
  if (cause.cancelled) return banner("cancelled", `${capital(cause.action)} was cancelled`);
  const where = cause.address && [
    h("a.address", { href: resourceLink(route, cause.address) }, cause.address),
    h("span", cause.type),
    cause.file && h("code", `${cause.file}:${cause.line}`),
  ];
  const timeline = h("a.button", { href: operationLink(route, cause.operation) }, "Timeline");
  const body = [h("p.message", cause.message), where && h("p.where", where)];
  return banner("failed", "Root cause", body, route.page === "stack" && timeline);
}

/** For an operation that has completed although members of a group failed. */
export function tolerated(operation, failures) {
  if (operation?.status !== "COMPLETE" || !operation.reason || !failures?.total) return null;
  return banner("drifted", "Completed with failures", h("p.message", operation.reason));
}

export function waitInWords(wait) {
  const left = wait.until && duration(Math.max(Math.round(wait.until - now()), 1));
  switch (wait.for) {
    case "hook":
      return `Paused until its ${wait.hook} hook is cleared`;
    case "rollout":
      return "Held until the rollout is resumed";
    case "signal":
      return `Waits for a signal${left ? `, for up to ${left}` : ""}`;
    case "pause":
      return `Pauses between batches, for ${left} more`;
    case "timer":
      return `Asks again in ${left}`;
    case "worker":
      return wait.site ? `Waits for a worker that serves ${wait.site}` : "Waits for a free worker";
    case "provider":
      return `Under way for ${duration(now() - wait.since)}`;
    default: {
      const others = wait.count - wait.among.length;
      if (!wait.among.length) return `Waits for ${plural(wait.count, "other task")}`;
      return `Waits for ${wait.among.join(", ")}${others > 0 ? ` and ${number(others)} more` : ""}`;
    }
  }
}

/** Where there is no room it loses its start, since addresses differ at the end. */
export const addressLink = (route, address) =>
  h("a.tail", { href: resourceLink(route, address), title: address }, h("bdi", address));

const ROUTINE = /^state changed$|^Stack \w+ (started|completed successfully)$/;

/** With a route, each event names its resource and links to it. */
export function eventList(events, route) {
  const subject = ({ address }) =>
    address ? addressLink(route, address) : h("b", route.stack);
  function entry(event, place) {
    const [words, mark] = standingOf(event);
    return h(
      "li",
      { key: route ? place : event.seq },
      icon(mark),
      h("div.line", route && subject(event), h("span.state", words)),
      h("time", { title: moment(event.time) }, clock(event.time)),
      !ROUTINE.test(event.reason) && h("p", event.reason),
    );
  }
  return h("ol.events", events.map(entry));
}
