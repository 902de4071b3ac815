"""What the questions take. Only type checkers import this."""

from collections.abc import Iterable
from typing import Literal, SupportsIndex, TypeAlias

Cards: TypeAlias = str | Iterable[str] | Iterable[SupportsIndex]
"""Text in any notation, card names, or 34 or 35 counts."""

Melds: TypeAlias = Iterable[Cards] | None
Notation: TypeAlias = Literal["mhing", "mpsz", "unicode"]
