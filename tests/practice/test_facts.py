from datetime import UTC, datetime

from game.levels.skills import Skill
from game.practice.attempts import Attempt
from game.practice.facts import fact_grids


def test_a_fact_has_its_place_in_the_grid():
    done = [("4+3", 1), ("4+3", 0), ("12-5", 2), ("12/3", 1), ("3/0", 1), ("87+12", 1), ("count 5", 1)]
    now = datetime(2026, 3, 14, tzinfo=UTC)
    grids = fact_grids(Attempt("", now, "", Skill.ADD_10, fact, misses) for fact, misses in done)
    assert {sign: dict(grid.misses) for sign, grid in grids.items()} == {
        "+": {(4, 3): 1, (3, 4): 1},
        "-": {(5, 7): 1},
        "*": {},
        "/": {(3, 4): 1},
    }
    assert (grids["+"].missed_last_time[3, 4], grids["-"].missed_last_time[5, 7]) == (False, True)
