// A stack's revisions: who made each, what it changed, and the way back to it.

import { rollBackButton } from "../actions.js";
import { h } from "../dom.js";
import { fetched } from "../fetched.js";
import { icon, markOf, status } from "../marks.js";
import { historyLink, operationLink } from "../route.js";
import { author, card, crumbs, empty, when } from "../widgets.js";
import { differences, patchLines } from "./changes.js";

export function historyPage(state) {
  const { route, parts } = state;
  const stack = [route.project, "stacks", parts.summary.id];
  const changes = parts.summary.operations.filter(({ origin }) => origin !== "watch");
  const version = changes.map((operation) => operation.id + operation.status).join();
  const history = fetched(state, "history", [...stack, "history"], {}, version);
  const title = h("header.title", h("h1", "History"), status(parts.summary.status));
  if (!history.value) return [crumbs(route), title, h("div.card", pending(history))];

  const { revisions } = history.value;
  const to = route.to ?? revisions[0].revision;
  const from = route.from ?? revisions.find(({ revision }) => revision < to)?.revision;
  const diff = from && fetched(state, "diff", [...stack, "diff"], { from, to });
  const entries = revisions.map((each) => entry(state, each, each.revision === to));
  return [
    crumbs(route),
    title,
    h(
      "div.columns.history",
      card("Revisions", {}, h("ol.events", entries)),
      diff
        ? card(`From revision ${from} to ${to}`, {}, diff.value ? compared(diff.value) : pending(diff))
        : card(`Revision ${to}`, {}, empty("Nothing to compare", "No earlier revision is kept.")),
    ),
  ];
}

const pending = ({ error }) =>
  error ? empty("The server refused", error.message) : h("p.loading", "Loading…");

function entry(state, shown, isChosen) {
  const { route } = state;
  const { revision, current, operation, note, changes } = shown;
  return h(
    "li",
    { key: revision, "aria-current": isChosen && "true" },
    icon(markOf(shown.status)),
    h(
      "div",
      h("a", { href: historyLink(route, { to: revision }) }, `Revision ${revision}`),
      h("a.state", { href: operationLink(route, operation) }, `${shown.action}_${shown.status}`),
      current && h("span.tag", "current"),
    ),
    when(shown.created_at),
    h("p", author(shown)),
    [note, ...changes].map((words) => words && h("p.message", words)),
    !current &&
      h(
        "div.tools",
        h("a.button.small", { href: historyLink(route, { from: revision }) }, "Compare with current"),
        rollBackButton(state, revision),
      ),
  );
}

function compared({ parameters, settings, files }) {
  if (![parameters, settings, files].some(({ length }) => length))
    return empty("No difference", "They have the same template, files, parameters and settings.");
  const section = (title, content) => h("section.part", h("h3", title), content);
  const withheld = h("p.muted", "It has changed. A reader may not see how.");
  return [
    parameters.length > 0 && section("Parameters", differences(parameters)),
    settings.length > 0 && section("Settings", differences(settings)),
    files.map(({ name, patch }) => section(name, patch ? patchLines(patch) : withheld)),
  ];
}
