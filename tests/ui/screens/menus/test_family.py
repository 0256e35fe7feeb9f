"""An evening at the table, by touch."""

import datetime
from dataclasses import replace
from random import Random

import pygame
import pytest

from game.play.policy import Policy
from game.rules import Player
from game.store.outcome import Leaderboard
from game.ui.screens.arcade.party import PartyScene
from game.ui.screens.records.match import open_past_match
from game.ui.screens.records.profiles import ProfilesScene
from game.ui.screens.records.scene import RecordsScene
from game.ui.screens.shared import lock
from game.ui.screens.shared.launch import open_match
from playing import sit, throw_showing, wait_for_turn
from positions import played_on, record
from tests.store.matches import DAY, deal, match, sprint

MIA, LEO = {"name": "Mia", "colour": 4}, {"name": "Leo", "colour": 2}
BOARD = Leaderboard("ziltch", '{"goal": 2000}')


def tap(driver, *names):
    for name in names:
        driver.tap(name)


def enter(driver, text):
    driver.type(text)
    driver.key(pygame.K_RETURN)
    driver.settle()


def type_names(driver, game, *names):
    tap(driver, game, *["Add person"] * (len(names) - 1))
    for seat, name in enumerate(names):
        tap(driver, ("seat", seat), "Type a name")
        enter(driver, name)
        driver.tap("Done")


def seated(driver):
    return [(seat.name, seat.colour_index) for seat in driver.scene.seats]


def test_those_who_played_last_join_another_game_with_a_tap_each_after_a_restart(drive, tmp_path):
    driver = drive(folder=tmp_path)
    type_names(driver, "classic", "Mia", "Leo", "Ana")
    driver.tap("Start")
    again = drive(folder=tmp_path)
    tap(again, "ziltch", "Add computer", ("join", "Ana"), ("join", "Leo"), "Start")
    assert seated(again) == [("Mia", 0), ("Normal", 3), ("Ana", 2), ("Leo", 1)]
    again.app.go_home()
    again.open(again.app.routes.deal())
    assert again.sees("Mia")


def test_a_kiosk_remembers_nobody(drive):
    driver = drive(policy=Policy(has_profiles=False))
    type_names(driver, "classic", "Mia", "Leo")
    driver.tap("Start")
    assert seated(driver) == [("Mia", 0), ("Leo", 1)] and not driver.store.settings.regulars


def test_typing_a_saved_players_name_seats_that_player(drive):
    driver = drive()
    _, leo = map(driver.store.profiles.create, ("Mia", "Leo"))
    type_names(driver, "classic", "leo")
    driver.tap("Start")
    assert driver.scene.match.record.players == (Player("Leo", profile=leo.id, colour=leo.colour),)


def test_a_guest_is_saved_with_results_and_colour_and_when_deleted_is_offered_no_more(drive):
    driver = drive()
    open_match(driver.app, sprint(players=[MIA, LEO]))
    driver.settle()
    driver.scene.skip()
    tap(driver, "Home", "classic", ("seat", 0), "Save this guest")
    assert driver.sees("Mia keeps 1 result")
    tap(driver, "Done", "Done", "back")
    (mia,) = driver.store.profiles.all()
    assert (mia.colour, driver.store.history.tallies(mia.id)[0].won) == (4, 1)
    driver.open(ProfilesScene(driver.app))
    tap(driver, mia.id, "trash", "Delete", "back", "classic")
    assert driver.sees("Leo") and not any("Mia" in text for text in driver.texts())


def test_seats_are_moved_up_or_thrown_for_and_a_tie_throws_again(drive):
    driver = drive()
    tap(driver, "classic", "Add person", "Add person", "order", ("up", 2), "Done", "order")
    setup, tray = driver.app.scenes[-2], driver.scene.tray
    assert [player.name for player in setup.choice.players] == ["Red", "Green", "Blue"]
    for faces, prompt in [
        ((1, 2), "Red"),
        ((6, 3), "Green"),
        ((4, 5), "Blue"),
        ((1, 1), "tie! Green"),
        ((1, 2), "tie! Blue"),
    ]:
        driver.until(lambda: driver.can_tap("roll") and tray.can_throw)
        assert driver.sees(f"{prompt} throws")
        tray.wanted = lambda dice, faces=faces: dict(zip(dice, faces, strict=True))
        driver.tap("roll")
        driver.until(lambda: not tray.rolling)
    assert driver.sees("Blue starts!")
    tap(driver, "Done", "Start")
    assert seated(driver) == [("Blue", 1), ("Green", 2), ("Red", 0)]


