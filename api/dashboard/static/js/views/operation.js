import { cancelButton, clearHookButton } from "../actions.js";
import { h } from "../dom.js";
import { clock, duration, moment, now, number, plural } from "../format.js";
import { icon, status } from "../marks.js";
import { progressBar } from "../progress.js";
import { resourceLink, stackLink } from "../route.js";
import * as ui from "../widgets.js";
import { failureCard } from "./findings.js";
import { operationList, rolloutBanner } from "./stack.js";

const TASK_MARKS = { done: "complete", failed: "failed", cancelled: "cancelled" };
const WAIT_MARKS = {
  hook: "paused",
  rollout: "paused",
  signal: "paused",
  pause: "paused",
  tasks: "not_started",
  worker: "not_started",
};

export function operationPage(state) {
  const { route, parts } = state;
  const { operation, summary } = parts;
  const toStack = h("a", { href: stackLink(route) }, summary.name);
  if (operation.missing) {
    return h("div.card", ui.empty("No such operation", operation.missing, " Back to ", toStack));
  }
  const scope = operation.scope && ` of ${operation.scope}`;
  return [
    ui.crumbs(route),
    h(
      "header.title",
      h("h1", ui.operationName(operation) + scope),
      h(
        "span",
        { role: "status" },
        status(ui.operationStatus(operation), ui.operationMark(operation)),
      ),
      h("span.muted", moment(operation.created_at), " ", ui.author(operation)),
      h("span.spacer"),
      cancelButton(state, operation.id),
    ),
    operation.cause && ui.rootCause(route, operation.cause),
    operation.status === "SUPERSEDED" && operation.reason && ui.banner("paused", operation.reason),
    ui.tolerated(operation, operation.failures),
    summary.paused
      .filter((rollout) => rollout.operation === operation.id)
      .map((rollout) => rolloutBanner(state, rollout)),
    h("div.tiles", tiles(operation)),
    h(
      "div.columns",
      h(
        "div.side",
        failureCard(route, operation.failures, operation.cause),
        operation.waits.length > 0 && waitList(state, operation),
        slowest(route, operation.slowest),
        timeline(route, operation),
      ),
      operationList(route, summary.operations, Infinity),
    ),
  ];
}

function tiles(operation) {
  const { progress, validations, workers, waits } = operation;
  const estimate = waits.some((wait) => ["hook", "rollout"].includes(wait.for))
    ? "paused, so there is no estimate"
    : progress.seconds_left
      ? `${ui.timeLeft(progress.seconds_left)} left at this pace`
      : "no estimate yet";
  const ended = operation.finished_at && `ended at ${clock(operation.finished_at)}`;
  const done = Object.values(workers);
  return [
    ui.tile(
      "Tasks done",
      number(progress.done),
      `of ${progress.estimated ? "about " : ""}${number(progress.total)}`,
      progressBar(progress),
    ),
    ui.tile("Time", ui.elapsed(operation), ended || estimate),
    ui.tile(
      "Validations",
      number(validations.structural + validations.strict),
      `${number(validations.structural)} structural · ${number(validations.strict)} strict`,
    ),
    ui.tile(
      "Workers",
      number(done.length),
      done.length
        ? `the busiest did ${plural(Math.max(...done), "task")}`
        : "none has finished a task",
    ),
  ];
}

function waitList(state, { id, waits }) {
  const entry = (wait) =>
    h(
      "li",
      icon(WAIT_MARKS[wait.for] ?? "in_progress"),
      h(
        "div",
        h("a", { href: resourceLink(state.route, wait.address) }, wait.address),
        h("span.muted", ui.waitInWords(wait)),
      ),
      wait.hook && clearHookButton(state, wait.address, wait.hook, id),
    );
  return ui.card("What it waits for", {}, h("ol.events.waiting", waits.map(entry)));
}

const took = (task) => (task.ended_at ?? now()) - task.began_at;

const flag = (task) =>
  h("span.flag", task.critical && h("i", { role: "img", "aria-label": "on the critical path" }));

function slowest(route, tasks) {
  if (tasks.length < 2) return null;
  const entry = (task) =>
    h(
      "li",
      { key: task.id },
      ui.addressLink(route, task.address),
      task.kind === "cleanup" && h("span.muted", "delete"),
      flag(task),
      h("span.took", duration(took(task))),
    );
  return ui.card("Slowest resources", {}, h("ol.slowest", tasks.map(entry)));
}

/** Round times, about five to an axis. */
function ticks(span) {
  const power = 10 ** Math.floor(Math.log10(span / 5));
  const steps =
    span > 75
      ? [30, 60, 120, 300, 600, 1800, 3600, 21600, 86400]
      : [1, 2, 5, 10].map((n) => n * power);
  const step = steps.find((each) => span / each <= 5) ?? span;
  return Array.from({ length: Math.ceil((span * 0.93) / step) }, (_, index) => index * step);
}

function timeline(route, operation) {
  const { bars, created_at: start } = operation;
  if (!bars.length)
    return ui.card("Timeline", {}, ui.empty("Nothing has started", "No worker has taken it up."));
  const paused = new Set(operation.waits.filter((wait) => wait.hook).map((wait) => wait.address));
  const endOf = (task) => task.ended_at ?? now();
  const span = Math.max(...bars.map(endOf), start + 0.01) - start;
  const share = (seconds) => `${(100 * Math.max(seconds, 0)) / span}%`;

  function row(task) {
    // The stacks around a failed resource fail with it, though their own tasks are cancelled.
    const isAroundFailure = task.state === "cancelled" && task.critical && operation.cause?.address;
    const state = isAroundFailure ? "failed" : task.state;
    const mark = TASK_MARKS[state] ?? (paused.has(task.address) ? "paused" : "in_progress");
    const name = task.address ? ui.addressLink(route, task.address) : h("b", route.stack);
    const style = `left: ${share(task.began_at - start)}; width: ${share(took(task))}`;
    return h(
      "li",
      { key: task.id, class: task.critical && "critical" },
      h("span.who", icon(mark), name, task.kind === "cleanup" && h("span.muted", "delete")),
      flag(task),
      h("span.track", h("i", { class: mark, style, title: state })),
      h("span.took", duration(took(task))),
    );
  }
  const tick = (at) => h("span", { style: `left: ${share(at)}` }, at ? duration(at) : "0");
  return ui.card(
    "Timeline",
    { aside: h("span.key", h("span.flag", h("i")), "critical path") },
    h(
      "div.timeline",
      h("div.axis", { "aria-hidden": "true" }, ticks(span).map(tick)),
      h("ol", bars.map(row)),
    ),
    operation.more_bars && h("p.footnote", "The slowest tasks, and the critical path."),
  );
}
