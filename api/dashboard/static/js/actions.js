// What an operator can do. Each action says first what it will do. Its request names the stack's
// id, and the operation or size that was on the page, so it can't act on a later one.

import { ask } from "./dialog.js";
import { h } from "./dom.js";
import { number, plural } from "./format.js";
import { post } from "./server.js";
import { canBeApplied, planView } from "./views/changes.js";
import { operationName } from "./widgets.js";

function sender({ route, parts }) {
  const stack = [route.project, "stacks", parts.summary.id];
  return (action, body) => post([...stack, action], body);
}

/** Readers get no buttons. */
function button({ session }, label, question, kind) {
  const onclick = () => ask(question);
  return session.role !== "reader" && h("button", { key: label, class: kind, onclick }, label);
}

const checkbox = (name, label) => h("label.choice", h("input", { type: "checkbox", name }), label);

export function cancelButton(state, operationId) {
  const { name, operations } = state.parts.summary;
  const operation = operations.find(({ id }) => id === operationId);
  if (operation?.status !== "IN_PROGRESS") return null;
  if (!["CREATE", "UPDATE", "ROLLBACK"].includes(operation.action)) return null;
  const [send, what] = [sender(state), operationName(operation).toLowerCase()];
  const back = operation.origin === "signal" ? "its earlier size" : "the last good revision";
  return button(state, "Cancel", {
    title: `Cancel the ${what} of ${name}?`,
    content: () => [
      h("p", "Resources that are being changed will finish. No others will start."),
      operation.can_roll_back && checkbox("back", `Roll back to ${back}`),
    ],
    verb: `Cancel the ${what}`,
    dangerous: true,
    act: ({ back }) =>
      send("cancel", { operation: operation.id, roll_back: Boolean(back?.checked) }),
  });
}

export function checkButton(state) {
  const [send, { name, status }] = [sender(state), state.parts.summary];
  if (/^(SUSPEND|DELETE)|IN_PROGRESS$/.test(status)) return null;
  return button(state, "Check and repair", {
    title: `Check ${name} for drift?`,
    content: () => [
      h("p", "Every resource is compared with what is really there. A check changes nothing."),
      checkbox("repair", "Then repair what has drifted or failed; this may replace resources"),
    ],
    verb: "Check",
    act: ({ repair }) => send("check", { repair: repair.checked }),
  });
}

export function scaleButton(state, address, { size, min, max }) {
  const send = sender(state);
  const input = h("input", { type: "number", name: "size", min, max, value: size, required: true });
  function effect(field) {
    const more = field?.validity.valid ? field.valueAsNumber - size : 0;
    if (more > 0) return `${plural(more, "member")} will be created.`;
    if (more < 0) return `${plural(-more, "member")} will be deleted: failed ones, then the oldest.`;
    return `Its size is ${number(size)}.`;
  }
  return button(state, "Scale", {
    title: `Scale ${address}`,
    content: (fields) => [
      h("label.field", `New size, from ${number(min)} to ${number(max)}`, input),
      h("p", { role: "status" }, effect(fields.size)),
    ],
    verb: "Scale",
    act: (fields) => send("scale", { address, size: fields.size.valueAsNumber, size_before: size }),
  });
}

export function clearHookButton(state, address, hook, operation) {
  const send = sender(state);
  return button(state, "Clear hook", {
    title: `Clear the ${hook} hook?`,
    content: () => h("p", `${address} will go on, and so will whatever waits for it.`),
    verb: "Clear the hook",
    act: () => send("clear-hook", { address, hook, operation }),
  });
}

/** An action that is planned first. The server refuses the plan once the stack has moved on. */
function planned(state, action, body, { text, ...question }) {
  const send = sender(state);
  return {
    ...question,
    preview: () => send(action, { ...body, dry_run: true }),
    content: (_, plan) => [h("p", text), planView(plan)],
    allows: canBeApplied,
    act: (_, { saved }) => send("apply", { saved }),
  };
}

export function rollBackButton(state, revision) {
  const question = {
    title: `Roll ${state.parts.summary.name} back to revision ${revision}?`,
    text: "The stack is updated to that revision's template, files and parameters.",
    verb: "Roll back",
    dangerous: true,
  };
  return button(state, "Roll back", planned(state, "rollback", { revision }, question), "small");
}

export function replaceButton(state, address) {
  const question = {
    title: `Replace ${address}?`,
    text: "A new one is made, what depends on it is updated, and the old one is deleted.",
    verb: "Replace",
    dangerous: true,
  };
  const body = { addresses: [address] };
  return button(state, "Replace", planned(state, "replace", body, question), "small");
}

export function standbyButton(state, address, isOnStandby) {
  const question = isOnStandby
    ? {
        title: `Return ${address} to service?`,
        text: "It joins its group's attributes and load balancer again.",
        verb: "Return to service",
      }
    : {
        title: `Put ${address} on standby?`,
        text:
          "It leaves its group's attributes and load balancer, and keeps running. " +
          "Scale-in, rollouts and repair leave it alone until it is returned.",
        verb: "Put on standby",
      };
  const body = { addresses: [address], return: isOnStandby };
  return button(state, question.verb, planned(state, "standby", body, question), "small");
}

/** Pause or resume, and abort. `reached` and `total` count members, where they are known. */
export function rolloutButtons(state, { address, operation, reached, total }, isPaused) {
  const [send, { name, operations }] = [sender(state), state.parts.summary];
  const members = (count, otherwise) => (total ? plural(count, "member") : otherwise);
  const [changed, rest] = [members(reached, "those"), members(total - reached, "those")];
  const asking = (verb, text, dangerous) =>
    button(state, verb, {
      title: `${verb} the rollout of ${address}?`,
      content: () => h("p", text),
      verb: `${verb} the rollout`,
      dangerous,
      act: () => send("rollout", { address, operation, action: verb.toLowerCase() }),
    });
  return [
    isPaused
      ? asking("Resume", `It goes on with ${rest} not yet reached, up to any later checkpoint.`)
      : asking(
          "Pause",
          `Changes that have begun will finish. The timeout stops, and ${rest} not yet reached ` +
            "will wait until you resume.",
        ),
    operations.find(({ id }) => id === operation)?.can_roll_back &&
      asking(
        "Abort",
        `The whole update of ${name} is cancelled and rolled back. That changes ${changed} ` +
          `already reached, and leaves ${rest} not yet reached alone.`,
        true,
      ),
  ];
}
