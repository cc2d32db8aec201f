"""The `convergence` command.

Modules that declare commands import the engine inside their functions, so that `--help` and the
commands that need no engine start quickly.
"""

import gc


def main() -> None:
    gc.set_threshold(50_000, 20, 20)  # Imports make many objects and no garbage.
    from api.cli.app import run

    run()
