"""Structured logs on stderr: coloured text on a terminal, JSON lines anywhere else."""

import logging
import sys

import structlog
from structlog.typing import Processor

_TALKATIVE = ("aiohttp.access", "aiosqlite", "alembic", "amqp", "asyncio", "celery", "kombu")
"""Libraries that narrate their routine. Their warnings and errors are still written."""
_REVEALING = (
    "keystoneauth",
    "openstack",
    "oslo",
    "oslo_messaging",
    "oslo_policy",
    "sqlalchemy",
    "urllib3",
)
"""Libraries whose debug entries quote requests and statements, with the secrets in them."""


class _Stderr(logging.Handler):
    """Looks the stream up for each entry, since a live display puts its own in its place."""

    def emit(self, record: logging.LogRecord) -> None:
        try:
            sys.stderr.write(self.format(record) + "\n")
            sys.stderr.flush()
        except Exception:
            self.handleError(record)


def configure(level: str) -> None:
    """Send our entries and those of libraries the same way."""
    threshold = logging.getLevelNamesMapping()[level.upper()]
    details: list[Processor] = [
        structlog.contextvars.merge_contextvars,
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper(fmt="iso"),
    ]
    # Tracebacks are plain text: the richer kinds show local variables, which may be secrets.
    renderers: list[Processor] = (
        [structlog.dev.ConsoleRenderer(exception_formatter=structlog.dev.plain_traceback)]
        if sys.stderr.isatty()
        else [structlog.processors.format_exc_info, structlog.processors.JSONRenderer()]
    )
    structlog.configure(
        processors=[*details, structlog.stdlib.ProcessorFormatter.wrap_for_formatter],
        logger_factory=structlog.stdlib.LoggerFactory(),
        wrapper_class=structlog.make_filtering_bound_logger(threshold),
        cache_logger_on_first_use=True,
    )
    handler = _Stderr()
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            foreign_pre_chain=[*details, structlog.stdlib.add_logger_name],
            processors=[structlog.stdlib.ProcessorFormatter.remove_processors_meta, *renderers],
        )
    )
    logging.basicConfig(handlers=[handler], level=threshold, force=True)
    logging.captureWarnings(True)
    for name in (*_TALKATIVE, *_REVEALING):
        logging.getLogger(name).setLevel(max(threshold, logging.WARNING))
