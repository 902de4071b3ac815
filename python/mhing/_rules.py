"""A deck and its winning shapes."""

from __future__ import annotations

import json
from functools import partial
from typing import TYPE_CHECKING, Any

from ._error import Error
from ._native import CIRCUMSTANCES_WIDTH, MOST_MELDS, Engine, Filler, read_positions
from ._results import Chance, ClaimTables, DiscardChance, DiscardTables, Positions, Scores, Trade

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from ._arrays import Batch
    from ._types import Cards, Column, Hands, Input, Melds, Notation, Threads


def _batch(*arguments: Any, **keywords: Any) -> Batch:
    from ._arrays import Batch

    return Batch(*arguments, **keywords)


def parse(
    hands: Hands,
    *,
    melds: Column = None,
    seen: Column = None,
    input: Input = None,
    threads: Threads = None,
    circumstances: Column = None,
) -> Positions:
    """Reads a batch once, into count arrays that every batch of `Rules` takes."""
    batch, counts = _batch(hands, melds, seen, input, threads, circumstances), (2 + MOST_MELDS) * 35
    [out] = batch.answer(read_positions, ("uint8", (counts + CIRCUMSTANCES_WIDTH,)))
    rows, packed = out[..., :counts].reshape(*batch.shape, 2 + MOST_MELDS, 35), out[..., counts:]
    return Positions(
        hands=rows[..., 0, :].copy(),
        seen=rows[..., 1, :].copy(),
        melds=rows[..., 2:, :].copy(),
        circumstances=packed.copy() if packed.any() else None,
    )