def test_a_rename_and_a_stand_in_survive_a_restart_and_the_seat_can_be_taken_back(drive, tmp_path):
    driver = drive(folder=tmp_path)
    table = sit(driver, match("classic", ["roll 1 2 3 4 6"], [MIA, LEO]))
    tap(driver, "menu", "Players", ("seat", 1), "Rename")
    enter(driver, "n")
    tap(driver, ("seat", 0), "Let a computer play", "Easy", "back", "Keep playing")
    assert seated(driver) == [("Mia", 4), ("Leon", 2)]
    wait_for_turn(driver)
    assert table.seat == 1
    driver.close()
    again = drive(folder=tmp_path)
    (saved,) = again.store.saves.unfinished()
    assert saved.players == (Player("Mia", "easy", colour=4, handed_over=True), Player("Leon", colour=2))
    table = sit(again, saved)
    tap(again, "menu", "Players", ("seat", 0), "Take the seat back")
    assert table.match.record.players[0] == Player("Mia", colour=4, handed_over=True)


@pytest.mark.parametrize(
    ("game", "moves", "keys"),
    [
        ("ziltch", ["roll 1 1 1 5 3 4"], {"picked": [5]}),
        ("yamb", ["roll 4 4 1 4 6", "call fours", "keep 1 6"], {}),
        ("classic", ["roll 1 2 3 4 6"] * 3, {}),
    ],
)
def test_a_computer_finishes_a_turn_that_is_handed_to_it_half_played(drive, game, moves, keys):
    driver = drive(computer_pace="fast")
    table = sit(driver, match(game, moves, [MIA, LEO], **keys))
    tap(driver, "menu", "Players", ("seat", 0), "Let a computer play", "Easy", "back", "Keep playing")
    wait_for_turn(driver)
    assert (driver.scene, table.seat, len(table.match.entries)) == (table, 1, 1)


def test_the_deal_stays_with_a_nameless_guest_who_has_a_streak(drive):
    driver = drive(regulars=[MIA])
    driver.store.finalise(deal(DAY - datetime.timedelta(days=1), player={"name": "Guest"}))
    driver.open(driver.app.routes.deal())
    assert driver.sees("Guest")
    tap(driver, "player", ("guest", "Mia"))
    assert driver.sees("Mia")


def test_renaming_a_saved_player_in_mid_match_renames_the_player(drive):
    driver = drive()
    mia = driver.store.profiles.create("Mia")
    table = sit(driver, match("classic", [], [MIA | {"profile": mia.id}, LEO]))
    tap(driver, "menu", "Players", ("seat", 0), "Rename")
    enter(driver, "h")
    assert driver.store.profiles.all() == [replace(mia, name="Miah")]
    assert table.match.record.players[0] == Player("Miah", profile=mia.id, colour=4)


def test_each_player_is_asked_before_their_first_hint(drive):
    driver = drive()
    table = sit(driver, match("classic", [], [MIA | {"hinted": True}, LEO], hints=True))
    throw_showing(driver, 1, 2, 3, 4, 5)
    wait_for_turn(driver)
    driver.tap("large_straight")
    wait_for_turn(driver)
    throw_showing(driver, 1, 1, 3, 4, 6)
    wait_for_turn(driver)
    tap(driver, "Hint", "Show hint")
    driver.until(lambda: table.hint)
    assert [player.hinted for player in table.match.record.players] == [True, True]


def test_play_again_keeps_count_of_wins_and_forgets_hints(drive):
    driver = drive()
    first = sprint(players=[MIA | {"hinted": True, "wins": 1}, LEO | {"wins": 1}], hints=True)
    open_match(driver.app, first)
    driver.settle()
    driver.until(lambda: driver.sees("Mia, 2500 points"))
    assert driver.sees("Mia leads with 2 wins") and driver.sees("With hints") and not driver.sees("Comeback")
    driver.scene.skip()
    driver.tap("Play again")
    record = driver.scene.match.record
    assert (record.hints, record.players) == (False, (Player("Leo", colour=2, wins=1), Player("Mia", colour=4, wins=2)))
    driver.open(RecordsScene(driver.app))
    tap(driver, "Head to head", "Mia against Leo")
    assert driver.sees("Ziltch: 1 to 0")


def test_deleting_a_high_score_needs_the_pin_and_a_yes(drive):
    driver = drive()
    driver.store.finalise(sprint(players=[MIA, LEO]))
    lock.classroom_pin(driver.app).set("2468")
    driver.open(RecordsScene(driver.app))
    driver.tap(("place", 1))
    for answer, left in (("Cancel", ["Mia", "Leo"]), ("Delete", ["Leo"])):
        driver.tap("Delete this high score")
        assert not driver.can_tap("Delete")
        enter(driver, "2468")
        driver.tap(answer)
        assert [score.name for score in driver.store.history.high_scores(BOARD)] == left
    assert driver.sees("Leo") and not driver.sees("Mia") and driver.store.history.count() == 1


