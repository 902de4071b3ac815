"""Recorded games, as arrays."""

from __future__ import annotations

import os
import warnings
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ._error import Error
from ._native import judge_log
from ._results import Positions
from ._rules import parse

if TYPE_CHECKING:
    from collections.abc import Iterable

    import numpy as np
    from numpy.typing import NDArray

    from ._types import Log, Threads


@dataclass(frozen=True, eq=False, repr=False)
class Review:
    """A row for each discard of every visible hand, in the order played. A card is its index."""

    names: list[list[str]]
    """The players of each log."""
    positions: Positions
    """The hand before each discard, with all that the player could see. Every batch of `Rules` takes them."""
    log: NDArray[np.int32]
    round: NDArray[np.int32]
    player: NDArray[np.int32]
    turn: NDArray[np.int32]
    discard: NDArray[np.int32]
    better: NDArray[np.int32]
    """The faster discard from which the loss is measured, or the one played if none is faster."""
    verdict: NDArray[np.int32]
    """An index into `mhing.VERDICTS`."""
    distance_lost: NDArray[np.int32]
    useful_lost: NDArray[np.int32]

    def __len__(self) -> int:
        return len(self.log)

    def __repr__(self) -> str:
        return f"<Review of {len(self)} discards>"


def review(logs: Log | Iterable[Log], *, player: int | None = None, threads: Threads = None) -> Review:
    """Sets each discard of mjai or Tenhou logs beside the fastest one. A log is a path, or its bytes.

    A log that is damaged raises `mhing.Error`, and a win that does not score what the log pays gives a warning.
    """
    from concurrent.futures import ThreadPoolExecutor

    import numpy as np

    if player not in (None, 0, 1, 2, 3):
        raise Error(f"player={player}: use 0 to 3, or None for all", "range")
    if threads is not None and threads < 1:
        raise Error(f"threads={threads}: use 1 or more, or None for all cores", "range")
    each: list[Log] = [logs] if isinstance(logs, (str, bytes, os.PathLike)) else list(logs)
    names: list[list[str]] = []
    texts: list[str] = []
    tables = [np.empty((0, 9), np.int32)]
    with ThreadPoolExecutor(threads or os.cpu_count()) as pool:
        judged = pool.map(judge_log, each, [player] * len(each))
        try:
            for index, log in enumerate(each):
                name = f"log {index}" if isinstance(log, bytes) else os.fspath(log)
                try:
                    players, positions, discards, wins = next(judged)
                except Error as error:
                    raise Error(f"{name}: {error}", error.kind) from None
                except OSError as error:
                    raise type(error)(f"{name}: {error}") from None
                names.append(players)
                texts += positions
                tables.append(np.insert(np.array(discards, np.int32).reshape(-1, 8), 0, index, axis=1))
                for round_index, winner, points, logged in np.reshape(wins, (-1, 4)):
                    if points != logged and min(points, logged) >= 0:
                        doubt = f"player {winner}'s win scores {points} points, but the log pays {logged}"
                        warnings.warn(f"{name}: round {round_index + 1}: {doubt}", stacklevel=2)
        finally:
            pool.shutdown(cancel_futures=True)
    return Review(names, parse(texts, threads=threads), *np.concatenate(tables).T)
