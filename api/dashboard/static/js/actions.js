// What an operator can do. Each action says first what it will do. Its request names the stack's
// id, and the operation or size that was on the page, so it can't act on a later one.

import { ask } from "./dialog.js";
import { h } from "./dom.js";
import { number, plural } from "./format.js";
import { post } from "./server.js";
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
