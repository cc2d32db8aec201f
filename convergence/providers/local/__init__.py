"""Files and processes on a worker's own host."""

from convergence.providers.lazy_types import LazyTypes

TYPES = LazyTypes(
    __name__,
    {
        "Local::File": "file.File",
        "Local::Process": "process.Process",
    },
)
