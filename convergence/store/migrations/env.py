"""Run by Alembic, on the connection that `migrate` has locked."""

from alembic import context

from convergence.store.tables import metadata

context.configure(connection=context.config.attributes["connection"], target_metadata=metadata)
context.run_migrations()
