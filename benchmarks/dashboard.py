"""What the dashboard costs: first paint, each update, and the slow-down of a create it watches.

python -m benchmarks.dashboard [--members N] [--workers N] [--rounds N]
"""

import argparse
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from statistics import mean, median

from playwright.sync_api import Browser, CDPSession, Page

from benchmarks.driver import Trial
from benchmarks.workloads import Group
from tests.dashboard.browser import chromium
from tests.support.fleet import Fleet

VIEWERS = 10
PATIENCE_MS = 600_000

_GRID_PAINTED = """() => document.querySelector("canvas")?.style.width && new Promise((painted) =>
  requestAnimationFrame(() => setTimeout(() => painted(performance.now()))))"""
# The page parses each message of its stream once.
_COUNT_UPDATES = """() => {
  const parse = JSON.parse;
  window.updates = [];
  JSON.parse = (text) => (updates.push(text.length), parse(text));
}"""


@dataclass
class Figures:
    """Seconds, unless named otherwise."""

    alone: list[float] = field(default_factory=list)
    watched: list[float] = field(default_factory=list)
    updates: list[int] = field(default_factory=list)
    """For each viewer of each watched create."""
    update_bytes: list[int] = field(default_factory=list)
    update_cost: list[float] = field(default_factory=list)
    cold_paint: float = 0
    warm_paint: float = 0


def _route(trial: Trial) -> str:
    return f"#/{trial.client.project}/stacks/{trial.name}?open=group"


def _busy_seconds(session: CDPSession) -> float:
    metrics = session.send("Performance.getMetrics")["metrics"]
    return float(next(each["value"] for each in metrics if each["name"] == "TaskDuration"))


@contextmanager
def _viewer(browser: Browser, earlier: Trial) -> Iterator[tuple[Page, CDPSession]]:
    """An open dashboard, with a context and so with connections of its own, as a person has."""
    with browser.new_context(viewport={"width": 1360, "height": 900}) as context:
        page = context.new_page()
        page.goto(f"{earlier.client.url}/ui/{_route(earlier)}")
        page.locator("canvas").wait_for()
        page.evaluate(_COUNT_UPDATES)
        session = context.new_cdp_session(page)
        session.send("Performance.enable", {"timeDomain": "threadTicks"})
        yield page, session


def _create(trial: Trial, pages: Sequence[Page] = ()) -> float:
    trial.submit()
    for page in pages:
        page.evaluate("route => { updates.length = 0; location.hash = route }", _route(trial))
    while not trial.reached("CREATE"):
        time.sleep(0.25)
    (operation,) = trial.client.operations(trial.name)
    return float(operation["finished_at"] - operation["created_at"])


def _create_watched(browser: Browser, earlier: Trial, trial: Trial, figures: Figures) -> None:
    with ExitStack() as opened:
        viewers = [opened.enter_context(_viewer(browser, earlier)) for _ in range(VIEWERS)]
        before = [_busy_seconds(session) for _, session in viewers]
        figures.watched.append(_create(trial, [page for page, _ in viewers]))
        for (page, session), start in zip(viewers, before, strict=True):
            busy, sizes = _busy_seconds(session) - start, page.evaluate("updates")
            figures.updates.append(len(sizes))
            figures.update_bytes += sizes
            figures.update_cost.append(busy / max(len(sizes), 1))
        for page, _ in viewers:
            everyone = f"{trial.workload.size:,} complete"
            page.locator(".group .legend", has_text=everyone).wait_for(timeout=PATIENCE_MS)


def _first_paint(browser: Browser, trial: Trial) -> float:
    """From the navigation, with an empty cache, until the group's grid is on the screen."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{trial.client.url}/ui/{_route(trial)}", wait_until="commit")
        page.locator("canvas").wait_for(timeout=PATIENCE_MS)
        return float(page.evaluate(_GRID_PAINTED)) / 1000


@contextmanager
def _trials(members: int, workers: int) -> Iterator[tuple[Trial, Trial]]:
    """A stack that is made, so that imports and connections are off the clock, and one to make.

    On a fresh installation, so that no create finds more rows than another did.
    """
    with Fleet(workers or None, fsync=True) as fleet:
        earlier = Trial(fleet.client, Group(100))
        earlier.create()
        yield earlier, Trial(fleet.client, Group(members))


def measure(members: int, workers: int, rounds: int) -> Figures:
    figures = Figures()
    for _ in range(rounds):
        with _trials(members, workers) as (_, trial):
            figures.alone.append(_create(trial))
            with chromium() as browser:
                figures.cold_paint = _first_paint(browser, trial)
                figures.warm_paint = _first_paint(browser, trial)
        with _trials(members, workers) as (earlier, trial), chromium() as browser:
            _create_watched(browser, earlier, trial, figures)
    return figures


def report(members: int, figures: Figures) -> str:
    def runs(seconds: list[float]) -> str:
        return f"{median(seconds):.1f} s ({', '.join(f'{each:.1f}' for each in seconds)})"

    slower = median(figures.watched) / median(figures.alone) - 1
    rows = {
        "First paint of the grid, first viewer": f"{figures.cold_paint * 1000:.0f} ms",
        "First paint of the grid, later viewers": f"{figures.warm_paint * 1000:.0f} ms",
        "Updates to each viewer during the create": f"{mean(figures.updates):.0f}",
        "One update: size": f"{mean(figures.update_bytes) / 1000:.1f} kB",
        "One update: the page's main thread": f"{mean(figures.update_cost) * 1000:.1f} ms of CPU",
        "Create, unwatched: median (runs)": runs(figures.alone),
        f"Create, {VIEWERS} dashboards open: median (runs)": runs(figures.watched),
        "Slow-down": f"{slower:+.1%}",
    }
    lines = [f"| {name} | {value} |" for name, value in rows.items()]
    return "\n".join([f"| Dashboard, {members:,} members | |", "|---|---|", *lines])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--members", type=int, default=100_000)
    parser.add_argument("--workers", type=int, default=2, help="0: one process, on SQLite")
    parser.add_argument("--rounds", type=int, default=3, help="pairs of creates")
    options = parser.parse_args()
    print(report(options.members, measure(options.members, options.workers, options.rounds)))


if __name__ == "__main__":
    main()
