from typing import Annotated

import pytest

from game.rules import RecordError
from game.rules.games.yamb import YambOptions
from game.rules.options import OneOf, Options, Switch
from positions import record


class Example(Options, frozen=True):
    pace: Annotated[str, OneOf(name="Pace", choices={"slow": "Slow", "fast": "Fast"})] = "slow"
    jokers: Annotated[bool, Switch(name="Jokers")] = True
    seed: int = 0


def test_only_a_house_rule_away_from_its_default_is_unusual():
    assert Example(seed=4).unusual() == []
    assert [(key, value) for key, _, value in Example("fast", False).unusual()] == [("pace", "fast"), ("jokers", False)]


def test_the_order_of_a_list_does_not_make_it_unusual():
    assert YambOptions(("call", "free", "up", "down")).unusual() == []


@pytest.mark.parametrize(
    ("game", "options", "words"),
    [
        ("ziltch", {"goal": 3000}, "goal must be 2000, 5000 or 10000"),
        ("yamb", {"dice": 7}, "dice must be 5 or 6"),
        *(("yamb", {"columns": columns}, "one or more of down, up") for columns in ([], ["up", "up"], ["up", "side"])),
    ],
)
def test_a_value_that_is_not_declared_is_refused(game, options, words):
    with pytest.raises(RecordError, match=words):
        record(game, **options)
