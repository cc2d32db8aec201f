// Small pieces that several views share.

import { h } from "./dom.js";
import { ago, capital, clock, duration, moment, now, number, plural, sum } from "./format.js";
import { MARKS, icon, markOf } from "./marks.js";
import { operationLink, resourceLink } from "./route.js";

export function card(title, { aside, ...props }, ...body) {
  const heading = h("header", h("h2", title), aside);
  return h("section.card", { key: title, "aria-label": title, ...props }, heading, body);
}

export const empty = (title, ...advice) => h("div.empty", h("strong", title), h("p", advice));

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

/** An operation's tasks, in the states that resources are drawn in. */
export function taskCounts({ states }) {
  const of = (...names) => sum(names.map((name) => states[name] ?? 0));
  return {
    complete: of("done"),
    failed: of("failed"),
    in_progress: of("running", "parked"),
    not_started: of("waiting", "ready", "cancelled"),
  };
}

export const percent = ({ done, total }) => `${total ? Math.floor((100 * done) / total) : 0}%`;

export function operationName({ action, origin }) {
  return { signal: "Resize", watch: "Drift check", repair: "Repair" }[origin] ?? capital(action);
}

export const operationStatus = (operation) =>
  operation.cancelled ? "CANCELLED" : operation.status;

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
  if (cause.cancelled) return banner("paused", `${capital(cause.action)} was cancelled`);
  const where = cause.address && [
    h("a.address", { href: resourceLink(route, cause.address) }, cause.address),
    h("span", cause.type),
    cause.file && h("code", `${cause.file}:${cause.line}`),
  ];
  const timeline = h("a.button", { href: operationLink(route, cause.operation) }, "Timeline");
  const body = [h("p.message", cause.message), where && h("p.where", where)];
  return banner("failed", "Root cause", body, route.page === "stack" && timeline);
}

export function waitInWords(wait) {
  const left = wait.until && duration(Math.max(Math.round(wait.until - now()), 1));
  switch (wait.for) {
    case "hook":
      return `Paused until its ${wait.hook} hook is cleared`;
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

const ROUTINE = /^state changed$|^Stack \w+ (started|completed successfully)$/;

/** With a route, each event names its resource and links to it. */
export function eventList(events, route) {
  const subject = ({ address }) =>
    address
      ? h("a", { href: resourceLink(route, address), title: address }, address)
      : h("b", route.stack);
  const entry = (event, place) =>
    h(
      "li",
      { key: route ? place : event.seq },
      icon(markOf(event.status)),
      h("div.line", route && subject(event), h("span.state", event.status)),
      h("time", { title: moment(event.time) }, clock(event.time)),
      !ROUTINE.test(event.reason) && h("p", event.reason),
    );
  return h("ol.events", events.map(entry));
}
