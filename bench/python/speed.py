"""Times mhing beside the PyPI packages on a million riichi hands, each given its own favourite input."""

import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import riichienv
import xiangting
from mahjong.shanten import Shanten

import mhing

HANDS = 1_000_000
ROUNDS = 3
MANIFEST = Path(__file__).parents[1] / "Cargo.toml"


def main() -> None:
    rng = np.random.default_rng(0)
    array = rng.multivariate_hypergeometric([4] * 34, 14, size=HANDS, method="count").astype(np.uint8)
    counts = array.tolist()
    ids = [[4 * kind + copy for kind, count in enumerate(hand) for copy in range(count)] for hand in counts]
    rules, shanten, four = mhing.Rules("riichi"), Shanten(), xiangting.PlayerCount.FOUR
    expected = rules.distances(array)
    # Each gives its answers, and what to add to them to make distances.
    entrants: dict[str, tuple[Callable[[], Any], int]] = {
        "mhing, batch on one thread": (lambda: rules.distances(array, threads=1), 0),
        "mhing, batch on all cores": (lambda: rules.distances(array), 0),
        "mhing, a call a hand": (lambda: [rules.distance(hand) for hand in counts], 0),
        "xiangting": (lambda: [xiangting.calculate_replacement_number(hand, four) for hand in counts], 0),
        "riichienv": (lambda: [riichienv.calculate_shanten(hand) for hand in ids], 1),
        "mahjong": (lambda: [shanten.calculate_shanten(hand) for hand in counts], 1),
    }
    times: dict[str, list[float]] = {name: [] for name in [*entrants, "mhing, Rust batch"]}
    with tempfile.TemporaryDirectory() as folder:
        rows = Path(folder, "rows")
        array.tofile(rows)
        rust = ["cargo", "run", "-q", "--release", "--manifest-path", str(MANIFEST), "--bin", "rows", "--", str(rows)]
        for _ in range(ROUNDS):
            times["mhing, Rust batch"].append(float(subprocess.check_output(rust)))
            for name, (run, offset) in entrants.items():
                for _ in range(5 if "batch" in name else 1):
                    start = time.perf_counter()
                    answers = run()
                    times[name].append((time.perf_counter() - start) * 1e9 / HANDS)
                if wrong := np.count_nonzero(np.add(answers, offset) != expected):
                    print(f"{name} differs on {wrong} hands")

    median = {name: statistics.median(values) for name, values in times.items()}
    fastest = min(time for name, time in median.items() if not name.startswith("mhing"))
    print("| | ns a hand | times the fastest peer |\n|---|--:|--:|")
    for name, nanoseconds in median.items():
        print(f"| {name} | {nanoseconds:.1f} | {fastest / nanoseconds:.2f} |")
    print(
        f"The batch takes {median['mhing, batch on one thread'] / median['mhing, Rust batch']:.2f} times Rust's time."
    )


if __name__ == "__main__":
    main()
