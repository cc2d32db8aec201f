"""Measure a fleet of two workers, and print a Markdown table. Exits 1 if a target is missed."""

import argparse
import sys
from pathlib import Path

from benchmarks.plot import draw
from benchmarks.rig import Setup
from benchmarks.suites import SUITES
from tests.support.client import Client


def peer(url: str) -> Client:
    root, project = url.rstrip("/").split("/v1/")
    return Client(root, project, timeout=1800)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--only", action="append", choices=SUITES, help="may be repeated")
    for flag, which in (("--peer", "with its sleeps patched out"), ("--released", "as released")):
        said = f"a Heat {which}, such as http://127.0.0.1:21000/v1/admin"
        parser.add_argument(flag, type=peer, metavar="URL", help=said)
    said = "nova-api's log of the cloud that OS_CLOUD names, to compare with that cloud's Heat"
    parser.add_argument("--nova-log", type=Path, metavar="FILE", help=said)
    said = "the `convergence` command of the first release, to compare the times to start"
    parser.add_argument("--earlier", type=Path, metavar="FILE", help=said)
    parser.add_argument("--shrink", type=int, default=1, help="divide the large sizes by this")
    parser.add_argument("--plot", type=Path, help="draw the speed-ups over the peers to this file")
    options = parser.parse_args()

    setup = Setup(options.peer, options.released, options.shrink, options.nova_log, options.earlier)
    results = []
    print("| Work | Measured | Target | Holds |\n|---|---|---|---|")
    for name in options.only or SUITES:
        for result in SUITES[name](setup):
            results.append(result)
            verdict = {True: "yes", False: "**no**", None: "no peer"}[result.holds]
            print(
                f"| {result.work} | {result.measured} | {result.target} | {verdict} |", flush=True
            )
    if options.plot and any(result.speedups for result in results):
        draw(results, options.plot)
    return any(result.holds is False for result in results)


if __name__ == "__main__":
    sys.exit(main())
