"""The `convergence` command.

Modules that declare commands import the engine inside their functions, so that `--help` and the
commands that need no engine start quickly.
"""

import atexit
import gc


def main() -> None:
    gc.set_threshold(50_000, 20, 20)  # Imports make many objects and no garbage.
    atexit.register(gc.freeze)  # Spares the interpreter a full collection on its way out.
    from api.cli.app import run

    run()
