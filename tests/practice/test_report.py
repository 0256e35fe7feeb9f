import pytest

from game.practice.attempts import Mode
from game.practice.progress import Progress, stars_earned
from game.practice.report import Report, standing_of
from tests.practice.written_plays import DAY, NOW, TODAY, played


@pytest.mark.parametrize(
    ("misses", "needs_help"),
    [("1" * 9, False), ("1" * 5 + "0" * 5, True), ("1" * 4 + "0" * 6, False), ("1" * 30 + "0" * 12, False)],
)
def test_help_is_needed_below_six_in_ten_of_the_last_twenty_tasks_once_there_are_ten(misses, needs_help):
    assert standing_of(Progress(played(misses)), TODAY).needs_help is needs_help


@pytest.mark.parametrize("mode", [Mode.SPRINT, Mode.START])
def test_misses_against_the_clock_or_in_the_short_start_are_no_sign_of_needing_help(mode):
    assert not standing_of(Progress(played("1" * 10, mode=mode)), TODAY).needs_help


def test_done_means_todays_level_finished_today_or_with_none_set_any_level():
    attempts = played("00", "old", at=NOW - DAY) + played("00", "left", finished=False) + played("00", "new")
    standing = standing_of(Progress(attempts), TODAY)
    assert [standing.is_done(level) for level in ("old", "left", "new", None)] == [False, False, True, True]
    assert not standing_of(Progress(attempts), TODAY + DAY).is_done(None)


def test_a_days_score_keeping_is_one_sitting_and_each_play_its_own_newest_first():
    scores = played("0", mode=Mode.SCORE, at=NOW - DAY) + played("1", mode=Mode.SCORE, at=NOW - DAY * 0.9)
    first, second = played("00", at=NOW - DAY * 0.1), played("00")
    assert Report(Progress(second + scores + first)).sittings == [second, first, scores]


def test_a_report_counts_mastered_skills_and_finds_the_sign_missed_most():
    report = Report(Progress(played("1", fact="5*5", at=NOW - DAY) + played("110" + "0" * 9, fact="9-2")))
    assert (report.skills_mastered, report.most_missed_sign) == (1, "-")


def test_only_a_finished_play_of_a_level_earns_stars():
    plays = played("000"), played("000", finished=False), played("000", mode=Mode.SPRINT)
    assert list(map(stars_earned, plays)) == [3, 0, 0]
