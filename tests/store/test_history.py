import contextlib
import datetime
import sqlite3

import pytest

from game.rules import Player, replay
from game.store.history import FaceCounts
from game.store.outcome import Leaderboard, board_of
from game.store.store import Store
from tests.store.matches import DAY, RED, deal, match, sprint

SPRINT = Leaderboard("ziltch", '{"goal": 2000}')
SHARP = {"name": "Sharp", "computer": "sharp"}
MEMBER = {"name": "Red", "profile": "p"}


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path, inline=True)


def values(store, board=SPRINT, measure="total", **keys):
    return [(score.match_id, score.value) for score in store.history.high_scores(board, measure, **keys)]


def test_high_scores_are_best_first_and_the_earlier_of_two_equal_ones_leads(store):
    for match_id, face in zip("abcd", (5, 1, 6, 1), strict=True):
        store.finalise(sprint(face, id=match_id))
    assert values(store, limit=3) == [("b", 2500), ("d", 2500), ("c", 2100)]


def test_high_scores_can_be_limited_to_recent_days(store):
    for day, face in ((1, 1), (2, 5)):
        Store(store.folder, inline=True, now=lambda day=day: datetime.datetime(2026, 3, day)).finalise(
            sprint(face, id=str(day))
        )
    assert values(store, since=datetime.date(2026, 3, 2)) == [("2", 2000)]


def test_ziltch_keeps_the_best_go_and_the_fewest_goes_of_those_who_reached_the_goal(store):
    go = ["roll 1 2 3 4 5 6", "keep 1 2 3 4 5 6", "stick"]
    store.finalise(match("ziltch", go * 2, options={"goal": 2000}, id="slow"))
    store.finalise(sprint(6, [RED, {"name": "Blue"}], id="fast"))
    assert values(store, measure="best_go") == [("fast", 2100), ("slow", 1500)]
    assert values(store, measure="goes") == [("fast", 1), ("slow", 2)]


def test_hints_and_real_dice_are_kept_apart(store):
    for keys in ({"id": "plain"}, {"id": "hints", "hints": True}, {"id": "real", "source": "real"}):
        store.finalise(sprint(players=[MEMBER], **keys))
    leaders = {board.play: values(store, board) for board in store.history.boards()}
    assert leaders == {"tray": [("plain", 2500)], "hints": [("hints", 2500)], "real": [("real", 2500)]}
    assert [tally.played for tally in store.history.tallies("p")] == [1, 1, 1]


def test_each_yamb_card_has_one_table_however_it_was_written():
    def board(**options):
        return board_of(match("yamb", options=options))

    assert board() == board(columns=["call", "free", "up", "down"], dice=5) == Leaderboard("yamb")
    assert len({board(), board(dice=6), board(columns=["free"]), board(floor_product=True)}) == 4


def test_computers_and_abandoned_matches_set_no_high_score(store):
    store.finalise(sprint(players=[SHARP, RED], id="lost"))
    store.finalise(sprint(abandoned=True, id="left"))
    assert values(store) == [("lost", 0)]
    assert [(past.id, past.finished) for past in store.history.matches()] == [("left", False), ("lost", True)]


def test_only_a_match_with_an_opponent_can_be_won(store):
    for match_id, players in (("solo", [MEMBER]), ("won", [MEMBER, SHARP]), ("lost", [SHARP, MEMBER])):
        store.finalise(sprint(5 if match_id == "solo" else 1, players, id=match_id))
    (tally,) = store.history.tallies("p")
    assert (tally.played, tally.contested, tally.won, tally.best, tally.average) == (3, 2, 1, 2500, 1500)
    assert store.history.trend("p", SPRINT) == [2000, 2500, 0]
    assert store.history.trend("p", SPRINT, limit=2) == [2500, 0]


def test_faces_count_for_whoever_threw_them_in_abandoned_matches_too(store):
    moves = ["roll 1 1 1 2 6", "keep 1 1 1", "roll 6 6", "score ones", "roll 3 3 4 5 5"]
    store.finalise(match(moves=moves, players=[RED, SHARP], abandoned=True))
    assert store.history.faces() == FaceCounts(people=(3, 1, 0, 0, 0, 3), computers=(0, 0, 2, 1, 2, 0))


