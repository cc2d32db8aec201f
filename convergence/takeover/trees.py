"""One tree of stacks: converting it whole, and telling whether it has changed here since."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from convergence.engine.errors import Refused
from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.preview import plan_stack
from convergence.engine.resolve.snapshots import SNAPSHOT
from convergence.engine.resolve.view import View
from convergence.engine.services import Services
from convergence.planning.rows import COMPLETE
from convergence.providers import Failure, Record
from convergence.providers.builtin.software import CONFIG, DEPLOYMENT
from convergence.store import takeovers
from convergence.store.formats import Spec, StackSettings
from convergence.store.formats.codec import encode
from convergence.store.formats.requests import Request
from convergence.store.model import Tree
from convergence.store.store import Store
from convergence.store.takeovers import FROM_HEAT, STACK_ID, TakenOver, TreeRecords
from convergence.takeover import history
from convergence.takeover.conversion import Conversion
from convergence.takeover.draft import Draft
from convergence.takeover.errors import NotReady
from convergence.takeover.heat.config import HeatConfig
from convergence.takeover.heat.model import HeatTree
from convergence.takeover.signed_urls import AlarmUrls
from convergence.takeover.sources import Fetch, sources_of, with_fetched_texts
from convergence.template.diagnostics import Invalid
from convergence.template.model.bundle import Bundle, Sources
from convergence.validation import validate_submission

DOCUMENTS = CONFIG, DEPLOYMENT, SNAPSHOT
"""The kinds of record that the API can change while their stack stays as it is."""


@dataclass(frozen=True)
class Converter:
    scratch: Services
    """On a store in memory, which holds one tree at a time."""
    config: HeatConfig
    public_url: str
    with_site: Callable[[Sources], Sources]
    """Adds what the operator adds to every request."""
    fetch: Fetch

    async def convert(self, heat: HeatTree) -> tuple[TreeRecords, TakenOver]:
        await takeovers.clear_scratch(self.scratch.store)
        try:
            return await self._convert(heat)
        except Invalid as invalid:
            raise NotReady(f"its template is refused: {invalid.message}") from None
        except (Failure, Refused) as error:
            raise NotReady(str(error)) from None

    async def _convert(self, heat: HeatTree) -> tuple[TreeRecords, TakenOver]:
        tree = self._tree(heat)
        draft = Draft(self.scratch, heat, tree)
        software = history.records(CONFIG, heat.configs)
        software += history.records(DEPLOYMENT, heat.deployments)
        await draft.add(TreeRecords(tree, records=software))
        loaded = await self._root(draft)
        await Conversion(draft, AlarmUrls(heat, self.config.wait_condition_url)).root(loaded)
        if not draft.unsettled:
            await _require_empty_plan(_Unchanged(draft.view, loaded))

        root, result = loaded.stack, draft.records
        result.events = history.events(heat, result.rows, draft.secrets)
        result.records += history.snapshots(heat, result.rows, draft.secrets)
        result.records += [(STACK_ID, Record(id, None, {}, root.created_at)) for id in heat.stacks]
        tree.last_event, tree.resources = len(result.events), len(result.rows)
        if root.status == COMPLETE:
            tree.good_sources, tree.good_spec = root.sources, root.spec
        origin = TakenOver(
            root.name,
            heat.version,
            own_version(draft.store, result),
            [(kind, record.id) for kind, record in result.records],
            _stack_users(heat),
            sorted({stack.trust_id for stack in heat.stacks.values() if stack.trust_id}),
            self.config.trustee,
            self.config.domain_admin,
        )
        result.records.append((FROM_HEAT, Record(heat.id, None, encode(origin), root.created_at)))
        return result, origin

    async def _root(self, draft: Draft) -> LoadedStack:
        """Validated as a submission is, except that the cloud is not asked about its values."""
        own = sources_of(draft.heat)
        own = await with_fetched_texts(own, draft.heat, self.fetch, self.scratch.settings)
        heat, sources = draft.heat.root, self.with_site(own)
        tags = f",{','.join(dict.fromkeys(heat.tags))}," if heat.tags else ""
        settings = StackSettings(tags, heat.timeout_mins, heat.disable_rollback)
        spec = Spec(heat.template.parameters, settings=settings)
        stack = draft.new_stack(heat, await draft.add_sources(sources), spec, None)
        stack.tags = tags
        bundle, catalog = Bundle(sources, self.scratch.settings), self.scratch.catalog
        loaded = LoadedStack(stack, spec, bundle, catalog)
        report = await loaded.work_out(lambda: validate_submission(loaded.blueprint, catalog))
        report.raise_errors()
        self.scratch.keep_bundle(stack.sources, bundle)
        draft.view.remember(loaded, None)
        return loaded

    def _tree(self, heat: HeatTree) -> Tree:
        """Without a trust it would act as the user of OS_CLOUD, in that user's own project."""
        clouds, trust_id = self.scratch.clouds, heat.root.trust_id
        if not trust_id:
            raise NotReady("Heat holds no trust for it; have its owner update it in Heat")
        if not self.config.trustee:
            raise NotReady("heat.conf has no password in [trustee], which its trust needs")
        credential = {"trust_id": trust_id, "login": self.config.trustee}
        return Tree(
            heat.id,
            heat.project,
            cloud=clouds.trust_identity(heat.project) if clouds.identity else None,
            credential=self.scratch.store.keyring.seal(credential),
            public_url=self.public_url,
        )


@dataclass(frozen=True)
class _Unchanged:
    """A request for what the stack already has."""

    view: View
    loaded: LoadedStack
    superseded: Mapping[str, Any] = field(default_factory=dict)

    @property
    def request(self) -> Request:
        return Request(self.loaded.bundle.sources, self.loaded.spec.parameters)


async def _require_empty_plan(request: _Unchanged) -> None:
    plan = await plan_stack(request, request.loaded.stack)
    for name, outcome in (*plan.outcomes.items(), *plan.removals):
        if outcome.action:
            raise NotReady(f"{name}: the plan would not be empty; it would {outcome.action} this")


def _stack_users(heat: HeatTree) -> dict[str, list[str]]:
    users: dict[str, list[str]] = defaultdict(list)
    for stack in heat.stacks.values():
        if stack.user_project:
            made = (each.data["user_id"] for each in stack.resources if "user_id" in each.data)
            users[stack.user_project] += made
    return dict(users)


def own_version(store: Store, tree: TreeRecords) -> str:
    """Differs once anything has happened that Heat's copy of the tree would not know of."""
    stacks = sorted(
        (each.id, each.state, each.sources, each.tags, each.size, each.updated_at, each.deleted_at)
        for each in tree.stacks
    )
    rows = sorted(
        (row.id, row.state, row.physical_id, row.version, row.signals) for row in tree.rows
    )
    held, stack_ids = {row.physical_id for row in tree.rows}, {each.id for each in tree.stacks}
    documents = sorted(
        (kind, each.id, each.updated_at)
        for kind, each in tree.records
        if kind in DOCUMENTS and (each.key in stack_ids if kind == SNAPSHOT else each.id in held)
    )
    return store.keyring.digest(stacks, rows, documents)
