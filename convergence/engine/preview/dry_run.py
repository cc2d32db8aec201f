"""An operation that is never stored, for the parts of the engine that work within one."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from convergence.engine.errors import Refused
from convergence.engine.loaded_stack import LoadedStack
from convergence.engine.preview.unknowns import VEIL, veiled
from convergence.engine.resolve.targets import Target
from convergence.engine.resolve.values import together
from convergence.engine.resolve.view import View
from convergence.engine.runtime.context import OperationContext
from convergence.engine.runtime.run import too_many_resources
from convergence.engine.services import plain
from convergence.groups.scaling import LAUNCH_CONFIGURATION
from convergence.planning.rows import ResourceRow
from convergence.store.formats import Options
from convergence.store.model import Operation, Origin, Stack

T = TypeVar("T")
R = TypeVar("R")

_AT_A_TIME = 100
_SECONDS_A_TURN = 0.02
_INHERITED = ("ImageId", "InstanceType", "KeyName", "SecurityGroups")


class DryRun(OperationContext):
    def __init__(self, view: View, root: Stack, options: Options) -> None:
        sealed = view.store.keyring.seal(plain(options))
        draft = Operation(0, root.id, root.id, root.lineage, "UPDATE", Origin.USER, sealed, 0, 0)
        super().__init__(view.services, view.tree, draft)
        self._added = 0
        self._turn_ends: float | None = None
        self._launches: dict[str | tuple[str, str], ResourceRow] = {}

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
            refusal = too_many_resources(self.services)
            raise Refused(str(refusal), refusal.kind)

    def expect_launch(
        self, loaded: LoadedStack, name: str, target: Target, *, certain: bool
    ) -> str:
        """A reference by which groups find a launch configuration that is still to be made."""
        stack = loaded.stack
        reference = f"(the new {'/'.join((*loaded.spec.path, name))}){'' if certain else VEIL}"
        contents = replace(
            target.contents,
            properties=veiled(target.contents.properties),
            metadata=veiled(target.contents.metadata),
        )
        if contents.properties.get("InstanceId"):
            contents.data = {"inherited": dict.fromkeys(_INHERITED, VEIL)}
        row = ResourceRow(0, stack.root_id, stack.id, name, target.type, 0)
        row.implementation, row.contents = LAUNCH_CONFIGURATION, self.store.sealed(contents)
        self._launches[reference] = self._launches[stack.id, name] = row
        return reference

    async def find_row(self, stack: Stack, reference: str) -> ResourceRow | None:
        expected = self._launches.get(reference) or self._launches.get((stack.id, reference))
        return expected or await super().find_row(stack, reference)


async def by_turns(work: Callable[[T], Awaitable[R]], items: Sequence[T]) -> list[R]:
    """Enough side by side for their reads to be batched, and few enough to bound the memory."""
    results: list[R] = []
    for start in range(0, len(items), _AT_A_TIME):
        results += await together(map(work, items[start : start + _AT_A_TIME]))
        await asyncio.sleep(0)
    return results
