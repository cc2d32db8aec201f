// Holds the state, follows the stream of the current view, and draws.

import { patch } from "./dom.js";
import { currentRoute, overviewLink, stackLink, url } from "./route.js";
import { follow, get, token } from "./server.js";
import { shell } from "./views/shell.js";

const EVENTS_KEPT = 50;
const RETRY_MS = 2000;
const dark = matchMedia("(prefers-color-scheme: dark)");

const state = {
  session: null,
  route: currentRoute(),
  /** The latest of each part that the stream has sent. */
  parts: {},
  /** Why the stream is down, if it is. */
  trouble: null,
  theme: null,
  toggleTheme,
  signIn,
  signOut,
};
let stream = new AbortController();
let lastId = null;
let drawnAt = 0;

function draw() {
  drawnAt = performance.now();
  const { route, parts } = state;
  const title = route.stack ? [route.stack, parts.summary?.status] : [route.project];
  document.title = [...title, "Convergence"].filter(Boolean).join(" · ");
  patch(document.getElementById("app"), shell(state));
}

function streamOf({ page, project, stack, search, open, resource, operation }) {
  if (!stack) return url([project, "live"], [["search", search]]);
  const levels = page === "stack" ? ["", ...open].map((address) => ["open", address]) : [];
  const query = [...levels, ["resource", resource], ["operation", operation]];
  return url([project, "stacks", stack, "live"], query);
}

/** A hidden tab lets go of its stream: a browser has only six connections to a server. */
function connect() {
  stream.abort();
  if (!state.session || document.hidden) return;
  stream = new AbortController();
  follow(streamOf(state.route), { signal: stream.signal, lastId, onMessage, onTrouble });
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
  if (error.status === 401) {
    state.session = null;
    stream.abort();
  }
  draw();
}

function navigate() {
  const [before, route] = [state.route, currentRoute()];
  if (!route.project && state.session) return location.replace(overviewLink(state.session.project));
  state.route = route;
  if (route.project !== before.project || route.stack !== before.stack) {
    [state.parts, state.trouble, lastId] = [{}, null, null];
  }
  if (route.resource !== before.resource) delete state.parts.resource;
  if (route.operation !== before.operation) delete state.parts.operation;
  connect();
  draw();
  if (route.page !== before.page || route.stack !== before.stack) {
    scrollTo(0, 0);
    document.querySelector("main").focus({ preventScroll: true });
  }
}

async function start() {
  try {
    state.session = await get("session");
    state.trouble = null;
    navigate();
  } catch (error) {
    onTrouble(error);
    if (!error.status || error.status >= 500) setTimeout(start, RETRY_MS);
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