@pytest.mark.parametrize(("answer", "owner", "guests"), [("The same", "Leon", []), ("Someone else", "Leo", ["Leo"])])
def test_a_renamed_guest_keeps_past_results_if_it_is_the_same_person(drive, answer, owner, guests):
    driver = drive()
    store = driver.store
    store.finalise(sprint(players=[MIA, LEO], id="earlier"))
    table = sit(driver, match("classic", ["roll 1 2 3 4 6"], [MIA, LEO]))
    tap(driver, "menu", "Players", ("seat", 1), "Rename")
    enter(driver, "n")
    assert not driver.audit()
    driver.tap(answer)
    assert table.match.record.players[1].name == "Leon"
    assert [each.name for each in store.settings.regulars] == ["Mia", "Leon", *guests]
    assert [score.name for score in store.history.high_scores(BOARD)] == ["Mia", owner]
    assert [each.other.name for each in store.history.rivals.all([])] == [owner]
    open_past_match(driver.app, "earlier")
    driver.settle()
    assert owner in driver.texts()


def test_arcade_offers_remembered_guests_once_each_and_remembers_a_typed_name(drive):
    driver = drive(regulars=[MIA])
    party = driver.open(PartyScene(driver.app, lambda players: None))
    tap(driver, ("seat", 0), ("guest", "Mia"), ("seat", 1))
    enter(driver, "Leo")
    assert [(each.name, each.colour) for each in party.players] == [("Mia", 4), ("Leo", 1)]
    assert {each.name for each in driver.store.settings.regulars} == {"Mia", "Leo"}


def test_a_stand_ins_win_and_turns_are_credited_to_nobody(drive):
    driver = drive()
    open_match(driver.app, sprint(players=[MIA | {"wins": 1, "handed_over": True}, LEO | {"wins": 1}]))
    driver.settle()
    driver.wait(1)
    assert driver.sees("Mia and the computer win!") and driver.sees("Mia and Leo have 1 win each")
    assert not driver.sees("Best turn") and not driver.sees("Luckiest")
    driver.scene.skip()
    driver.tap("Play again")
    assert [player.wins for player in driver.scene.match.record.players] == [1, 1]


def test_a_clash_of_colours_moves_only_one_player_and_play_again_moves_nobody(drive):
    driver = drive()
    saved = driver.store.profiles.create("Daddy", 1)
    players = [{"name": "Dad", "colour": 1}, {"name": "Daddy", "profile": saved.id, "colour": 1}, MIA | {"colour": 0}]
    open_match(driver.app, played_on(match("ziltch", [], players, options={"goal": 2000}), Random(1)))
    driver.settle()
    assert seated(driver) == [("Dad", 1), ("Daddy", 2), ("Mia", 0)]
    driver.scene.skip()
    driver.tap("Play again")
    assert seated(driver) == [("Daddy", 2), ("Mia", 0), ("Dad", 1)]


def test_a_seat_taken_straight_back_is_still_ranked(drive):
    driver = drive()
    table = sit(driver, match("classic", ["roll 1 2 3 4 6"], [MIA, LEO]))
    tap(driver, "menu", "Players", ("seat", 0), "Let a computer play", "Easy", ("seat", 0), "Take the seat back")
    assert table.match.record.players[0] == Player("Mia", colour=4)


def test_a_losers_total_is_no_larger_than_the_winners(drive):
    driver = drive()
    open_match(driver.app, sprint(players=[MIA, LEO]))
    driver.wait(3, dt=0.25)
    heights = {sprite.caption.text: sprite.rect.height for sprite in driver.captions()}
    assert heights["0"] <= heights["2500"]


@pytest.mark.parametrize(
    ("hours", "joining", "wins"), [(2, ["Leo"], [3, 1]), (4, ["Leo"], [0, 0]), (0, ["Leo", "Ana"], [0, 0, 0])]
)
def test_the_count_of_wins_carries_into_another_game_for_the_same_people_that_evening(drive, hours, joining, wins):
    driver = drive(regulars=[MIA, LEO, {"name": "Ana"}])
    driver.store.finalise(sprint(players=[MIA | {"wins": 2}, LEO | {"wins": 1}]))
    driver.epoch += datetime.timedelta(hours=hours)
    tap(driver, "classic", *(("join", name) for name in joining), "Start")
    assert [player.wins for player in driver.scene.match.record.players] == wins


@pytest.mark.parametrize("has_played", [False, True])
def test_a_name_that_is_typed_over_is_forgotten_unless_it_has_played(drive, has_played):
    driver = drive()
    type_names(driver, "classic", "Tmo")
    if has_played:
        driver.store.saves.write(record("classic", "roll 1 2 3 4 5", players=["Tmo"]))
    tap(driver, ("seat", 0), "Type a name")
    driver.scene.typing.set("")
    enter(driver, "Tom")
    assert [each.name for each in driver.app.settings.regulars] == ["Tom", *["Tmo"] * has_played]
