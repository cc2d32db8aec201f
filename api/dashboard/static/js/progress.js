// How far an operation is. What is shown only grows.

import { h } from "./dom.js";
import { sum } from "./format.js";

/** By operation. Behind a balancer, the next server to answer may have a lower estimate. */
const furthest = new Map();

function fractionOf({ operation, fraction }) {
  furthest.set(operation, Math.max(furthest.get(operation) ?? 0, fraction));
  return furthest.get(operation);
}

const whole = (progress) => Math.floor(100 * fractionOf(progress));

export const percent = (progress) => `${whole(progress)}%`;

export function progressBar(progress) {
  const of = (...states) => sum(states.map((state) => progress.states[state] ?? 0));
  const done = fractionOf(progress);
  const rest = {
    failed: of("failed"),
    in_progress: of("running", "parked"),
    not_started: of("waiting", "ready", "cancelled"),
  };
  const left = sum(Object.values(rest));
  const shares = Object.entries(rest).map(([mark, count]) => [mark, ((1 - done) * count) / left]);
  const part = ([mark, share]) =>
    share > 0 && h("i", { key: mark, class: mark, style: `flex-grow: ${1000 * share}` });
  return h(
    "span.bar",
    { role: "progressbar", "aria-label": "Tasks done", "aria-valuenow": whole(progress) },
    [["complete", done], ...shares].map(part),
  );
}
