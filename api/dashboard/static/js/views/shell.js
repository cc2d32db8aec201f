// The frame around every view, and the states in which there is no view to show.

import { h } from "../dom.js";
import { icon } from "../marks.js";
import { overviewLink, workersLink } from "../route.js";
import { token } from "../server.js";
import { banner, empty } from "../widgets.js";
import { historyPage } from "./history.js";
import { operationPage } from "./operation.js";
import { overviewPage } from "./overview.js";
import { stackPage } from "./stack.js";
import { workersPage } from "./workers.js";

const PAGES = {
  overview: [overviewPage, "overview"],
  workers: [workersPage, "overview"],
  stack: [stackPage, "summary"],
  operation: [operationPage, "operation"],
  history: [historyPage, "summary"],
};
const MOON = "M13.5 9.6A5.8 5.8 0 0 1 6.4 2.5a5.8 5.8 0 1 0 7.1 7.1z";
const SUN =
  "M8 5a3 3 0 1 0 0 6 3 3 0 0 0 0-6zM8 1v1.5M8 13.5V15M1 8h1.5M13.5 8H15" +
  "M3 3l1.1 1.1M11.9 11.9L13 13M3 13l1.1-1.1M11.9 4.1L13 3";

const isRefusal = (trouble) => trouble?.status < 500;

export function shell(state) {
  const { trouble } = state;
  const isDown = trouble && !isRefusal(trouble);
  return [
    topBar(state, isDown),
    isDown &&
      h(
        "p.outage",
        { role: "alert" },
        h("b", trouble.status ? trouble.message : "The connection to the server is lost."),
        " What you see may be out of date. Trying again…",
      ),
    h("main", { tabindex: -1, class: isDown && "stale" }, content(state)),
  ];
}

function content(state) {
  const { session, trouble, route, parts } = state;
  if (state.signedOut) return signIn(state);
  if (session && isRefusal(trouble)) {
    const title = { 403: "You may not see this", 404: "No such stack" }[trouble.status];
    const home = overviewLink(session.auth === "none" ? route.project : session.project);
    const advice = [trouble.message, " ", h("a", { href: home }, "See all stacks")];
    return h("div.card", empty(title ?? "The server refused", advice));
  }
  const [page, needed] = PAGES[route.page];
  if (parts[needed]) return [parts.has_workers === false && noWorkers(), page(state)];
  return h("p.loading", { role: "status" }, trouble ? "Waiting for the server…" : "Loading…");
}

function noWorkers() {
  const advice = h("p", "Nothing will move until one starts: ", h("code", "convergence worker"));
  return banner("failed", "No worker is alive", advice);
}

function topBar(state, isDown) {
  const { session, route, trouble, theme } = state;
  const project = route.project || session?.project || "";
  const tab = (label, href, here) => h("a", { href, "aria-current": here && "page" }, label);
  const other = theme === "dark" ? "light" : "dark";
  const link = isDown ? ["failed", "Disconnected"] : !trouble && session && ["complete", "Live"];
  return h(
    "header.top",
    h(
      "a.brand",
      { href: overviewLink(project), "aria-label": "Convergence" },
      h("img", { src: "icon.svg", alt: "" }),
      h("span", "Convergence"),
    ),
    session &&
      h(
        "nav",
        { "aria-label": "Sections" },
        tab("Stacks", overviewLink(project), route.page !== "workers"),
        session.role === "admin" && tab("Workers", workersLink(project), route.page === "workers"),
      ),
    h("span.spacer"),
    link && h("span.link", { role: "status" }, icon(link[0]), h("span", link[1])),
    session && identity(state, project),
    h(
      "button.icon",
      { onclick: state.toggleTheme, "aria-label": `Use the ${other} theme` },
      h("svg", { viewBox: "0 0 16 16" }, h("path", { d: theme === "dark" ? SUN : MOON })),
    ),
  );
}

function identity({ session, signOut }, project) {
  if (session.auth !== "none") {
    const who = [session.user, session.role].filter(Boolean).join(" · ");
    return [h("span.who", who), h("button.small", { onclick: signOut }, "Sign out")];
  }
  const projects = [...new Set([project, session.project, ...session.projects])].sort();
  const option = (name) =>
    h("option", { key: name, value: name, ".selected": name === project }, name);
  const onchange = (event) => location.assign(overviewLink(event.target.value));
  return (
    projects.length > 1 && h("select", { "aria-label": "Project", onchange }, projects.map(option))
  );
}

function signIn(state) {
  function onsubmit(event) {
    event.preventDefault();
    state.signIn(event.target.elements.token.value.trim());
  }
  const field = { type: "password", name: "token", required: true, pattern: "\\s*[!-~]+\\s*" };
  return h(
    "form.card.sign-in",
    { onsubmit },
    h("h1", "Sign in"),
    h(
      "p",
      "Paste a token from ",
      h("code", "convergence token"),
      " or, if this server uses Keystone, from ",
      h("code", "openstack token issue"),
      ". It is kept only in this tab.",
    ),
    h("label.field", "Token", h("input", { ...field, autocomplete: "off", autofocus: true })),
    token.get() && h("p.refusal", { role: "alert" }, state.signedOut.message),
    h("button.primary", "Sign in"),
  );
}
