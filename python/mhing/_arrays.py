"""Checks and flattens the arrays of a batch. It is imported on first use, since NumPy is slow to load."""

import operator
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._native import Error


class Batch:
    """Hands and seen counts as the native module takes them, and the shape to give the answers."""

    def __init__(self, hands: ArrayLike, seen: ArrayLike | None, threads: int | None) -> None:
        if threads is not None and operator.index(threads) < 1:
            raise Error(f"threads={threads}: use 1 or more, or None for all cores")
        self.threads = threads
        self.texts: list[str] | None = None
        self.counts = self.seen = np.empty(0, np.uint8)
        self.width = self.seen_width = 35
        array = _as_array(hands)
        self.shape: tuple[int, ...] = array.shape
        if array.shape == (0,) or (array.dtype.kind in "OUT" and any(isinstance(text, str) for text in array.flat)):
            self.texts = array.ravel().tolist()
            for row, text in enumerate(self.texts):
                if not isinstance(text, str):
                    self.check((row, f"{text!r} is no text"))
        else:
            self.shape, self.width = array.shape[:-1], _width(array, "hands")
            self.counts = _as_counts(array, "")
        if seen is not None:
            self._add_seen(_as_array(seen))

    def _add_seen(self, seen: NDArray[Any]) -> None:
        self.seen_width = _width(seen, "seen")
        self.seen = _as_counts(seen, "seen ")
        if seen.ndim > 1:
            try:
                self.seen = np.broadcast_to(self.seen.reshape(seen.shape), (*self.shape, self.seen_width)).ravel()
            except ValueError:
                raise Error(f"seen has rows of shape {seen.shape[:-1]}, but the hands have {self.shape}") from None

    def output(self, dtype: str, *row: int) -> NDArray[Any]:
        """Room for one answer of shape `row` for each hand."""
        return np.zeros((*self.shape, *row), dtype)

    def check(self, fault: tuple[int, str] | None) -> None:
        """Raises the error for a bad row, if there is one."""
        if fault:
            raise Error(_place(fault[0], self.shape) + fault[1])


def _place(row: int, shape: tuple[int, ...]) -> str:
    index = tuple(map(int, np.unravel_index(row, shape))) if len(shape) > 1 else row
    return f"row {index}: "


def _as_array(value: ArrayLike) -> NDArray[Any]:
    if hasattr(value, "mask") and np.ma.is_masked(value):
        raise Error("the array has masked values: fill them first")
    # NumPy's own text type would pad every hand, and turn numbers among them into text.
    is_text = isinstance(value, (list, tuple)) and any(isinstance(item, str) for item in value[:1])
    try:
        return np.asarray(value, dtype=object if is_text else None)
    except ValueError as error:
        raise Error(f"the rows make no array: {error}") from None


def _width(array: NDArray[Any], name: str) -> int:
    if array.shape[-1:] not in ((34,), (35,)):
        raise Error(f"{name} has shape {array.shape}: a row has 34 counts, or 35 with the jokers last")
    return int(array.shape[-1])


def _as_counts(array: NDArray[Any], name: str) -> NDArray[np.uint8]:
    """The counts in C order, copied only if they are not so already."""
    if array.dtype == np.uint8:
        return array.ravel()
    if array.dtype.kind not in "biufO":
        raise Error(f"{name}values of type {array.dtype} are no counts")
    try:
        numbers = array.astype(np.float64) if array.dtype.kind == "O" else array
    except (TypeError, ValueError, OverflowError) as error:
        raise Error(f"{name}values are no counts: {error}") from None
    with np.errstate(invalid="ignore"):
        counts = numbers.astype(np.uint8, order="C")
    changed = counts != numbers
    if changed.any():
        first = int(changed.argmax())
        row, index = divmod(first, array.shape[-1])
        raise Error(f"{name}{_place(row, array.shape[:-1])}{array.flat[first]} at index {index} is no count")
    return counts.ravel()
