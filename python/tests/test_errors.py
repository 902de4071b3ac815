import pickle

import numpy as np
import pytest

import mhing

RIICHI = mhing.Rules("riichi")


@pytest.mark.parametrize(
    ("call", "kind", "row"),
    [
        (lambda: RIICHI.distance("12m?"), "notation", None),
        (lambda: RIICHI.distance("1mj"), "copies", None),
        (lambda: RIICHI.distance([1, 2, 3]), "length", None),
        (lambda: RIICHI.distance("1m", melds=["124m"]), "meld", None),
        (lambda: RIICHI.distance("1m", circumstances="ippatsu"), "circumstances", None),
        (lambda: RIICHI.useful("11m"), "hand-size", None),
        (lambda: RIICHI.chance("1m", draws=-1), "range", None),
        (lambda: mhing.Rules("riichi", jokers=-1), "rules", None),
        (lambda: mhing.review(b"{}"), "log", None),
        (lambda: RIICHI.distances(["1m", "11111m"]), "copies", 1),
        (lambda: RIICHI.distances([["1m1z1z1z", "11m"], ["123m", "11m"]]), "hand-size", (1, 0)),
        (lambda: RIICHI.distances(["1m", "2m"], seen=["1z", "8z"]), "notation", 1),
        (lambda: RIICHI.distances(np.full((1, 34), 0.5)), "range", 0),
        (lambda: RIICHI.distances(np.zeros((1, 33))), "length", None),
        (lambda: RIICHI.claim_tables(["1m", "2m"], offered=["1m", "x"]), "notation", 1),
    ],
)
def test_an_error_has_its_kind_and_row_even_from_another_process(call, kind, row):
    with pytest.raises(mhing.Error) as raised:
        call()
    error = pickle.loads(pickle.dumps(raised.value))
    assert (type(error), str(error), error.kind, error.row) == (mhing.Error, str(raised.value), kind, row)
