"""Times `mhing distance` on long files, and its start: python bench/python/stream.py target/release/mhing

Peak memory comes from GNU time, since a child of this process would count Python's own.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

MILLION = 1_000_000


def mpsz(counts: list[int]) -> str:
    suits = ("".join(str(rank + 1) * n for rank, n in enumerate(counts[first : first + 9])) for first in (0, 9, 18, 27))
    return "".join(digits + letter for digits, letter in zip(suits, "mpsz", strict=True) if digits)


def run(*args: str) -> tuple[float, float]:
    """Seconds and peak megabytes."""
    start = time.perf_counter()
    command = ["time", "--format=%M", sys.argv[1], "distance", "--rules=riichi", *args]
    done = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)
    return time.perf_counter() - start, int(done.stderr.split()[-1]) / 1000


def report(name: str, lines: int, rounds: int, *args: str) -> None:
    runs = [run(*args) for _ in range(rounds)]
    seconds = statistics.median(seconds for seconds, _ in runs)
    print(f"| {name} | {seconds:.4f} | {lines / seconds / MILLION:.1f} | {max(memory for _, memory in runs):.1f} |")


def main() -> None:
    hands = np.random.default_rng(0).multivariate_hypergeometric([4] * 34, 14, size=MILLION, method="count")
    million = "".join(mpsz(hand) + "\n" for hand in hands.tolist()).encode()
    print("| | seconds | million hands a second | peak MB |\n|---|--:|--:|--:|")
    report("one hand, from start to exit", 1, 101, "123m456p789s1122z")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "hands")
        for millions, rounds in [(10, 7), (100, 3)]:
            with path.open("wb") as file:
                file.writelines([million] * millions)
            for threads in (1, 2):
                name = f"{millions} million lines, --threads {threads}"
                report(name, millions * MILLION, rounds, f"--file={path}", f"--threads={threads}")
        with path.open("wb") as file:
            file.writelines([b"1m" * MILLION] * 500)
        report("one line of 1 GB, refused", 0, 1, f"--file={path}")


if __name__ == "__main__":
    main()
