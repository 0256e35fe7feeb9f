from game.practice.assignment import Assignment
from game.practice.progress import Progress
from tests.practice.written_plays import DAY, NOW, TODAY, played

SET = Assignment(frozenset({"bullseye"}), TODAY, "picnic")


def test_todays_level_waits_until_it_is_finished_today():
    earlier = played("00", at=NOW - DAY) + played("00", finished=False)
    assert SET.still_to_play(Progress(earlier), TODAY) == "picnic"
    assert SET.still_to_play(Progress(earlier + played("11")), TODAY) is None


def test_todays_level_lapses_at_midnight_and_opened_levels_stay():
    assert (SET.open_on(TODAY), SET.open_on(TODAY + DAY)) == ({"bullseye", "picnic"}, {"bullseye"})
    assert SET.still_to_play(Progress(), TODAY + DAY) is None
