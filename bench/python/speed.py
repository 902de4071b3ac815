"""Times mhing beside the PyPI packages, each given its own favourite input, and its batches beside its single calls."""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import riichienv
import xiangting
from mahjong.shanten import Shanten
from MahjongGB import MahjongShanten
from numpy.typing import NDArray
from played import RULES, judge, mpsz, played

import mhing

DEALT = 1_000_000
PLAYED = 50_000
ROUNDS = 5
MANIFEST = Path(__file__).parents[1] / "Cargo.toml"

Work = dict[str, tuple[Callable[[], Any], int]]
"""For each name, the work and how many hands it answers."""


def deal(count: int, size: int) -> NDArray[np.uint8]:
    return np.random.default_rng(0).multivariate_hypergeometric([4] * 34, size, count, method="count").astype(np.uint8)


def nanoseconds(work: Work) -> dict[str, float]:
    """The median time a hand. The entrants take turns, so that a change in the machine's speed meets them all."""
    times: dict[str, list[float]] = {name: [] for name in work}
    for _ in range(ROUNDS):
        for name, (run, hands) in work.items():
            for _ in range(5 if "batch" in name else 1):
                start = time.perf_counter()
                run()
                times[name].append((time.perf_counter() - start) * 1e9 / hands)
    return {name: statistics.median(values) for name, values in times.items()}


def each(question: Callable[[Any], Any], hands: list[Any]) -> None:
    """Asks about each hand and drops the answer, as a bot does."""
    for hand in hands:
        question(hand)


def print_table(title: str, times: dict[str, float], against: str) -> None:
    print(f"\n| {title} | ns a hand | times the speed of {against} |\n|---|--:|--:|")
    for name, time_taken in times.items():
        print(f"| {name} | {time_taken:,.1f} | {times[against] / time_taken:.2f} |")


