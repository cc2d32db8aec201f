"""Files and processes on a worker's own host."""

from convergence.providers import Provider
from convergence.providers.local.file import File
from convergence.providers.local.process import Process

TYPES: dict[str, type[Provider]] = {"Local::File": File, "Local::Process": Process}
