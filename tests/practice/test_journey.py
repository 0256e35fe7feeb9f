from game.practice.journey import Winnings, is_new_game, winnings
from game.practice.progress import Progress
from tests.practice.learners import curriculum
from tests.practice.written_plays import played


def test_a_game_is_new_until_any_of_its_levels_has_been_played():
    levels = curriculum().get("big-picnic"), curriculum().get("bullseye")
    assert [is_new_game(level, curriculum(), played("0", "picnic")) for level in levels] == [False, True]


def test_a_sticker_and_a_medal_are_each_won_once():
    picnic, attempts, won = curriculum().get("picnic"), [], []
    for _ in range(3):
        before = Progress(attempts)
        attempts += played("00000", "picnic")
        won.append(winnings(picnic, before, Progress(attempts)))
    assert won == [Winnings(sticker=True, medal=False), Winnings(sticker=False, medal=True), (False, False)]
