// Holds the state, follows the stream of the current view, and draws.

import { closeDialog } from "./dialog.js";
import { patch } from "./dom.js";
import { withPanelFocus } from "./focus.js";
import { currentRoute, overviewLink, stackLink } from "./route.js";
import { follow, get, token } from "./server.js";
import { shell } from "./views/shell.js";

const EVENTS_KEPT = 50;
const RETRY_MS = 2000;
const TYPING_MS = 200;
const dark = matchMedia("(prefers-color-scheme: dark)");

const state = {
  session: null,
  /** Why the user must sign in, if so. */
  signedOut: null,
  route: currentRoute(),
  /** The latest of each part that the stream has sent. */
  parts: {},
  /** Why the stream is down, if it is. */
  trouble: null,
  theme: null,
  draw,
  toggleTheme,
  signIn,
  signOut,
};
let stream = new AbortController();
let lastId = null;
let typing = null;
let drawnAt = 0;

function draw() {
  drawnAt = performance.now();
  const { route, parts } = state;
  const title = route.stack ? [route.stack, parts.summary?.status] : [route.project];
  document.title = [...title, "Convergence"].filter(Boolean).join(" · ");
  withPanelFocus(route.resource, () => patch(document.getElementById("app"), shell(state)));
}

function streamOf({ page, project, stack, search, status, open, resource, operation }) {
  if (!stack) return [[project, "live"], { search, status }];
  const onStackPage = { open: ["", ...open], resource, search, findings: true };
  return [[project, "stacks", stack, "live"], page === "stack" ? onStackPage : { operation }];
}

/** A hidden tab lets go of its stream: a browser has only six connections to a server. */
function connect() {
  stream.abort();
  clearTimeout(typing);
  if (!state.session || document.hidden) return;
  stream = new AbortController();
  follow(...streamOf(state.route), { signal: stream.signal, lastId, onMessage, onTrouble });
}

function onMessage({ events = [], ...parts }, id) {
  const isAnotherStack = parts.summary && parts.summary.id !== state.parts.summary?.id;
  if (isAnotherStack) state.parts = {};
  parts.events = [...events, ...(state.parts.events ?? [])].slice(0, EVENTS_KEPT);
  Object.assign(state.parts, parts);
  [state.trouble, lastId] = [null, id];
  draw();
}

function onTrouble(error) {
  state.trouble = error;
  draw();
}

function forget() {
  [state.parts, state.trouble, lastId] = [{}, null, null];
}

function askToSignIn(refusal) {
  [state.session, state.signedOut] = [null, refusal];
  stream.abort();
  closeDialog();
  forget();
  draw();
}

function navigate() {
  const [before, route] = [state.route, currentRoute()];
  if (!route.project && state.session) return location.replace(overviewLink(state.session.project));
  state.route = route;
  closeDialog();
  const isElsewhere = route.project !== before.project || route.stack !== before.stack;
  if (isElsewhere) forget();
  if (route.resource !== before.resource) delete state.parts.resource;
  if (route.operation !== before.operation) delete state.parts.operation;
  if (!route.search) delete state.parts.found;
  if (!isElsewhere && route.search && route.search !== before.search) {
    clearTimeout(typing);
    typing = setTimeout(connect, TYPING_MS);
  } else connect();
  draw();
  if (state.session && (isElsewhere || route.page !== before.page)) {
    scrollTo(0, 0);
    if (!route.resource) document.querySelector("main").focus({ preventScroll: true });
  }
}

async function start() {
  try {
    state.session = await get(["session"]);
    [state.trouble, state.signedOut] = [null, null];
    navigate();
  } catch (error) {
    if (error.status < 500) return askToSignIn(error);
    onTrouble(error);
    setTimeout(start, RETRY_MS);
  }
}

function signIn(value) {
  token.set(value);
  start();
}

function signOut() {
  token.forget();
  location.replace(location.pathname);
}

function applyTheme() {
  state.theme = localStorage.getItem("theme") ?? (dark.matches ? "dark" : "light");
  document.documentElement.style.colorScheme = state.theme;
  draw();
}

function toggleTheme() {
  localStorage.setItem("theme", state.theme === "dark" ? "light" : "dark");
  applyTheme();
}

function shortcut(event) {
  if (event.target.closest("input, dialog") || event.ctrlKey || event.metaKey) return;
  const search = document.querySelector("input[type=search]");
  if (event.key === "/" && search) {
    event.preventDefault();
    search.focus();
  } else if (event.key === "Escape" && state.route.resource) {
    location.assign(stackLink({ ...state.route, resource: null }));
  }
}

addEventListener("hashchange", navigate);
addEventListener("unauthorized", ({ detail }) => askToSignIn(detail));
addEventListener("keydown", shortcut);
document.addEventListener("visibilitychange", connect);
dark.addEventListener("change", applyTheme);
// Times on the page move even when nothing else does.
setInterval(() => {
  const longestStill = state.route.page === "operation" ? 500 : 6000;
  if (!document.hidden && performance.now() - drawnAt > longestStill) draw();
}, 1000);
applyTheme();
start();