def test_dealt_and_typed_faces_are_not_counted(store):
    store.finalise(deal(id="dealt"))
    store.finalise(sprint(source="real"))
    assert (store.history.count(), store.history.faces()) == (2, FaceCounts((0,) * 6, (0,) * 6))


def test_a_match_counts_once_however_often_it_is_made_final(store):
    for copy in (store, store, Store(store.folder, inline=True)):
        copy.finalise(sprint(players=[MEMBER]))
    assert (store.history.count(), store.history.tallies("p")[0].played, sum(store.history.faces().people)) == (
        1,
        1,
        12,
    )


def test_a_match_without_a_throw_leaves_no_trace(store):
    store.finalise(match(abandoned=True))
    assert (store.history.count(), Store(store.folder).saves.unfinished()) == (0, [])


def test_the_history_reads_in_pages_and_gives_back_the_whole_record(tmp_path):
    store = Store(tmp_path)
    for number in range(5):
        store.finalise(sprint(players=[{"name": "Đorđe"}], id=str(number), note="kept"))
    assert [past.id for past in store.history.matches(skip=2, limit=2)] == ["2", "1"]
    assert store.history.record("3") == sprint(players=[{"name": "Đorđe"}], id="3", note="kept")


def test_clearing_erases_everything(store):
    store.finalise(sprint(players=[MEMBER]))
    store.history.clear()
    assert (store.history.count(), values(store), store.history.tallies("p")) == (0, [], [])


def test_the_first_attempt_at_a_deal_is_spent_by_its_first_throw(store):
    deals = store.history.deals
    store.saves.write(deal(turns=0, id="looked"))
    assert deals.counts(deal(turns=0, id="first"))
    store.saves.write(deal(turns=0, id="first", pending={"in": "flight"}))
    second = deal(id="second", player={"name": "RED"})
    assert (deals.counts(deal(id="first")), deals.counts(second)) == (True, False)
    store.finalise(second)
    assert deals.results(DAY) == []
    assert store.history.match("second").board.play == "deal_practice"
    store.finalise(deal(id="first"))
    assert [(result.match_id, result.score) for result in deals.results(DAY)] == [("first", replay(deal()).totals[0])]


def test_each_player_has_a_first_attempt_of_their_own(store):
    store.finalise(deal(id="guest"))
    store.finalise(deal(id="member", player=MEMBER))
    assert {result.match_id for result in store.history.deals.results(DAY)} == {"guest", "member"}


@pytest.mark.parametrize("keys", [{"played_on": DAY + datetime.timedelta(1)}, {"hints": True}])
def test_a_past_date_or_a_hinted_deal_is_practice(store, keys):
    store.finalise(deal(**keys))
    assert store.history.deals.results(DAY) == []


def test_a_streak_runs_back_from_today_or_yesterday_over_finished_days(store):
    for back, turns in ((0, 13), (1, 13), (2, 1), (3, 13)):
        store.finalise(deal(DAY - datetime.timedelta(back), turns, id=str(back), abandoned=turns < 13))
    streaks = [store.history.deals.streak(Player("Red"), DAY + datetime.timedelta(later)) for later in (0, 1, 2)]
    assert streaks == [2, 2, 0]
    days = store.history.deals.days(Player("Red"), DAY - datetime.timedelta(2), DAY)
    assert [attempt.score is None for _, attempt in sorted(days.items())] == [True, False, False]


@pytest.mark.parametrize("later", ["game = 'pig'", """variant = '{"jokers": 2}'""", "play = 'online'"])
def test_what_a_later_release_added_is_passed_over_and_kept(store, tmp_path, later):
    store.finalise(sprint(id="usual", players=[MEMBER]))
    store.finalise(sprint(id="later", players=[MEMBER], hints=True))
    with contextlib.closing(sqlite3.connect(tmp_path / "history.sqlite3", isolation_level=None)) as connection:
        connection.execute(f"UPDATE boards SET {later} WHERE play = 'hints'")
        history = store.history
        assert history.boards() == [tally.board for tally in history.tallies("p")] == [SPRINT]
        assert (history.count(), [past.id for past in history.matches(limit=1)]) == (1, ["usual"])
        assert (history.match("later"), store.take_notices()) == (None, [])
        assert connection.execute("SELECT count(*) FROM matches").fetchone() == (2,)
