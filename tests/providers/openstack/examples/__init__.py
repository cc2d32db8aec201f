"""An example of every type, for the contract test. Each module here may have these lists:

- `EXAMPLES`, which any member of a project can make;
- `ADMIN_EXAMPLES`, which take an administrator;
- `FAKE_EXAMPLES`, which are never run on a real cloud;
- `REMOTE_EXAMPLES`, which need a second server, and which test_remote_stacks.py runs.
"""

from importlib import import_module
from pkgutil import iter_modules

import pytest


def examples(*lists):
    modules = [import_module(f"{__name__}.{found.name}") for found in iter_modules(__path__)]
    return [each for name in lists for module in modules for each in getattr(module, name, ())]


def for_each_example(*lists):
    return pytest.mark.parametrize("example", examples(*lists), ids=lambda example: example.type)
