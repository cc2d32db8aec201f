"""Celery and kombu promise nothing about these names, so a new version must pass here first."""

import inspect
import queue
import threading
import uuid

from celery import Celery
from kombu.transport import memory

from workers.celery_internals import IN_PROCESS, Consumer, InProcess


def test_the_memory_channel_still_has_what_we_override():
    assert list(inspect.signature(memory.Channel._get).parameters) == ["self", "queue", "timeout"]
    assert list(inspect.signature(memory.Channel._queue_for).parameters) == ["self", "queue"]
    assert InProcess.Channel._get is not memory.Channel._get


def test_a_consumer_takes_a_message_and_ends_when_it_is_told_to():
    app, name, taken = Celery(set_as_current=False, fixups=[]), uuid.uuid4().hex, queue.Queue()
    app.conf.update(
        broker_url="memory://in-process",
        broker_transport=IN_PROCESS,
        worker_enable_remote_control=False,
        task_ignore_result=True,
    )

    @app.task(name="take", shared=False)
    def take(value):
        taken.put(value)

    consumer = Consumer(app, name)
    thread = threading.Thread(target=consumer.run, daemon=True)
    thread.start()
    app.send_task("take", (7,), queue=name)
    assert taken.get(timeout=60) == 7
    consumer.stop()
    thread.join(60)
    assert not thread.is_alive()
