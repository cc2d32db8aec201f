import subprocess
import sys
from pathlib import Path

HELLO = Path(__file__).parents[2] / "examples/hello.yaml"
PROGRAM = """
import atexit, sys
from api.cli import main
atexit.register(lambda: print(*sys.modules))
main()
"""


def test_validate_imports_neither_the_engine_nor_types_that_the_template_does_not_use():
    command = [sys.executable, "-c", PROGRAM, "validate", HELLO]
    imported = set(subprocess.check_output(command, text=True).split())
    assert "convergence.providers.builtin.random_string" in imported
    assert not imported & {
        *("aiohttp", "celery", "networkx", "openstack", "sqlalchemy", "toscaparser"),
        *("convergence.groups.scaling", "convergence.providers.builtin.deployments"),
    }
