// What has failed, by cause, and what has drifted.

import { h } from "../dom.js";
import { number, plural, sum } from "../format.js";
import { icon, status } from "../marks.js";
import { resourceLink } from "../route.js";
import { card, when } from "../widgets.js";

/** `linksOf(cause)` names the first few that failed for it. */
export function causeList(causes, noun, linksOf) {
  function entry(cause) {
    const links = linksOf(cause);
    const others = cause.count - links.length;
    return h(
      "li",
      icon("failed"),
      h("div", h("b", plural(cause.count, noun)), h("span.state", cause.type)),
      h("p.message", cause.message),
      h("div.named", links, others > 0 && h("span.muted", `and ${number(others)} more`)),
    );
  }
  return h("ol.events.findings", causes.map(entry));
}

/** A lone failure that the root cause has told is not told again. */
export function failureCard(route, failures, rootCause) {
  if (!failures?.total) return null;
  const { causes, total } = failures;
  if (total === 1 && causes[0].addresses[0] === rootCause?.address) return null;
  const link = (address) => h("a", { href: resourceLink(route, address) }, address);
  const others = total - sum(causes.map(({ count }) => count));
  return card(
    "Failures by cause",
    { aside: h("span.muted", `${number(total)} in all`) },
    causeList(causes, "resource", ({ addresses }) => addresses.map(link)),
    others > 0 && h("p.footnote", `${number(others)} more failed for other causes.`),
  );
}

export function driftCard(route, drift) {
  if (!drift?.total) return null;
  const { found, total, check } = drift;
  const entry = ({ address, type, drift: what, repairs }) =>
    h(
      "li",
      { key: address },
      icon("drifted"),
      h("div", h("a", { href: resourceLink(route, address) }, address), h("span.state", type)),
      repairs > 0 && h("span.muted", `repaired ${plural(repairs, "time")}`),
      h("p.message", what),
    );
  return card(
    "Drift",
    { aside: h("span.muted", plural(total, "resource"), check && [" · ", checked(check)]) },
    h("ol.events.findings", found.map(entry)),
    total > found.length && h("p.footnote", `The first ${found.length} of ${number(total)}.`),
  );
}

const checked = (check) => ["checked ", when(check.finished_at)];

/** Said only after a check that came to its end. */
export function noDrift(drift) {
  if (drift?.total !== 0 || drift.check?.status !== "COMPLETE") return null;
  return h("span.no-drift", status("No drift", "complete"), " ", h("span.muted", checked(drift.check)));
}