class Rules(Engine):
    """Rules(preset="unlimited", *, jokers=None, wild=None, without=None, avoid=None, shapes=None, no_fifth_copy=False)

    A deck and its winning shapes. Every question is a method. The presets are unlimited, boxed, mahjong, riichi,
    sanma, mcr, sichuan and hongzhong, and the switches are those of the command.

    A hand is text in any notation, a list of card names, or 34 or 35 counts; so are `seen` and each of `melds`. Text
    can hold a whole position: "13m11z [2222m] / 4z". `input` names a dialect for the hand: counts, tenhou, botzone,
    majiang or gb. Bad input raises `mhing.Error`, a ValueError.

    `circumstances` are the words that may follow a `|` in text: "win=3m seat=east riichi". With `worth`, only finished
    hands of at least that value count. Ctrl-C stops every long search.

    A batch is an array of shape (..., 34) or (..., 35), a column of hands, a table with one card in each cell, or what
    `mhing.parse` gives. Its `melds` and `seen` are text or counts that broadcast against it. Large batches use all
    cores unless `threads` limits them, and nothing may write to their arrays meanwhile.
    """

    __module__ = "mhing"
    __slots__ = ()

    def chance(
        self,
        hand: Cards,
        *,
        draws: int = 18,
        effort: int = 8,
        exact: bool = False,
        melds: Melds = None,
        seen: Cards | None = None,
        input: Input = None,
        notation: Notation = "mhing",
        points: bool = False,
        circumstances: str | None = None,
    ) -> Chance:
        """The chance to win within `draws` draws, playing alone, and each discard's.

        It is exact where that is within reach, and otherwise an estimate whose work `effort` (1 to 1000) limits.
        With `exact=True`, an error takes the place of an estimate. Ctrl-C stops it.
        With `points=True`, only a legal win counts, and discards are ranked by the `points` that they win on average.
        """
        given = (hand, melds, seen, input)
        fields = json.loads(self._chance(given, circumstances, notation, draws, effort, exact, points))
        discards = [DiscardChance(**discard) for discard in fields.pop("discards", ())]
        trade = Trade(**fields.pop("trade")) if "trade" in fields else None
        return Chance(**fields, discards=discards, trade=trade)

    def distances(
        self,
        hands: Hands,
        *,
        melds: Column = None,
        seen: Column = None,
        input: Input = None,
        threads: Threads = None,
        circumstances: Column = None,
        worth: int | None = None,
    ) -> NDArray[np.int8]:
        """The distance of each hand, or `mhing.UNWINNABLE`."""
        batch = _batch(hands, melds, seen, input, threads, circumstances, worth=worth)
        return batch.answer(Filler(self).distances, ("int8", ()))[0]

    def shape_distances(
        self,
        hands: Hands,
        *,
        melds: Column = None,
        seen: Column = None,
        input: Input = None,
        threads: Threads = None,
        circumstances: Column = None,
    ) -> dict[str, NDArray[np.int8]]:
        """For each of the rules' shapes, by name, what `distances` would give if it were the only one."""
        shapes = self._shapes()
        batch = _batch(hands, melds, seen, input, threads, circumstances)
        [out] = batch.answer(Filler(self).shape_distances, ("int8", (len(shapes),)))
        return {shape: out[..., index].copy() for index, shape in enumerate(shapes)}

    def useful_masks(
        self,
        hands: Hands,
        *,
        melds: Column = None,
        seen: Column = None,
        input: Input = None,
        threads: Threads = None,
        circumstances: Column = None,
        worth: int | None = None,
    ) -> NDArray[np.bool_]:
        """For each hand, which of the 35 cards are useful. A hand that has just drawn has none."""
        batch = _batch(hands, melds, seen, input, threads, circumstances, worth=worth)
        return batch.answer(Filler(self).useful_masks, ("bool", (35,)))[0]

    def best_discards(
        self,
        hands: Hands,
        *,
        melds: Column = None,
        seen: Column = None,
        input: Input = None,
        threads: Threads = None,
        circumstances: Column = None,
        worth: int | None = None,
    ) -> NDArray[np.int8]:
        """The index of each hand's first discard in the order of `discards`, or -1 for a hand about to draw."""
        batch = _batch(hands, melds, seen, input, threads, circumstances, worth=worth)
        return batch.answer(Filler(self).best_discards, ("int8", ()))[0]

    def discard_tables(
        self,
        hands: Hands,
        *,
        melds: Column = None,
        seen: Column = None,
        input: Input = None,
        threads: Threads = None,
        circumstances: Column = None,
        worth: int | None = None,
    ) -> DiscardTables:
        """For each hand and discard, the distance and the copies left of useful cards. See `DiscardTables`."""
        batch = _batch(hands, melds, seen, input, threads, circumstances, worth=worth)
        return DiscardTables(*batch.answer(Filler(self).discard_tables, ("int8", (35,)), ("int16", (35,))))

    def discard_masks(
        self,
        hands: Hands,
        *,
        melds: Column = None,
        seen: Column = None,
        input: Input = None,
        threads: Threads = None,
        circumstances: Column = None,
        worth: int | None = None,
    ) -> NDArray[np.bool_]:
        """Whether a card is useful after a discard, as `[..., discard, card]`. False where there is no discard."""
        batch = _batch(hands, melds, seen, input, threads, circumstances, worth=worth)
        return batch.answer(Filler(self).discard_masks, ("bool", (35, 35)))[0]

    def scores(
        self,
        hands: Hands,
        *,
        melds: Column = None,
        seen: Column = None,
        input: Input = None,
        threads: Threads = None,
        circumstances: Column = None,
        win: Column = None,
        patterns: bool = False,
    ) -> Scores:
        """The `score` of each hand. `win` gives the winning cards by name or index. See `Scores`."""
        names = self._pattern_names()[: None if patterns else 0]
        batch = _batch(hands, melds, seen, input, threads, circumstances, win=win)
        [out] = batch.answer(partial(Filler(self).scores, bool(patterns)), ("int32", (6 + len(names),)))
        finished, legal, value, fu, points, won, *values = (out[..., column] for column in range(out.shape[-1]))
        return Scores(finished > 0, legal > 0, value, fu, points, won, dict(zip(names, values, strict=True)))

    def claim_tables(
        self,
        hands: Hands,
        *,
        melds: Column = None,
        seen: Column = None,
        input: Input = None,
        threads: Threads = None,
        circumstances: Column = None,
        worth: int | None = None,
        offered: Column = None,
        options: int = 8,
    ) -> ClaimTables:
        """The first so many `options` of each hand that is `offered` a card, or has just drawn. See `ClaimTables`."""
        if options < 1:
            raise Error(f"options={options}: use 1 or more", "range")
        batch = _batch(hands, melds, seen, input, threads, circumstances, worth=worth, offered=offered)
        [out] = batch.answer(partial(Filler(self).claim_tables, options), ("int16", (1 + 8 * options,)))
        rows = out[..., 1:].reshape(*batch.shape, options, 8)
        return ClaimTables(out[..., 0], rows[..., 0], rows[..., 1:5], rows[..., 5], rows[..., 6], rows[..., 7])

    def _arguments(self) -> tuple[str, dict[str, Any]]:
        preset, switches = self._settings()
        return preset, {name: value for name, value in switches.items() if value}

    def __repr__(self) -> str:
        preset, switches = self._arguments()
        return f"Rules({preset!r}{''.join(f', {name}={value!r}' for name, value in switches.items())})"

    def __reduce__(self) -> tuple[Any, ...]:
        # A pickle names only the public constructor, so every later version can read it.
        preset, switches = self._arguments()
        return partial(type(self), **switches), (preset,)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rules) and self._arguments() == other._arguments()

    def __hash__(self) -> int:
        return hash(repr(self))
