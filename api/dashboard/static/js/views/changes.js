// What has changed between two revisions, and what a plan would change.

import { h } from "../dom.js";
import { number, plural } from "../format.js";

const MOST_KINDS = 50;
const MOST_NAMED = 3;
const LINE_KINDS = { "+": "added", "-": "removed", "@": "muted" };
const TONES = { create: "complete", update: "in_progress", replace: "drifted", delete: "failed" };

const asText = (value) => (value == null ? "not set" : JSON.stringify(value));

export function patchLines(lines) {
  const line = (text) => h("span", { class: LINE_KINDS[text[0]] }, text);
  return h("pre.patch", { tabindex: 0 }, lines.map(line));
}

/** A plan leaves out the values that are hidden, and gives long ones as a patch. */
export function differences(changed) {
  function entry({ name, replaces, patch, ...values }) {
    const both = "after" in values && [
      h("del", asText(values.before)),
      " → ",
      h("ins", asText(values.after)),
    ];
    const shown = patch ? patchLines(patch) : both || "changes";
    return h("div", h("dt", name), h("dd", shown, replaces && h("b", " (replaces it)")));
  }
  return h("dl.values", changed.map(entry));
}

export const canBeApplied = (plan) => !plan.summary.errors;

/** Members that change in the same way are told once, with the first one's values. */
export function planView({ changes, summary, warnings, refusals }) {
  const kindOf = ({ action, pattern, certain, error }) => [action, pattern, certain, error].join();
  const kinds = [...Map.groupBy(changes, kindOf).values()];
  const totals = Object.entries(summary)
    .filter(([action, count]) => count && !["uncertain", "errors"].includes(action))
    .map(([action, count]) => `${number(count)} to ${action}`);
  const others = kinds.slice(MOST_KINDS).flat().length;
  return [
    h("p", { role: "status" }, h("b", totals.join(", ") || "No resource would change.")),
    refusals.map((refusal) => h("p.refusal", refusal)),
    warnings.map((warning) => h("p.warning", warning)),
    kinds.length > 0 && h("ol.plan", { tabindex: 0 }, kinds.slice(0, MOST_KINDS).map(planned)),
    others > 0 && h("p.muted", `And ${plural(others, "more change")}.`),
  ];
}

function planned(alike) {
  const [{ action, certain, pattern, type, cause, properties, error }] = alike;
  const names =
    alike.length > MOST_NAMED
      ? `${pattern} × ${number(alike.length)}`
      : alike.map(({ address }) => address).join(", ");
  return h(
    "li",
    h("span.status", { class: TONES[action] ?? "replaced" }, certain ? action : `may ${action}`),
    h(
      "div",
      h("p", h("b", names), " ", h("span.state", type)),
      h("p.muted", cause),
      error && h("p.refusal", error),
      differences(properties),
    ),
  );
}
