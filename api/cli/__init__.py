"""The `convergence` command.

Modules that declare commands import the engine inside their functions, so that `--help` and the
commands that need no engine start quickly.
"""


def main() -> None:
    from api.cli.app import run

    run()
