"""An operation that is never stored, for the parts of the engine that work within one."""

import asyncio
import time
import uuid
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import replace
from itertools import count
from typing import Any, TypeVar

from convergence.engine.errors import Refused, too_many_resources
from convergence.engine.lifecycle.moves import Mover
from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.resolve import values
from convergence.engine.resolve.targets import Target
from convergence.engine.resolve.values import together
from convergence.engine.resolve.view import View
from convergence.engine.runtime.context import OperationContext
from convergence.planning.rows import Action, ResourceRow
from convergence.store.formats import Contents, Options, StoredMember
from convergence.store.model import Operation, Origin, Stack
from convergence.store.overlay import Overlay
from convergence.template.unknown import UNKNOWN

T = TypeVar("T")
R = TypeVar("R")

_AT_A_TIME = 100
_SECONDS_A_TURN = 0.02
_INHERITED = ("ImageId", "InstanceType", "KeyName", "SecurityGroups")


class DryRun(OperationContext):
    def __init__(self, view: View, root: Stack, options: Options, origin: Origin) -> None:
        sealed = view.store.seal(options)
        draft = Operation(0, root.id, root.id, root.lineage, Action.UPDATE, origin, sealed, 0, 0)
        super().__init__(view.services, view.tree, draft)
        self.mover = Mover(view.store, view.store.read, view.tree.id, count(-1, -1).__next__)
        self.store = Overlay(view.store, self.mover.tree)
        self.imports: dict[str, str] = {}
        self.outputs_read: set[str] = set()
        """Digests of other stacks' outputs."""
        self._added = 0
        self._turn_ends: float | None = None
        self._launches: dict[str | tuple[str, str], Contents] = {}
        self.launch_in_place_of: dict[object, str] = {}
        """By the reference of a launch configuration that may be replaced, that of the new one."""
        self._new_stacks: set[str] = set()
        self.new_members: Mapping[str, StoredMember] = {}
        """Definitions that a request has yet to store, by digest."""

    async def member(self, digest: str) -> tuple[StoredMember, int]:
        new = self.new_members.get(digest)
        return (new, 0) if new else await super().member(digest)

    async def take_turn(self) -> None:
        """However many resources are being planned at once, they share a slice of the loop."""
        while self._turn_ends and time.monotonic() > self._turn_ends:
            await asyncio.sleep(0)
        if self._turn_ends is None:
            self._turn_ends = time.monotonic() + _SECONDS_A_TURN
            asyncio.get_running_loop().call_soon(setattr, self, "_turn_ends", None)

    def add(self, resources: int) -> None:
        """Sizes that come from attributes have passed no limit yet, and nested ones multiply."""
        self._added += resources
        if self._added > self.services.settings.max_resources:
            refusal = too_many_resources(self.services.settings)
            raise Refused(str(refusal), refusal.kind)

    def new_stack_id(self) -> str:
        self._new_stacks.add(id := str(uuid.uuid4()))
        return id

    def reference_of(self, group: Stack) -> Any:
        return UNKNOWN if group.id in self._new_stacks else group.id

    def expect_launch(
        self, loaded: LoadedStack, name: str, target: Target, replaced: ResourceRow | None
    ) -> str:
        """A reference by which groups find a launch configuration that is still to be made."""
        reference, contents = f"(the new {'/'.join((*loaded.spec.path, name))})", target.contents
        if contents.properties.get("InstanceId"):
            contents = replace(contents, data={"inherited": dict.fromkeys(_INHERITED, UNKNOWN)})
        self._launches[reference] = self._launches[loaded.stack.id, name] = contents
        if replaced:
            had = values.reference(self, replaced, self.store.contents(replaced))
            self.launch_in_place_of[had.value] = reference
        return reference

    async def launch_configuration(self, stack: Stack, reference: str) -> Contents | None:
        expected = self._launches.get(reference) or self._launches.get((stack.id, reference))
        return expected or await super().launch_configuration(stack, reference)


async def by_turns(work: Callable[[T], Awaitable[R]], items: Sequence[T]) -> list[R]:
    """Enough side by side for their reads to be batched, and few enough to bound the memory."""
    results: list[R] = []
    for start in range(0, len(items), _AT_A_TIME):
        results += await together(map(work, items[start : start + _AT_A_TIME]))
        await asyncio.sleep(0)
    return results
