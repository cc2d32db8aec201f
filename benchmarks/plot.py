"""The speed-ups over Heat, as a bar chart."""

from collections.abc import Sequence
from pathlib import Path

from benchmarks.rig import Result


def draw(results: Sequence[Result], path: Path) -> None:
    import matplotlib.pyplot as plt

    compared = {
        result.work.replace("`", ""): result.speedups for result in results if result.speedups
    }
    peers = list(next(iter(compared.values())))
    figure, axes = plt.subplots(figsize=(8, 0.4 * len(compared) + 1), layout="constrained")
    height = 0.8 / len(peers)
    for number, peer in enumerate(peers):
        places = [row + (number + 0.5) * height - 0.4 for row in range(len(compared))]
        bars = axes.barh(
            places, [row.get(peer, 0) for row in compared.values()], height, label=peer
        )
        axes.bar_label(bars, fmt="%.0fx", padding=3, fontsize=8)
    axes.set(xscale="log", xlabel="times faster than Heat", yticks=range(len(compared)))
    axes.set(yticklabels=list(compared), xlim=(1, None), ylim=(len(compared) - 0.5, -0.5))
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside upper right", ncols=len(peers), frameon=False)
    figure.savefig(path, dpi=110)
