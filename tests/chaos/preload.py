"""What the parent of forked processes imports and builds, so that they need not."""

import gc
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
    "kombu.transport.redis",
    "sqlalchemy.dialects.postgresql.asyncpg",
    "tests.chaos.provider",
    "tests.chaos.sabotage",
):
    import_module(module)
list(Catalog(Settings()))
gc.freeze()
