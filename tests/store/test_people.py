"""What the history keeps about people: hints, stand-ins, head-to-heads, guests who are saved and deleted scores."""

import sqlite3
from dataclasses import replace
from random import Random

import pytest

from game.play import regulars
from game.rules import Player, read_record, write_record
from game.rules.record import with_hint
from game.store import history_schema, kiosk
from game.store.history import Tally
from game.store.outcome import Leaderboard
from game.store.rivals import Duels
from game.store.store import Store
from tests.store.matches import DAY, deal, match, sprint

MIA, LEO, SHARP = {"name": "Mia"}, {"name": "Leo"}, {"name": "Sharp", "computer": "sharp"}
BOARD = Leaderboard("ziltch", '{"goal": 2000}')
HINTS = replace(BOARD, play="hints")


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path, inline=True)
    yield store
    store.close()


def names(store, board=BOARD):
    return [score.name for score in store.history.high_scores(board)]


def rivalries(store):
    return {(each.one.name, each.other.name): each.overall for each in store.history.rivals.all(store.profiles.all())}


def test_a_hint_keeps_only_its_taker_off_the_high_scores(store):
    record = read_record(write_record(with_hint(sprint(players=[MIA, LEO]), 1)))
    store.finalise(record)
    assert (record.hints, names(store), names(store, HINTS), store.history.count()) == (True, ["Mia"], ["Leo"], 1)


def test_hints_that_name_nobody_count_against_everyone_even_after_another(store):
    store.finalise(with_hint(sprint(players=[MIA, LEO], hints=True), 1))
    assert (names(store), names(store, HINTS)) == ([], ["Mia", "Leo"])


@pytest.mark.parametrize("mark", [{"hinted": True}, {"handed_over": True}])
def test_a_kiosks_table_takes_only_those_who_played_unaided(store, mark):
    goes = ["roll 1 2 3 4 5 6", "keep 1 2 3 4 5 6", "stick"] * 4
    record = match("ziltch", goes, [MIA | mark, LEO], options={"goal": 2000}, hints="hinted" in mark)
    ledger = kiosk.Ledger(store.database("kiosk", kiosk.MIGRATIONS))
    assert [score.player for score in ledger.enter(record, DAY)] == ["Leo"]


@pytest.mark.parametrize("computer", [{"computer": "sharp"}, {}])
def test_a_seat_that_was_handed_over_is_unranked_even_if_taken_back(store, computer):
    mia = store.profiles.create("Mia")
    store.finalise(sprint(players=[MIA | {"profile": mia.id, "handed_over": True} | computer, LEO]))
    assert (names(store), store.history.tallies(mia.id), rivalries(store)) == (["Leo"], [], {})


def test_head_to_heads_count_who_came_ahead_in_finished_matches(store):
    for number, players in enumerate([[MIA, LEO, SHARP], [LEO, {"name": "MIA"}], [MIA, LEO], [MIA]]):
        store.finalise(sprint(players=players, id=str(number)))
    store.finalise(match("ziltch", ["roll 1 2 3 4 5 6"], [LEO, MIA], abandoned=True))
    found = {tuple(map(str.title, pair)): duels for pair, duels in rivalries(store).items()}
    assert found == {("Mia", "Leo"): Duels(2, 1), ("Mia", "Sharp"): Duels(1), ("Sharp", "Leo"): Duels(0, 0, 1)}


def test_the_upgrade_finds_the_head_to_heads_that_play_would_have_counted(store, tmp_path):
    chance, ana = Random(1), store.profiles.create("Ana")
    people = [MIA, LEO, SHARP, SHARP, {"name": "Easy", "computer": "easy"}, {"name": "Ana", "profile": ana.id}]
    for number in range(20):
        store.finalise(sprint(players=chance.sample(people, chance.randint(1, 5)), id=str(number)))
    counted = rivalries(store)
    with sqlite3.connect(tmp_path / "history.sqlite3") as file:
        file.executescript(
            "DROP TABLE rivals; ALTER TABLE seats DROP struck; ALTER TABLE seats DROP handed_over;"
            "PRAGMA user_version = 1"
        )
    file.close()
    assert len(counted) == 9 and rivalries(store) == counted and len(history_schema.MIGRATIONS) == 3


