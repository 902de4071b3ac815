"""Features for a learning agent, for ten million dealt hands: python examples/features.py [HANDS]"""

import sys
import time

import numpy as np
from numpy.typing import NDArray

import mhing

RULES = mhing.Rules("riichi")
CHUNK = 250_000


def deal(rng: np.random.Generator, count: int) -> NDArray[np.uint8]:
    """Hands of 14 cards as counts. A real program reads its game records here."""
    return rng.multivariate_hypergeometric([4] * 34, 14, size=count, method="count").astype(np.uint8)


def features(hands: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """For each hand and kind: the copies held, whether its discard keeps the distance, and the useful copies then."""
    tables = RULES.discard_tables(hands)
    keeps = tables.distance == tables.distance.min(axis=-1, keepdims=True)
    planes = [hands, keeps[:, :34], tables.useful_left[:, :34].clip(0)]
    return np.stack(planes, axis=1, dtype=np.uint8, casting="unsafe")


def main() -> None:
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 10_000_000
    rng, out, seconds = np.random.default_rng(0), np.empty((count, 3, 34), np.uint8), 0.0
    for first in range(0, count, CHUNK):
        hands = deal(rng, min(CHUNK, count - first))
        start = time.perf_counter()
        out[first : first + CHUNK] = features(hands)
        seconds += time.perf_counter() - start
    print(f"features of shape {out.shape} in {seconds:.1f} s")


if __name__ == "__main__":
    main()
