"""What the parent of forked processes imports and builds, so that they need not."""

import gc
import sys
from importlib import import_module

from convergence.providers.catalog import Catalog
from convergence.settings import Settings

for module in (
    "aiosqlite",
    "alembic.command",
    "api.app",
    "api.cli.app",
    "api.cli.database",
    "celery.worker.consumer",
    "convergence.providers.openstack.client.login",
    "kombu.transport.memory",
    "kombu.transport.redis",
    "sqlalchemy.dialects.postgresql.asyncpg",
    "sqlalchemy.dialects.sqlite.aiosqlite",
    "tests.support.forking",
):
    import_module(module)
# The command's own modules look at its terminal as they load, so only what they import stays.
for module in [name for name in sys.modules if name.startswith("api.cli")]:
    del sys.modules[module]
del sys.modules["api"].cli
list(Catalog(Settings()))
gc.freeze()
