"""For tests of providers, ours and those of plug-ins. It needs no engine and no database."""

from convergence.providers.testing.context import MemoryContext
from convergence.providers.testing.contract import Example, check_contract, created

__all__ = ["Example", "MemoryContext", "check_contract", "created"]