def beside_riichi_peers() -> None:
    array = deal(DEALT, 14)
    counts = array.tolist()
    few = counts[: DEALT // 50]
    ids = [[4 * kind + copy for kind, count in enumerate(hand) for copy in range(count)] for hand in counts]
    shanten, four = Shanten(), xiangting.PlayerCount.FOUR
    peers: Work = {
        "xiangting": (lambda: [xiangting.calculate_replacement_number(hand, four) for hand in counts], DEALT),
        "riichienv": (lambda: [riichienv.calculate_shanten(hand) for hand in ids], DEALT),
        "mahjong": (lambda: [shanten.calculate_shanten(hand) for hand in few], len(few)),
    }
    for name, (run, hands) in peers.items():
        distances = np.add(run(), int(name != "xiangting"))
        if wrong := np.count_nonzero(distances != RULES.distances(array[:hands])):
            print(f"{name} differs on {wrong} hands")
    ours: Work = {
        "mhing, batch on one thread": (lambda: RULES.distances(array, threads=1), DEALT),
        "mhing, batch on all cores": (lambda: RULES.distances(array), DEALT),
        "mhing, a call a hand": (lambda: [RULES.distance(hand) for hand in counts], DEALT),
    }
    times = nanoseconds(ours | peers)
    if "--without-rust" not in sys.argv:
        with tempfile.TemporaryDirectory() as folder:
            array.tofile(rows := Path(folder, "rows"))
            rust = ["cargo", "run", "-q", "--release", f"--manifest-path={MANIFEST}", "--bin=rows", "--", str(rows)]
            times["mhing, Rust batch"] = statistics.median(float(subprocess.check_output(rust)) for _ in range(ROUNDS))
    print_table("Dealt riichi hands", times, min(peers, key=times.__getitem__))


def beside_chinese_official_peer() -> None:
    rules, array = mhing.Rules("mcr"), deal(PLAYED, 13)
    names = [suit + str(rank + 1) for suit in "WBT" for rank in range(9)] + ["F1", "F2", "F3", "F4", "J3", "J2", "J1"]
    counts = array.tolist()
    tiles = [
        tuple(name for name, count in zip(names, hand, strict=True) for _ in range(count)) for hand in counts[:5000]
    ]

    def peer() -> list[int]:
        return [MahjongShanten(pack=(), hand=hand) + 1 for hand in tiles]

    if wrong := np.count_nonzero(peer() != rules.distances(array[: len(tiles)])):
        print(f"PyMahjongGB differs on {wrong} hands")
    work: Work = {
        "mhing, batch on one thread": (lambda: rules.distances(array, threads=1), PLAYED),
        "mhing, a call a hand": (partial(each, rules.distance, counts), PLAYED),
        "PyMahjongGB": (peer, len(tiles)),
    }
    print_table("Dealt mcr hands", nanoseconds(work), "PyMahjongGB")


def one_by_one(question: Callable[..., Any], positions: mhing.Positions) -> Callable[[], Any]:
    """Single calls on lists of counts."""
    melds = [[meld for meld in rows if any(meld)] for rows in positions.melds.tolist()]
    rows = list(zip(positions.hands.tolist(), melds, positions.seen.tolist(), strict=True))
    return partial(each, lambda row: question(row[0], melds=row[1], seen=row[2]), rows)


def batches_beside_calls(lines: list[str]) -> dict[str, tuple[float, float]]:
    drawn = mhing.parse(lines)
    thrown = np.eye(35, dtype=np.uint8)[RULES.best_discards(drawn)]
    waiting = mhing.Positions(drawn.hands - thrown, drawn.melds, drawn.seen + thrown)
    print("\n| Played positions, ns a hand | single calls | batch on one thread |\n|---|--:|--:|")
    limits = {}
    for single, batch, positions in [
        ("distance", "distances", drawn),
        ("useful", "useful_masks", waiting),
        ("discards", "discard_tables", drawn),
    ]:
        in_batch = partial(getattr(RULES, batch), positions, threads=1)
        times = nanoseconds(
            {"calls": (one_by_one(getattr(RULES, single), positions), PLAYED), "batch": (in_batch, PLAYED)}
        )
        print(f"| {single} | {times['calls']:,.0f} | {times['batch']:,.0f} |")
        limits[f"a row of {batch}() to {single}(), played"] = (times["batch"] / times["calls"], 1.0)
    parsing = nanoseconds({"batch": (partial(mhing.parse, lines, threads=1), PLAYED)})
    print(f"| parse | | {parsing['batch']:,.0f} |")
    return limits


def objects_beside_numbers(lines: list[str]) -> dict[str, tuple[float, float]]:
    counts = deal(PLAYED, 14).tolist()
    texts = [mpsz([card for card, count in enumerate(hand) for _ in range(count)]) for hand in counts]
    command = [sys.executable, "-m", "mhing", "explain", "--json", "--rules=riichi", "--threads=1"]
    run_command = partial(subprocess.run, command, stdout=subprocess.DEVNULL, check=True, text=True)
    times = nanoseconds(
        {
            "distance(), dealt counts": (partial(each, RULES.distance, counts), PLAYED),
            "discards(), dealt counts": (partial(each, RULES.discards, counts), PLAYED),
            "distance(), dealt text": (partial(each, RULES.distance, texts), PLAYED),
            "discards(), dealt text": (partial(each, RULES.discards, texts), PLAYED),
            "distance(), played text": (partial(each, RULES.distance, lines), PLAYED),
            "discards(), played text": (partial(each, RULES.discards, lines), PLAYED),
            "explain(), played text": (partial(each, RULES.explain, lines), PLAYED),
            "the command": (partial(run_command, input="\n".join(lines)), PLAYED),
            "its start": (partial(run_command, input=""), PLAYED),
        }
    )
    times["a line of explain --json"] = times.pop("the command") - times.pop("its start")
    print_table("Single calls", times, "distance(), dealt counts")
    ratios = [
        ("discards(), dealt counts", "distance(), dealt counts", 30),
        ("discards(), dealt text", "distance(), dealt text", 30),
        ("discards(), played text", "distance(), played text", 30),
        ("explain(), played text", "a line of explain --json", 2),
    ]
    return {f"{slow} to {quick}": (times[slow] / times[quick], most) for slow, quick, most in ratios}


def main() -> None:
    beside_riichi_peers()
    beside_chinese_official_peer()
    lines = played(PLAYED)
    judge(batches_beside_calls(lines) | objects_beside_numbers(lines))


if __name__ == "__main__":
    main()
