from random import Random

import pytest

from game.play.feats import Feat, landed
from game.play.stakes import Stake, at_stake
from game.rules.moves import Roll
from game.rules.record import steps
from played_games import after, card, classic, ziltch
from positions import played_on, position, record

FOUR_SIXES = "roll 6 6 6 6 2", "keep 6 6 6 6"


@pytest.mark.parametrize(
    ("state", "stake"),
    [
        (position("classic"), None),
        (position("classic", "roll 6 6 6 1 2", "keep 6 6 6"), None),
        (position("classic", *FOUR_SIXES), Stake.FIVE_EQUAL),
        (position("classic", "roll 2 3 4 5 5", "keep 2 3 4 5"), None),
        (position("classic", "roll 2 3 4 5 5", "keep 2 3 4 5", "roll 5", "keep 2 3 4 5"), Stake.STRAIGHT),
        (position("classic", "roll 1 2 3 6 6", "keep 1 2 3 6", "roll 6"), None),
        (after(classic(card("ones", "twos")), "roll 2 3 4 5 5", "keep 2 3 4 5", "roll 5"), None),
        (after(classic(card("ones", "twos")), *FOUR_SIXES), None),
        (after(classic(card("ones", "twos", five_of_a_kind=50)), *FOUR_SIXES), Stake.FIVE_EQUAL),
        (position("yamb", *FOUR_SIXES), Stake.FIVE_EQUAL),
        (position("yamb", *FOUR_SIXES, columns=["down"]), None),
        (position("yamb", "roll 6 6 6 6 6 2", "keep 6 6 6 6 6", dice=6), None),
        (after(ziltch(0, 0), "roll 1 1 1 5 5 2", "keep 1 1 1 5 5"), Stake.HAND),
        (after(ziltch(0, 0), "roll 2 2 2 5 5 3", "keep 2 2 2 5 5"), None),
        (after(ziltch(3000, 0, run=2), "roll 2 2 2 3 4 6", "keep 2 2 2"), Stake.TOTAL),
        (ziltch(4000, 5000, leader=1), Stake.WIN),
        (ziltch(4000, 0, 5000, leader=2), Stake.LEAD),
        (ziltch(3500, 5000, leader=1), None),
    ],
)
def test_the_stakes_follow_from_the_position_before_the_throw(state, stake):
    assert at_stake(state) is stake


@pytest.mark.parametrize(("rival", "stake"), [(10, None), (26, Stake.WIN), (31, None)])
def test_the_last_throw_of_a_match_is_at_stake_only_if_it_can_go_either_way(rival, stake):
    state = classic(card(sixes=rival), card("chance"), seat=1)
    state = after(state, "roll 6 6 6 1 2", "keep 6 6 6")
    assert at_stake(state) is None
    assert at_stake(after(state, "roll 1 2")) is stake


@pytest.mark.parametrize("game", ["classic", "ziltch"])
def test_few_throws_are_at_stake(game):
    matches = (played_on(record(game, players=2), Random(seed)) for seed in range(6))
    stakes = [at_stake(state) for match in matches for state, move, *_ in steps(match) if isinstance(move, Roll)]
    assert 0.01 < sum(map(bool, stakes)) / len(stakes) < 0.1


@pytest.mark.parametrize(
    ("state", "feat"),
    [
        (position("classic", *FOUR_SIXES, "roll 6"), Feat.FIVE_OF_A_KIND),
        (position("classic", *FOUR_SIXES, "roll 5"), None),
        (position("classic", "roll 2 3 4 5 6"), Feat.LARGE_STRAIGHT),
        (after(classic(card("ones")), "roll 2 3 4 5 6"), None),
        (position("yamb", "roll 2 3 4 5 6", columns=["call"]), Feat.STRAIGHT),
        (position("yamb", "roll 3 3 3 3 3 1", dice=6), Feat.YAMB),
        (position("yamb", "roll 3 3 3 3 3 1", "keep 3 3 3 3 3", "roll 3", dice=6), None),
        (position("ziltch", "roll 2 2 3 3 4 4"), Feat.FIFTEEN_HUNDRED),
        (after(ziltch(4000, 5000, leader=1), "roll 1 1 1 5 3 4"), Feat.STEAL),
        (after(ziltch(4000, 5000, leader=1), "roll 1 1 1 2 3 4"), None),
        (after(ziltch(4000, 5000, leader=1), "roll 1 1 1 5 3 4", "keep 1 1 1 5", "roll 1 2"), None),
    ],
)
def test_a_feat_is_cheered_once_as_it_lands(state, feat):
    news = landed(state)
    assert (news and news.feat) is feat
