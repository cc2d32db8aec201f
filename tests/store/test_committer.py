"""What the committer does with a batch in which one task's changes can't be stored."""

import asyncio

import pytest

from convergence.planning.graph import Kind
from convergence.store import tables
from convergence.store.commit import AWAIT, DONE, Accepted, Changes
from convergence.store.database import Unavailable
from convergence.store.model import State, Task, Tree
from convergence.store.sql import select_as
from tests.store.test_commit import claimed
from workers.committer import Committer


async def commit_together(store, batch, spare=lambda: 0):
    """The answers or errors, and then the stored tasks by id."""
    async with store.transaction() as tx:
        await tx.insert(tables.trees, Tree("root", "project"))
        await tx.insert(tables.tasks, *(changes.task for changes in batch))
    committer = Committer(store, spare, max_resources=10)
    # Nothing is written until this coroutine waits, so they share one batch.
    answers = await asyncio.gather(*map(committer.submit, batch), return_exceptions=True)
    stored = [Task(*row) for row in await store.read(select_as(Task, tables.tasks))]
    return answers, {task.id: task for task in stored}


def failing(id, error, attempts):
    async def fail(tx):
        attempts.append(id)
        raise error

    return Changes(claimed(id, Kind.APPLY), DONE, then=fail)


@pytest.mark.parametrize("position", [0, 3, 7])
async def test_one_bad_change_fails_alone(store, position):
    error, attempts = ValueError("it can't be stored"), []
    batch = [Changes(claimed(id, Kind.APPLY), DONE) for id in range(8)]
    batch[position] = failing(position, error, attempts)

    answers, stored = await commit_together(store, batch)

    assert len(attempts) == 4, "it is tried among 8, 4 and 2, and then alone"
    assert answers == [error if id == position else Accepted() for id in range(8)]
    assert [id for id, task in stored.items() if task.state != State.DONE] == [position]


async def test_an_outage_fails_the_whole_batch_and_nothing_is_tried_again(store):
    error, attempts = Unavailable("the connection broke"), []
    batch = [Changes(claimed(1, Kind.APPLY), DONE), failing(2, error, attempts)]

    answers, stored = await commit_together(store, batch)

    assert (answers, attempts) == ([error, error], [2])
    assert {task.state for task in stored.values()} == {State.RUNNING}


@pytest.mark.parametrize("keeps_on_retry", [True, False])
@pytest.mark.parametrize("count", [1, 3])
async def test_a_retry_stores_as_running_only_the_new_task_that_its_worker_is_given(
    store, count, keeps_on_retry
):
    attempts, new_ids = [], range(10, 10 + count)
    new = [Task(id, 1, "root", "root", Kind.APPLY, state=State.READY) for id in new_ids]
    expand = Changes(claimed(1, Kind.JOIN), AWAIT, new_tasks=new, awaits=count)
    batch = [expand, failing(2, ValueError("it can't be stored"), attempts)]

    (answer, _), stored = await commit_together(
        store, batch, lambda: 0 if keeps_on_retry or not attempts else None
    )

    assert len(attempts) == 2
    given = answer.kept and answer.kept[0].id
    assert bool(given) == keeps_on_retry
    assert {id: (stored[id].state, stored[id].owner, stored[id].attempt) for id in new_ids} == {
        id: (State.RUNNING, "me", 1) if id == given else (State.READY, None, 0) for id in new_ids
    }


@pytest.mark.parametrize(
    ("spare", "fan_outs", "kept"),
    [(100, [16, 17], [16, 1]), (3, [3, 3, 2], [3, 1, 2]), (0, [2], [1]), (None, [2], [0])],
)
async def test_a_worker_keeps_small_fan_outs_whole_while_it_has_room(store, spare, fan_outs, kept):
    def expand(id, count):
        ids = range(100 * id, 100 * id + count)
        new = [Task(each, 1, "root", "root", Kind.APPLY, state=State.READY) for each in ids]
        return Changes(claimed(id, Kind.JOIN), AWAIT, new_tasks=new, awaits=count)

    batch = [expand(id, count) for id, count in enumerate(fan_outs, 1)]
    answers, stored = await commit_together(store, batch, lambda: spare)

    assert [len(answer.kept) for answer in answers] == kept
    running = {id for id, task in stored.items() if task.state == State.RUNNING}
    assert running == {task.id for answer in answers for task in answer.kept}
