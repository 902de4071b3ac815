from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Self, disjoint_base

from ._arrays import Batch
from ._types import Cards, Melds, Notation

__all__ = ["UNWINNABLE", "Engine", "Error", "__version__", "how_many", "run_command"]

__version__: str
UNWINNABLE: int

class Error(ValueError): ...

def how_many(cards: Sequence[str]) -> int: ...
def run_command(args: Sequence[str]) -> int: ...

@disjoint_base
class Engine:
    def __new__(
        cls,
        preset: str = "unlimited",
        *,
        jokers: int | None = None,
        wild: str | Iterable[str] | None = None,
        without: str | Iterable[str] | None = None,
        shapes: str | Iterable[str] | None = None,
        no_fifth_copy: bool = False,
    ) -> Self: ...
    def distance(self, hand: Cards, *, melds: Melds = None, seen: Cards | None = None) -> int | None: ...
    def shanten(self, hand: Cards, *, melds: Melds = None, seen: Cards | None = None) -> int | None: ...
    def useful(
        self, hand: Cards, *, melds: Melds = None, seen: Cards | None = None, notation: Notation = "mhing"
    ) -> list[str]: ...
    def improving(
        self, hand: Cards, *, melds: Melds = None, seen: Cards | None = None, notation: Notation = "mhing"
    ) -> list[str]: ...
    def _settings(self) -> tuple[str, int | None, list[str], list[str], list[str], bool]: ...
    def _discards(
        self, hand: Cards, melds: Melds, seen: Cards | None, notation: Notation
    ) -> list[tuple[str, int | None, list[tuple[str, int | None]], int]]: ...
    def _explain(self, hand: Cards, melds: Melds, seen: Cards | None, notation: Notation) -> str: ...
    def _chance(
        self, hand: Cards, melds: Melds, seen: Cards | None, notation: Notation, options: tuple[int, int, bool]
    ) -> str: ...
    def _distances(self, batch: Batch, out: NDArray[np.int8]) -> tuple[int, str] | None: ...
    def _useful_masks(self, batch: Batch, out: NDArray[np.bool_]) -> tuple[int, str] | None: ...
    def _discard_tables(
        self, batch: Batch, distances: NDArray[np.int8], useful_left: NDArray[np.int16]
    ) -> tuple[int, str] | None: ...
