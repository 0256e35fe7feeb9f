from game.play.deal_ranking import Computers, ranking
from game.rules import Player

RIVALS = [(Player("Bo"), 180), (Player("Cy"), 200), (Player("Di"), 250)]


def places(score, is_practice):
    return [(each.player.name, each.place) for each in ranking((Player("Ada"), score), RIVALS, is_practice)]


def test_equal_scores_share_a_place_with_ones_own_first():
    assert places(200, is_practice=False) == [("Di", 1), ("Ada", 2), ("Cy", 2), ("Bo", 4)]


def test_practice_has_no_place_and_pushes_nobody_down():
    assert places(300, is_practice=True) == [("Ada", None), ("Di", 1), ("Cy", 2), ("Bo", 3)]


def test_a_computer_with_the_same_score_is_not_beaten():
    computers = Computers({}, (100, 200, 300, 400))
    assert [(computers.beaten_by(score), computers.half_beaten_by(score)) for score in (200, 201)] == [
        (1, False),
        (2, True),
    ]
