// What an operator can do. Each action asks first, and shows a refusal where it asked.

import { h, patch } from "./dom.js";
import { number } from "./format.js";
import { url } from "./route.js";
import { post } from "./server.js";

const dialog = document.getElementById("confirm");

function confirm(route, action, { title, text, fields, verb, dangerous, body }) {
  const draw = (error, busy) =>
    patch(
      dialog,
      h(
        "form",
        { onsubmit: submit },
        h("h2", { id: "confirm-title" }, title),
        h("p", text),
        fields,
        error && h("p.refusal", { role: "alert" }, error),
        h(
          "footer",
          h("button", { type: "button", onclick: () => dialog.close() }, "Go back"),
          h("button", { class: dangerous ? "danger" : "primary", disabled: busy }, verb),
        ),
      ),
    );

  async function submit(event) {
    event.preventDefault();
    const answers = body(event.target.elements);
    draw(null, true);
    try {
      await post(url([route.project, "stacks", route.stack, action]), answers);
      dialog.close();
    } catch (error) {
      draw(error.status ? error.message : "The server did not answer. It may have acted.");
    }
  }

  patch(dialog);
  draw();
  dialog.showModal();
}

const checkbox = (name, label) => h("label.choice", h("input", { type: "checkbox", name }), label);

/** Readers get no buttons. */
function button({ session }, label, onclick, kind) {
  return session.role !== "reader" && h("button", { key: label, class: kind, onclick }, label);
}

export function cancelButton(state) {
  const { route } = state;
  const [, action] =
    /^(CREATE|UPDATE|ROLLBACK)_IN_PROGRESS$/.exec(state.parts.summary.status) ?? [];
  const ask = () =>
    confirm(route, "cancel", {
      title: `Cancel the ${action.toLowerCase()} of ${route.stack}?`,
      text: "Resources that are being changed will finish. No others will start.",
      fields: action === "UPDATE" && checkbox("back", "Roll back to the last good revision"),
      verb: `Cancel the ${action.toLowerCase()}`,
      dangerous: true,
      body: ({ back }) => ({ roll_back: Boolean(back?.checked) }),
    });
  return action && button(state, "Cancel", ask);
}

export function checkButton(state) {
  const { route } = state;
  const ask = () =>
    confirm(route, "check", {
      title: `Check ${route.stack} for drift?`,
      text: "Every resource is compared with what is really there. A check alone changes nothing.",
      fields: checkbox("repair", "Repair what has drifted or failed; this may replace resources"),
      verb: "Check",
      body: ({ repair }) => ({ repair: repair.checked }),
    });
  const possible = !/^(SUSPEND|DELETE)|IN_PROGRESS$/.test(state.parts.summary.status);
  return possible && button(state, "Check and repair", ask);
}

export function scaleButton(state, address, { size, min, max }) {
  const input = h("input", { type: "number", name: "size", min, max, value: size, required: true });
  const ask = () =>
    confirm(state.route, "scale", {
      title: `Scale ${address}`,
      text: `Its size is ${number(size)}. If it shrinks, its oldest members are deleted.`,
      fields: h("label.field", `New size, from ${number(min)} to ${number(max)}`, input),
      verb: "Scale",
      body: (fields) => ({ address, size: fields.size.valueAsNumber }),
    });
  return button(state, "Scale", ask);
}

export function clearHookButton(state, address, hook) {
  const ask = () =>
    confirm(state.route, "clear-hook", {
      title: `Clear the ${hook} hook?`,
      text: `${address} will go on, and so will whatever waits for it.`,
      verb: "Clear the hook",
      body: () => ({ address, hook }),
    });
  return button(state, "Clear hook", ask);
}
