// Asks before an action, and shows a refusal where it asked.

import { h, patch } from "./dom.js";

const dialog = document.getElementById("confirm");
/** What the dialog was last opened for. A late reply to an earlier question must not touch it. */
let current = null;

export const closeDialog = () => dialog.close();

/**
 * `content(fields, preview)` is drawn again as the user types. `preview()`, if given, asks the
 * server what the action would do, and `act(fields, preview)` is held back until it has answered
 * and `allows(preview)`.
 */
export async function ask(question) {
  const { title, content, verb, dangerous, preview, allows, act } = question;
  const shown = { preview: null, error: null, busy: false };

  function draw(changes) {
    if (current !== question) return;
    Object.assign(shown, changes);
    const isReady = !preview || shown.preview;
    const disabled = shown.busy || !isReady || allows?.(shown.preview) === false;
    patch(
      dialog,
      h(
        "form",
        { onsubmit: submit, oninput: () => draw() },
        h("h2", { id: "confirm-title" }, title),
        isReady
          ? content(dialog.firstChild?.elements ?? {}, shown.preview)
          : !shown.error && h("p.muted", { role: "status" }, "Working out what would change…"),
        shown.error && h("p.refusal", { role: "alert" }, shown.error),
        h(
          "footer",
          h("button", { key: "back", type: "button", onclick: closeDialog }, "Go back"),
          h("button", { key: "act", class: dangerous ? "danger" : "primary", disabled }, verb),
        ),
      ),
    );
  }

  async function submit(event) {
    event.preventDefault();
    draw({ error: null, busy: true });
    try {
      await act(event.target.elements, shown.preview);
      if (current === question) closeDialog();
    } catch (error) {
      const unanswered = "The server did not answer. It may have acted.";
      draw({ error: error.status ? error.message : unanswered, busy: false });
      dialog.querySelector("footer button").focus();
    }
  }

  current = question;
  patch(dialog);
  draw();
  dialog.classList.toggle("wide", Boolean(preview));
  dialog.showModal();
  dialog.querySelector("input[type=number]")?.select();
  try {
    if (preview) draw({ preview: await preview() });
  } catch (error) {
    draw({ error: error.status ? error.message : "The server did not answer." });
  }
}
