"""`make chaos`: rounds of faults against real fleets."""

import argparse
import random
import shutil
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.chaos.infrastructure import NoSmallDisk
from tests.chaos.rig import Rig
from tests.chaos.rounds import FAULTS, WORKERS, Round


def play(seeds, fault, folder, stalls, stop):
    """One fleet takes rounds until there are none left, or one has failed. True if none has."""
    with Rig(WORKERS, folder=folder) as rig:
        for seed in seeds:
            if stop.is_set():
                break
            round, began = Round(rig, seed, fault), time.monotonic()
            try:
                stalls.append(stall := round.play())
            except NoSmallDisk as error:
                print(f"seed {seed:<8} {round.name}: NOT PLAYED, {error}")
                continue
            except Exception as error:
                stop.set()
                report(round, error)
                return False
            took = time.monotonic() - began
            print(f"seed {seed:<8} {round.name:<38} {took:4.1f} s, longest stall {stall:4.1f} s")
    return True


def report(round, error):
    print(f"seed {round.seed:<8} {round.name}: FAILED\n{type(error).__name__}: {error}")
    for user in round.users:
        print(user.name, *user.steps, sep="\n  ")
    fault = round.fault.__name__
    print(f"Logs, ledgers and the database are in {round.rig.folder}")
    print(f"Again: python -m tests.chaos --rounds 1 --seed {round.seed} --fault {fault}")


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.chaos", description=__doc__)
    parser.add_argument("--rounds", type=int, default=len(FAULTS))
    faults = {fault.__name__: fault for fault in FAULTS}
    parser.add_argument("--fault", choices=faults, help="for every round; else the seed picks one")
    parser.add_argument("--seed", type=int, help="of the first round; the others count on from it")
    parser.add_argument("--fleets", type=int, default=3, help="side by side, as rounds mostly wait")
    options = parser.parse_args()
    sys.stdout.reconfigure(line_buffering=True)

    first = random.randrange(10**6) if options.seed is None else options.seed
    seeds, stalls, stop = iter(range(first, first + options.rounds)), [], threading.Event()
    fault = faults.get(options.fault)
    folder, began = Path(tempfile.mkdtemp(prefix="convergence-chaos-")), time.monotonic()
    folders = [folder / f"fleet-{n}" for n in range(min(options.fleets, options.rounds))]
    with ThreadPoolExecutor(len(folders)) as fleets:
        try:
            passed = all(
                list(fleets.map(lambda own: play(seeds, fault, own, stalls, stop), folders))
            )
        finally:
            stop.set()
    if not passed:
        sys.exit(1)
    shutil.rmtree(folder)
    took = time.monotonic() - began
    print(
        f"{len(stalls)} rounds passed in {took:.0f} s; longest stall {max(stalls, default=0):.1f} s"
    )


if __name__ == "__main__":
    main()
