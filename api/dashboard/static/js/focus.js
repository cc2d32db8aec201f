// Focus enters the resource's panel when it opens, and goes back when it closes.

let panel = null;
let opener = null;
let address = null;

/** Runs a redraw, which may remove the element that has the focus. */
export function withPanelFocus(resource, redraw) {
  const focused = document.activeElement;
  const wasInside = panel?.contains(focused) || focused === document.body;
  redraw();
  const now = document.querySelector("aside.resource");
  if (now === panel) return;
  if (now) {
    if (!wasInside) opener = focused;
    address = resource;
    now.focus({ preventScroll: true });
  } else {
    if (wasInside) wayBack()?.focus();
    opener = null;
  }
  panel = now;
}

/** A link in a list may be gone by now. Then it is the nearest thing that stands for the resource. */
function wayBack() {
  if (opener?.isConnected && opener.localName !== "main") return opener;
  const drawn = [...document.querySelectorAll("[data-address]")];
  const holders = drawn.filter(({ dataset }) => `${address}/`.startsWith(`${dataset.address}/`));
  return holders.at(-1) ?? document.querySelector("main");
}
