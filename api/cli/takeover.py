"""Runs a takeover project by project, and shows how it goes."""

from collections import Counter
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from keystoneauth1.access.service_catalog import ServiceCatalog
from rich.text import Text

from api.cli.database import check_addresses, database_advice, explained
from api.cli.errors import Problem
from api.cli.render.terminal import err, out, plural, say, text, write_json
from api.errors import CannotServe
from api.fetching import Fetcher
from api.site import Site
from convergence.engine.commands.submit import Caller
from convergence.engine.services import Services
from convergence.limits import setting_name
from convergence.providers import Failure
from convergence.settings import Settings
from convergence.store.database import Unavailable
from convergence.store.store import NoInstallation, Store
from convergence.store.takeovers import known_projects, scratch_store
from convergence.takeover.errors import CannotStart
from convergence.takeover.heat.config import HeatConfig
from convergence.takeover.heat.database import HeatDatabase
from convergence.takeover.heat.model import TreeSummary
from convergence.takeover.outcomes import Outcome, State
from convergence.takeover.projects import ProjectMove
from convergence.takeover.trees import Converter
from convergence.takeover.undo import undo


@dataclass(frozen=True)
class Request:
    heat_config: Path
    projects: Sequence[str]
    dry_run: bool
    undo: bool
    adopt_dir: Path
    as_json: bool


async def run(settings: Settings, request: Request) -> bool:
    """Whether no stack was left."""
    outcomes: list[Outcome] = []
    try:
        config = HeatConfig.read(request.heat_config)
        with closing(HeatDatabase(config)) as heat:
            async for of_project in _projects(settings, request, config, heat):
                outcomes += of_project
                for outcome in () if request.as_json else of_project:
                    out.print(_line(outcome))
    except (CannotStart, CannotServe) as error:
        raise Problem(str(error)) from None
    except Unavailable as error:
        raise Problem(f"the database is out of reach ({error}); run this again to go on") from None

    counts = Counter(outcome.state for outcome in outcomes)
    equivalents = config.equivalents if request.dry_run and not request.undo else ()
    if request.as_json:
        stacks = [asdict(outcome) for outcome in outcomes]
        write_json({"stacks": stacks, "summary": counts, "settings": [*map(asdict, equivalents)]})
    else:
        for each in equivalents:
            out.print(
                text(f"heat.conf has {each.option} = {each.value}; here that is {each.setting}")
            )
        tally = ", ".join(f"{count:,} {state}" for state, count in counts.items())
        out.print(text(plural(len(outcomes), "stack") + (f": {tally}" if tally else ""), "bold"))
    return not counts[State.LEFT]


async def _projects(
    settings: Settings, request: Request, config: HeatConfig, heat: HeatDatabase
) -> AsyncIterator[list[Outcome]]:
    known = heat.projects()
    async with AsyncExitStack() as opened:
        store = await opened.enter_async_context(_store(settings, request))
        # Heat may have deleted all that a project had when it moved.
        came_here = await known_projects(store) if store else []
        projects = list(dict.fromkeys(request.projects)) or sorted({*known, *came_here})
        if request.undo:
            assert store
            services, folder = Services(settings, store), request.adopt_dir
            for project in projects:
                yield await undo(services, heat, project, folder, dry_run=request.dry_run)
            return

        scratch = Services(settings, await opened.enter_async_context(scratch_store(store)))
        opened.push_async_callback(scratch.clouds.close)
        _check_surroundings(scratch, config, heat, request)
        site = Site.load(settings, scratch.clouds.region)
        url = await _public_url(scratch)
        converter = Converter(
            scratch,
            replace(config, wait_condition_url=await _wait_condition_url(scratch, config)),
            url,
            lambda sources: site.apply(sources, ()),
            lambda address: Fetcher(settings).text(address),
        )
        for project in projects:
            if project not in known and project not in came_here:
                say("note", f"Heat has no stack in the project {project}; is that a project's id?")
            move = ProjectMove(heat, converter, project, _show_progress)
            yield await (move.run(store) if store and not request.dry_run else move.rehearse(store))


@asynccontextmanager
async def _store(settings: Settings, request: Request) -> AsyncIterator[Store | None]:
    """A dry run makes no installation."""
    check_addresses(settings)
    store, may_lack = None, request.dry_run and not request.undo
    with explained(settings), suppress(*([NoInstallation] if may_lack else [])):
        store = await Store.open(settings, create=not (request.dry_run or request.undo))
    if store and store.is_new:
        news = f"the stacks go to a new installation, in the database {store.database.name}"
        say("note", f"{news}; {database_advice(settings)}")
    try:
        yield store
    finally:
        if store:
            await store.database.close()


def _check_surroundings(
    services: Services, config: HeatConfig, heat: HeatDatabase, request: Request
) -> None:
    region = services.clouds.region
    if region and config.region and region != config.region:
        raise CannotStart(f"Heat works in the region {config.region}, and OS_CLOUD in {region}")
    if not (request.dry_run or services.settings.heat_url) and heat.has_running_engine():
        say(
            "warning",
            f"Heat is running, and {setting_name('heat_url')} is unset. Keep requests from "
            "reaching Heat, or two engines will act on the same stacks.",
        )


async def _public_url(services: Services) -> str:
    """For new signal URLs. We take Heat's address, so the catalog's serves if none is set."""
    if url := services.settings.public_url:
        return url.rstrip("/")
    if services.clouds.identity is None:
        return Caller.public_url
    try:
        catalog = await _catalog(services)
    except Failure as failure:
        raise CannotStart(f"set {setting_name('public_url')}. {failure}") from None
    region = services.clouds.region
    for listed in catalog.get_urls("orchestration", "public", region_name=region):
        return str(listed).partition("/v1")[0]
    raise CannotStart(f"set {setting_name('public_url')}; the catalog has no orchestration service")


async def _wait_condition_url(services: Services, config: HeatConfig) -> str | None:
    """Heat signs its URLs for the catalog's endpoint if heat.conf names none."""
    if config.wait_condition_url:
        return config.wait_condition_url
    with suppress(Failure):  # Only the stacks that need it are left.
        catalog, region = await _catalog(services), config.region or services.clouds.region
        for listed in catalog.get_urls("cloudformation", config.interface, region_name=region):
            return f"{listed}/waitcondition"
    return None


async def _catalog(services: Services) -> ServiceCatalog:
    return (await (await services.clouds.connect(None)).whoami()).service_catalog


def _show_progress(stack: TreeSummary, number: int, total: int) -> None:
    size = plural(stack.resources, "resource")
    err.print(text(f"[{number}/{total}] reading {stack.name}, {size}", "dim"))


def _line(outcome: Outcome) -> Text:
    style = "bold red" if outcome.state is State.LEFT else "green"
    details = [outcome.reason, outcome.adopt_file and f"adopt data is in {outcome.adopt_file}"]
    said = "; ".join(filter(None, details))
    where = f"{outcome.project}/{outcome.name}" + (f": {said}" if said else "")
    return Text.assemble((f"{outcome.state:<14}", style), text(where))
