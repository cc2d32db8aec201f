"""A stand-in for the next release: today's code with a column, stored fields and a task kind more.

It is made in a forked process, by the changes that a developer would make in the source.
"""

import os
import shutil
import sys
import time
from pathlib import Path

from sqlalchemy import text

from convergence.engine import runner
from convergence.engine.services import Services
from convergence.planning.graph import Kind
from convergence.store import migrations
from convergence.store.commit import DONE, Changes
from convergence.store.formats.codec import FORMATS
from convergence.store.model import State, Task
from tests.chaos import sabotage

AUDIT = "audit"
"""The new kind of task. One follows each apply, and writes its process's id to the new column."""
HEAD = f"{int(migrations.HEAD) + 1:04}"

_MIGRATION = f"""
import sqlalchemy as sa
from alembic import op

revision, down_revision = "{HEAD}", "{migrations.HEAD}"


def upgrade():
    op.add_column("tasks", sa.Column("audited_by", sa.Integer()))
"""


def format_names():
    return sorted(model.__name__ for model in FORMATS)


def install(raised_format):
    """Every format gains a field that may be ignored, and this one a new version."""
    sabotage.install()
    _add_a_column()
    for model, format in FORMATS.items():
        model.added_later = "by the next release"
        format.defaults.append(("added_later", None))
        format.version += model.__name__ == raised_format
    _add_a_task_kind()


def _add_a_column():
    copy = Path(os.environ["CHAOS_FOLDER"]) / f"migrations-{os.getpid()}"
    shutil.copytree(Path(migrations.__file__).parent, copy)
    (copy / f"versions/{HEAD}_audits.py").write_text(_MIGRATION)
    today = migrations.HEAD
    for name, module in sys.modules.items():
        if name.startswith(("convergence.", "workers.")) and vars(module).get("HEAD") == today:
            module.HEAD = HEAD
    migrations.__file__, migrations.OLDEST_NEIGHBOUR = str(copy / "__init__.py"), today


def _add_a_task_kind():
    apply, serves = runner.STEPS[Kind.APPLY], Services.serves

    async def apply_and_ask_for_an_audit(run):
        changes, mine = await apply(run), run.task
        if changes.outcome == DONE:
            task = Task(run.store.new_id(), mine.operation_id, mine.root_id, mine.stack_id, AUDIT)
            # Parked, so that it goes to any worker, and started, so that nothing cancels it.
            task.state, task.due, task.started = State.PARKED, time.time(), True
            changes.new_tasks.append(task)
        return changes

    async def audit(run):
        sign = text(f"UPDATE tasks SET audited_by = {os.getpid()} WHERE id = {run.task.id}")
        return Changes(run.task, DONE, then=lambda tx: tx.execute(sign))

    runner.STEPS.update({Kind.APPLY: apply_and_ask_for_an_audit, AUDIT: audit})
    Services.serves = lambda services, site: site == f"step:{AUDIT}" or serves(services, site)
