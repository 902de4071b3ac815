"""A deck and its winning shapes."""

from __future__ import annotations

import json
from functools import partial
from typing import TYPE_CHECKING, Any

from ._native import Engine
from ._results import CardLeft, Chance, Discard, DiscardChance, DiscardTables, Explanation, Route, typed_fields

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

    from ._types import Cards, Melds, Notation


class Rules(Engine):
    """Rules(preset="unlimited", *, jokers=None, wild=None, without=None, shapes=None, no_fifth_copy=False)

    A deck and its winning shapes. Every question is a method. The presets are unlimited, boxed, mahjong, riichi and
    sanma, and the switches are those of the command.

    A hand is text in any notation, a list of card names, or 34 or 35 counts; so are `seen` and each of `melds`. Text
    can hold a whole position: "13m11z [2222m] / 4z". Bad input raises `mhing.Error`, a ValueError.

    A batch is an array of shape (..., 34) or (..., 35), or a list of texts. Its `seen` is an array of counts that
    broadcasts against it. Large batches use all cores unless `threads` limits them.
    """

    __module__ = "mhing"
    __slots__ = ()

    def discards(
        self, hand: Cards, *, melds: Melds = None, seen: Cards | None = None, notation: Notation = "mhing"
    ) -> list[Discard]:
        """Every discard of a hand that has just drawn, best first."""
        return [
            Discard(card, distance, [CardLeft(*entry) for entry in useful], useful_left)
            for card, distance, useful, useful_left in self._discards(hand, melds, seen, notation)
        ]

    def route(
        self, hand: Cards, *, melds: Melds = None, seen: Cards | None = None, notation: Notation = "mhing"
    ) -> Route | None:
        """One cheapest way to win, or None if no win is reachable."""
        return self.explain(hand, melds=melds, seen=seen, notation=notation).route

    def explain(
        self, hand: Cards, *, melds: Melds = None, seen: Cards | None = None, notation: Notation = "mhing"
    ) -> Explanation:
        """The distance and a route, with useful and improving cards before a draw, or ranked discards after one."""
        return Explanation(**typed_fields(json.loads(self._explain(hand, melds, seen, notation))))

    def chance(
        self,
        hand: Cards,
        *,
        draws: int = 18,
        effort: int = 8,
        exact: bool = False,
        melds: Melds = None,
        seen: Cards | None = None,
        notation: Notation = "mhing",
    ) -> Chance:
        """The chance to win within `draws` draws, playing alone, and each discard's.

        It is exact where that is within reach, and otherwise an estimate whose work `effort` (1 to 1000) limits.
        With `exact=True`, an error takes the place of an estimate.
        """
        answer = self._chance(hand, melds, seen, notation, (draws, effort, exact))
        return Chance(**typed_fields(json.loads(answer), DiscardChance))

    def distances(
        self, hands: ArrayLike, *, seen: ArrayLike | None = None, threads: int | None = None
    ) -> NDArray[np.int8]:
        """The distance of each hand, or `mhing.UNWINNABLE`."""
        from ._arrays import Batch

        batch = Batch(hands, seen, threads)
        out = batch.output("int8")
        batch.check(self._distances(batch, out.reshape(-1)))
        return out

    def useful_masks(
        self, hands: ArrayLike, *, seen: ArrayLike | None = None, threads: int | None = None
    ) -> NDArray[np.bool_]:
        """For each hand about to draw, which of the 35 cards are useful."""
        from ._arrays import Batch

        batch = Batch(hands, seen, threads)
        out = batch.output("bool", 35)
        batch.check(self._useful_masks(batch, out.reshape(-1)))
        return out

    def discard_tables(
        self, hands: ArrayLike, *, seen: ArrayLike | None = None, threads: int | None = None
    ) -> DiscardTables:
        """For each hand that has just drawn and each discard, the distance and the copies left of useful cards."""
        from ._arrays import Batch

        batch = Batch(hands, seen, threads)
        out = DiscardTables(batch.output("int8", 35), batch.output("int16", 35))
        batch.check(self._discard_tables(batch, out.distance.reshape(-1), out.useful_left.reshape(-1)))
        return out

    def _arguments(self) -> tuple[str, dict[str, Any]]:
        preset, *switches = self._settings()
        names = ("jokers", "wild", "without", "shapes", "no_fifth_copy")
        return preset, {name: value for name, value in zip(names, switches, strict=True) if value}

    def __repr__(self) -> str:
        preset, switches = self._arguments()
        return f"Rules({preset!r}{''.join(f', {name}={value!r}' for name, value in switches.items())})"

    def __reduce__(self) -> tuple[Any, ...]:
        # A pickle names only the public constructor, so every later version can read it.
        preset, switches = self._arguments()
        return partial(type(self), **switches), (preset,)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self._settings() == other._settings()

    def __hash__(self) -> int:
        return hash(repr(self))