def test_a_guest_who_is_saved_has_all_that_a_saved_player_would_have_had(store, tmp_path):
    def play(store, mia, shouted):
        tables = [[mia, LEO], [LEO, shouted], [mia], [SHARP, mia]]
        for number, players in enumerate(tables):
            store.finalise(sprint(players=players, id=str(number)))
        store.finalise(deal(player=mia))

    def career(store, profile):
        player = Player(profile.name, profile=profile.id)
        history = store.history
        return history.tallies(profile.id), history.trend(profile.id, BOARD), history.deals.streak(player, DAY)

    other = Store(tmp_path / "other", inline=True)
    member = other.profiles.create("Đina")
    play(other, *[{"name": "Đina", "profile": member.id}] * 2)
    play(store, {"name": "Đina"}, {"name": "đINA"})
    regulars.remember(store, [Player("Đina", colour=5)])
    store.saves.write(match(players=[LEO, {"name": "Đina"}], id="left"))
    profile, results = regulars.save_player(store, "Đina")
    assert (profile.colour, results, career(store, profile)) == (5, 5, career(other, member))
    assert rivalries(store) == rivalries(other)
    assert [player.profile for player in store.saves.unfinished()[0].players] == [None, profile.id]
    assert [player.profile for player in regulars.regulars(store.settings)] == [profile.id]
    other.close()


def test_a_new_player_does_not_inherit_from_a_deleted_one_or_from_a_computer(store):
    old = store.profiles.create("Sharp")
    store.finalise(sprint(players=[{"name": "Sharp", "profile": old.id}, SHARP]))
    regulars.forget(store, Player("Sharp", profile=old.id))
    assert (regulars.save_player(store, "Sharp")[1], rivalries(store)) == (0, {})


def test_a_forgotten_guest_leaves_set_ups_and_head_to_heads_but_not_the_high_scores(store):
    store.finalise(sprint(players=[MIA, LEO]))
    store.change_settings(last_setup={"classic": {"players": [MIA, LEO, SHARP]}, "yamb": 7})
    assert [player.name for player in regulars.regulars(store.settings)] == ["Mia", "Leo"]
    regulars.forget(store, Player("mia"))
    assert [player.name for player in regulars.regulars(store.settings)] == ["Leo"]
    assert store.settings.last_setup == {"classic": {"players": [LEO, SHARP]}, "yamb": 7}
    assert (rivalries(store), names(store)) == ({}, ["Mia", "Leo"])


def test_a_deleted_high_score_leaves_the_players_tallies_and_head_to_heads(store):
    mia = store.profiles.create("Mia")
    for face in (1, 6):
        store.finalise(sprint(face, [MIA | {"profile": mia.id}, LEO], id=str(face)))
    history = store.history
    past, best = history.matches(), history.high_scores(BOARD)[0]
    for _ in range(2):
        history.strike(best)
    assert [score.value for score in history.high_scores(BOARD)] == [2100, 0, 0]
    assert history.tallies(mia.id) == [Tally(BOARD, 1, 1, 1, 2100, 2100)] and history.trend(mia.id, BOARD) == [2100]
    assert (history.matches(), rivalries(store)) == (past, {("Mia", "Leo"): Duels(1, 0, 0)})
    for score in history.high_scores(BOARD):
        history.strike(score)
    assert (history.tallies(mia.id), rivalries(store)) == ([], {})


def test_a_deleted_score_does_not_come_back_when_its_guest_is_saved(store):
    for face in (1, 6):
        store.finalise(sprint(face, [MIA, LEO], id=str(face)))
    store.history.strike(store.history.high_scores(BOARD)[0])
    mia, _results = regulars.save_player(store, "Mia")
    assert store.history.tallies(mia.id) == [Tally(BOARD, 1, 1, 1, 2100, 2100)]


def test_a_renamed_guest_keeps_the_streak(store):
    store.finalise(deal(DAY, player=MIA))
    regulars.rename_guest(store, "mia", "Amelia")
    assert [store.history.deals.streak(Player(name), DAY) for name in ("Mia", "Amelia")] == [0, 1]


def test_names_edited_into_the_settings_are_tidied_like_typed_ones(store):
    store.change_settings(regulars=[{"name": name} for name in (" Mia\0", "mia", "Leo\nB", " ", "x" * 13)])
    assert [player.name for player in regulars.regulars(store.settings)] == ["Mia", "Leo B"]
