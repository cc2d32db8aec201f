import { h } from "../dom.js";
import { duration, number, plural, sum } from "../format.js";
import { status } from "../marks.js";
import { bar, card, empty, table, tile, when } from "../widgets.js";

export function workersPage({ parts: { fleet } }) {
  if (!fleet) return h("div.card", empty("You may not see this", "It takes the role admin."));
  const columns = [
    ["Worker", "name"],
    ["State"],
    ["Load", "wide optional"],
    ["Tasks done", "figure"],
    ["Started", "figure optional"],
  ];
  const none = empty(
    "No workers",
    "Nothing runs until you start ",
    h("code", "convergence worker"),
  );
  return [
    h("header.title", h("h1", "Workers"), h("span.muted", "shared by all projects")),
    h("div.tiles", fleetTiles(fleet)),
    card("All workers", {}, fleet.workers.length ? table(columns, fleet.workers.map(row)) : none),
  ];
}

function row({ id, alive, load, concurrency, done, started_at, expires_at }) {
  const room = bar({ in_progress: load, not_started: Math.max(concurrency - load, 0) });
  return [
    id,
    h("span.id", id),
    alive ? status("ALIVE", "complete") : status("GONE", "replaced"),
    alive
      ? h("span.meter", room, `${number(load)} of ${number(concurrency)}`)
      : h("span.muted", "last seen ", when(expires_at)),
    number(done),
    when(started_at),
  ];
}

export function fleetTiles({ workers, queue, throughput }) {
  const live = workers.filter((worker) => worker.alive);
  const lanes = Object.values(queue);
  const depth = sum(lanes.map((lane) => lane.depth));
  const oldest = Math.max(...lanes.map((lane) => lane.age));
  const held = `holding ${plural(sum(live.map((worker) => worker.load)), "task")}`;
  return [
    tile("Throughput", number(throughput.at(-1)?.[1] ?? 0), "tasks a second", trend(throughput)),
    tile(
      "Queue depth",
      number(depth),
      depth ? `oldest waits ${duration(oldest)}` : "nothing waits",
    ),
    tile("Live workers", number(live.length), live.length ? held : "nothing can run"),
  ];
}

function trend(history) {
  if (history.length < 2) return null;
  const [start, end] = [history[0][0], history.at(-1)[0]];
  const peak = Math.max(...history.map(([, rate]) => rate), 1);
  const point = ([time, rate]) =>
    `${(100 * (time - start)) / (end - start)} ${31 - (29 * rate) / peak}`;
  const line = `M${history.map(point).join("L")}`;
  const label = `Peak of ${number(peak)} in the last ${duration(end - start)}`;
  return h(
    "svg.trend",
    { viewBox: "0 0 100 32", preserveAspectRatio: "none", role: "img", "aria-label": label },
    h("path.area", { d: `${line}V32H0z` }),
    h("path", { d: line }),
  );
}
