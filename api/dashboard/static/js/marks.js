// The states that a resource is drawn in. Each has a colour, a shape and a word.

import { h } from "./dom.js";

/** In the order of a progress bar. `letter` is the state in a grid; `shape` is on 16 by 16. */
export const MARKS = {
  complete: { letter: "c", label: "complete", shape: "M4.7 8.3l2.3 2.3 4.3-4.8" },
  drifted: { letter: "x", label: "drifted", shape: "M4.2 8.8q1.9-3.4 3.8-.8t3.8-.8" },
  failed: { letter: "f", label: "failed", shape: "M5.4 5.4l5.2 5.2m0-5.2l-5.2 5.2" },
  cancelled: { letter: "k", label: "cancelled", shape: "M5.8 5.8h4.4v4.4H5.8z" },
  in_progress: { letter: "p", label: "in progress", shape: "M4.6 8h6.4M8.3 5l3 3-3 3" },
  deleting: { letter: "d", label: "deleting", shape: "M4.8 8h6.4" },
  standby: { letter: "s", label: "on standby", shape: "M8 4.2v3.4M5.5 5.9a3.4 3.4 0 1 0 5 0" },
  unchanged: { letter: "u", label: "not changed so far", shape: "M5.2 6.4h5.6m-5.6 3.2h5.6" },
  replaced: { letter: "r", label: "replaced, to be deleted", shape: "M5.2 10.8l5.6-5.6" },
  not_started: { letter: "n", label: "not started", shape: "" },
};

const SHAPES = { paused: { shape: "M6.3 5.2v5.6m3.4-5.6v5.6" }, ...MARKS };

/** For a status in Heat's words, or an operation's. */
export function markOf(status) {
  if (status.startsWith("INIT") || status === "QUEUED") return "not_started";
  if (status === "SUPERSEDED") return "replaced";
  if (status === "DELETE_IN_PROGRESS") return "deleting";
  if (status.endsWith("IN_PROGRESS")) return "in_progress";
  if (status.endsWith("FAILED")) return "failed";
  if (status === "DELETE_COMPLETE") return "replaced";
  return ["SUSPEND_COMPLETE", "ROLLBACK_COMPLETE"].includes(status) ? "drifted" : "complete";
}

/** To Heat, a resource that another's failure has cut short is FAILED too. */
export function standingOf({ status: words, cancelled, drifted, standby }) {
  if (standby) return ["STANDBY", "standby"];
  if (cancelled && words.endsWith("FAILED")) return ["CANCELLED", "cancelled"];
  if (drifted && words.endsWith("COMPLETE")) return ["DRIFTED", "drifted"];
  return [words === "INIT_COMPLETE" ? "NOT STARTED" : words, markOf(words)];
}

export const resourceStatus = (resource) => status(...standingOf(resource));

export function icon(mark) {
  return h(
    "svg.mark",
    { class: mark, viewBox: "0 0 16 16", "aria-hidden": "true" },
    h("circle", { cx: 8, cy: 8, r: 7 }),
    h("path", { d: SHAPES[mark].shape }),
  );
}

export function status(words, mark = markOf(words)) {
  return h("span.status", { class: mark }, icon(mark), words);
}
