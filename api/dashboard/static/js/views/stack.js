import { cancelButton, checkButton, clearHookButton, rolloutButtons } from "../actions.js";
import { h } from "../dom.js";
import { number, plural } from "../format.js";
import { icon, status } from "../marks.js";
import { percent, progressBar } from "../progress.js";
import { historyLink, lineage, operationLink, resourceLink, stackLink } from "../route.js";
import * as ui from "../widgets.js";
import { driftCard, failureCard, noDrift } from "./findings.js";
import { level } from "./level.js";
import { resourcePanel } from "./resource.js";
import { foundCard, searchBox } from "./search.js";

const OPERATIONS_LISTED = 5;
const EVENTS_LISTED = 12;

export function stackPage(state) {
  const { route, parts } = state;
  const { summary } = parts;
  return [
    ui.crumbs(route),
    h(
      "header.title",
      h("h1", summary.name),
      h("span", { role: "status", "aria-label": "Stack status" }, status(summary.status)),
      noDrift(parts.drift),
      summary.tags.map((tag) => h("span.tag", tag)),
      h("span.spacer"),
      searchBox(route, "Search this stack", (search) => stackLink(route, search)),
      h("a.button", { href: historyLink(route) }, "History"),
      checkButton(state),
      cancelButton(state, summary.operation?.id),
    ),
    foundCard(state),
    summary.cause && ui.rootCause(route, summary.cause),
    ui.tolerated(summary.operation, parts.failures),
    summary.paused.map((rollout) => rolloutBanner(state, rollout)),
    summary.hooks.map((paused) => hookBanner(state, paused)),
    progress(route, summary),
    h(
      "div.columns",
      h(
        "div.side",
        { key: "main" },
        failureCard(route, parts.failures, summary.cause),
        driftCard(route, parts.drift),
        ui.card(
          "Resources",
          { aside: ui.legend(summary.resources) },
          h("div.canvas", level(state, "")),
        ),
      ),
      route.resource
        ? resourcePanel(state)
        : h("div.side", operationList(route, summary.operations), activity(route, parts.events)),
    ),
  ];
}

export function rolloutBanner(state, rollout) {
  const { address, reached, total } = rollout;
  const href = stackLink({ ...state.route, open: [...state.route.open, ...lineage(address)] });
  const why = total
    ? ` waits at a checkpoint, after ${number(reached)} of ${plural(total, "member")}.`
    : " waits until it is resumed.";
  const body = h("p", h("a.address", { href }, address), why, " Its timeout is stopped.");
  const buttons = h("div.tools", rolloutButtons(state, rollout, true));
  return ui.banner("paused", "Rollout paused", body, buttons);
}

function hookBanner(state, { address, hook }) {
  const link = h("a.address", { href: resourceLink(state.route, address) }, address);
  const body = h("p", link, ` waits until its ${hook} hook is cleared.`);
  const clear = clearHookButton(state, address, hook, state.parts.summary.hooked_by[address]);
  return ui.banner("paused", "Paused on a hook", body, clear);
}

function progress(route, { operation, progress, resources, hooks, paused }) {
  const isHeld = hooks.length + paused.length > 0;
  const isRunning = operation?.status === "IN_PROGRESS";
  const name =
    operation && h("a", { href: operationLink(route, operation.id) }, ui.operationName(operation));
  const notes = isRunning
    ? [
        `${number(progress.done)} of ${progress.estimated ? "about " : ""}${plural(progress.total, "task")}`,
        `${ui.elapsed(operation)} so far`,
        progress.seconds_left && !isHeld && `${ui.timeLeft(progress.seconds_left)} left`,
      ]
    : [operation?.finished_at && `${ending(operation)} ${ui.elapsed(operation)}`];
  return h(
    "section.card.progress",
    { key: "progress", "aria-label": "Progress" },
    h(
      "p",
      name,
      h("span.muted", notes.filter(Boolean).join(" · ")),
      h("span.spacer"),
      isRunning ? h("b", percent(progress)) : operation && ui.when(operation.created_at),
    ),
    isRunning ? progressBar(progress) : ui.bar(resources),
  );
}

function ending(operation) {
  const word = ui.operationStatus(operation).toLowerCase();
  return word === "complete" ? "took" : `${word} after`;
}

export function operationList(route, operations, most = OPERATIONS_LISTED) {
  const entry = (operation) =>
    h(
      "li",
      { key: operation.id, "aria-current": operation.id === route.operation && "true" },
      icon(ui.operationMark(operation)),
      h(
        "div",
        h("a", { href: operationLink(route, operation.id) }, ui.operationName(operation)),
        h("span.state", `${ui.operationStatus(operation)} · ${ui.elapsed(operation)}`),
      ),
      ui.when(operation.created_at),
      ui.author(operation) && h("p", ui.author(operation)),
    );
  const list = h("ol.events", operations.slice(0, most).map(entry));
  return ui.card(
    "Operations",
    {},
    operations.length ? list : ui.empty("None", "Old ones are purged."),
  );
}

function activity(route, events) {
  const list = ui.eventList(events.slice(0, EVENTS_LISTED), route);
  return ui.card(
    "Latest events",
    {},
    events.length ? list : ui.empty("None", "Old ones are purged."),
  );
}
