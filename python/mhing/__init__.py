"""How far is this hand from winning, and what should I do about it?

>>> import mhing
>>> mhing.Rules("riichi").distance("123m456p789s1122z")
1
"""

from ._native import UNWINNABLE, Error, __version__, how_many
from ._results import CardLeft, Chance, Discard, DiscardChance, DiscardTables, Explanation, Group, Route
from ._rules import Rules

__all__ = [
    "UNWINNABLE",
    "CardLeft",
    "Chance",
    "Discard",
    "DiscardChance",
    "DiscardTables",
    "Error",
    "Explanation",
    "Group",
    "Route",
    "Rules",
    "__version__",
    "how_many",
]
