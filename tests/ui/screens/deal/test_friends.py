import datetime
import shutil
from pathlib import Path

import pygame
import pytest

from game.cli import commands, window
from game.hosts import desktop
from game.play.deal_code import read_code
from game.play.match import Match
from game.play.policy import Policy
from game.players.review import review
from game.rules import Player
from game.store.friends import Friends
from game.store.store import Store
from game.ui.screens.deal.entry import DealScene
from game.ui.screens.deal.friends import FriendsScene
from game.ui.screens.deal.result import DealResultScene
from game.ui.screens.shared import launch
from game.ui.screens.shared.lock import classroom_pin, step_out
from game.ui.screens.shared.site_address import site_address_button
from played_deals import code_from, dealt, follow, member

TODAY = datetime.date(2026, 3, 14)
ONE = "0000000001"
SAMPLES = Path(__file__).parents[3] / "samples"


def games(driver):
    return [(game.name, game.score) for game in Friends(driver.store).between(datetime.date.min, datetime.date.max)]


def rows(driver):
    return [control.name for control in driver.controls() if control.name.startswith("Place")]


def shared_by(driver, player, **how):
    driver.open(DealResultScene(driver.app, Match(dealt(driver, player, **how), driver.store)))
    driver.tap("Share")
    driver.tap("back")
    return driver.clipboard.text


def test_a_link_puts_the_friend_in_the_table_and_shows_no_die_until_the_deal_is_played(drive):
    sender, driver = drive(site_address="https://example.org/Dice/"), drive()
    message = shared_by(sender, member(sender, "Ana"))
    assert message.splitlines()[-1].startswith("https://example.org/Dice/#deal=DT1-")
    bo = member(driver, "Bo")
    follow(driver, message)
    assert rows(driver) == ["Place 1: Ana (Friend), 264 points"] and driver.can_tap("Play")
    driver.tap("Ana")
    assert driver.sees("Play this deal yourself") and not (driver.can_tap("Score card") or driver.can_tap("Review"))
    assert driver.store.history.deals.results(TODAY) == [] and not any(driver.store.history.faces().people)

    driver.store.finalise(dealt(driver, bo, "easy"))
    driver.tap("back")
    assert rows(driver) == ["Place 1: Ana (Friend), 264 points", "Place 2: Bo, 225 points"]
    driver.tap("Ana")
    driver.tap("Score card")
    assert driver.scene.state.totals == (264,)
    driver.tap("back")
    driver.tap("Review")
    assert driver.sees("Costliest decisions") and driver.sees("Ana")


def test_the_review_of_a_code_is_that_of_the_game(drive):
    driver, ana = drive(), Player("Ana")
    received = read_code(code_from(driver, "Ana", level="easy")).record(ana)
    assert review(received).seats[0].prospects == review(dealt(driver, ana, "easy")).seats[0].prospects


def test_one_players_game_does_not_show_the_dice_to_another(drive):
    driver = drive()
    ada, _ = member(driver, "Ada"), member(driver, "Bo")
    driver.store.finalise(dealt(driver, ada))
    follow(driver, code_from(driver, "Ana"))
    driver.tap(ONE)
    assert not driver.can_tap("Score card")
    for key in ("back", "player", ada.profile, ONE):
        driver.tap(key)
    assert driver.can_tap("Score card")


def test_the_result_ranks_friends_and_cannot_be_undone_once_one_is_opened(drive):
    driver = drive()
    follow(driver, code_from(driver, "Ana"))
    driver.open(DealResultScene(driver.app, Match(dealt(driver, Player("Guest"), "easy"), driver.store)))
    assert "Place 1: Ana (Friend), 264 points" in rows(driver) and driver.can_tap("Undo")
    driver.tap(ONE)
    assert driver.can_tap("Score card")
    driver.tap("back")
    assert not driver.can_tap("Undo")


def test_the_week_adds_up_monday_to_sunday_and_knows_a_guest_from_day_to_day(drive):
    sender, driver = drive(), drive()
    sender.epoch -= datetime.timedelta(days=6)
    for _ in range(3):
        follow(driver, shared_by(sender, Player("Guest")))
        sender.epoch += datetime.timedelta(days=1)
    sunday, monday, tuesday = (
        game.score for game in sorted(Friends(driver.store).between(TODAY.min, TODAY), key=lambda game: game.date)
    )
    driver.tap("Week")
    assert rows(driver) == [f"Place 1: Guest (2 days), {monday + tuesday} points"]
    driver.tap("caret-left")
    assert rows(driver) == [f"Place 1: Guest (1 day), {sunday} points"]


def test_a_repeated_link_and_a_second_game_change_nothing(drive):
    driver = drive()
    for level, words in (("easy", "now in your table"), ("easy", "already in your"), ("normal", "first one counts")):
        follow(driver, code_from(driver, "Ana", level=level))
        assert driver.sees(words) and games(driver) == [("Ana", 225)]
    assert [type(scene) for scene in driver.app.scenes[1:]] == [DealScene, FriendsScene]


@pytest.mark.parametrize("has_profile", [True, False])
def test_your_own_link_adds_nobody(drive, has_profile):
    driver = drive()
    follow(driver, shared_by(driver, member(driver, "Ana") if has_profile else Player("Guest")))
    assert driver.sees("your own game") and games(driver) == []


def test_practice_is_shared_without_a_code(drive):
    driver = drive()
    assert "DT1-" in shared_by(driver, Player("Guest"))
    assert "DT1-" not in shared_by(driver, Player("Guest")) and driver.sees("Only a first attempt")


def test_friends_of_one_name_stay_apart_and_can_be_renamed_and_removed(drive):
    driver = drive()
    member(driver, "Maximilianus")
    for number, name in enumerate(["maximilianus", "Maximilianus", "\u3164\u200d\U0001f600"], 1):
        follow(driver, code_from(driver, name, number))
    assert sorted(name for name, _ in games(driver)) == ["Friend", "Maximilian 3", "maximilian 2"]
    driver.app.toasts.waiting.clear()
    driver.tap(ONE)
    driver.tap("Rename")
    driver.scene.typing.set("Max")
    driver.tap("Done")
    for key in ("0000000002", "Remove", "Remove"):
        driver.tap(key)
    assert rows(driver) == ["Place 1: Friend (Friend), 264 points", "Place 1: Max (Friend), 264 points"]


@pytest.mark.parametrize(("days_ago", "words"), [(-3, "yet to come"), (-2, ""), (366, ""), (367, "a year ago")])
def test_only_dates_near_today_are_taken(drive, days_ago, words):
    driver = drive()
    follow(driver, code_from(driver, "Ana", days_ago=days_ago))
    assert driver.sees(words or "now in your table") and len(games(driver)) == (not words)
    assert not driver.can_tap("Play") and driver.can_tap("Practise") == (days_ago == 366)


def test_a_code_is_pasted_by_the_button_or_the_keys_and_typing_does_nothing(drive):
    driver = drive()
    door = driver.open(DealScene(driver.app))
    driver.type("hello")
    assert driver.scene is door
    for text, words in (("", "no link or code"), ("x" * 10**7, "too long"), ("DT9-" + "A" * 70, "newer Dice Tray")):
        driver.clipboard.text = text
        driver.tap("Paste a link")
        driver.settle()
        assert driver.sees(words)
        driver.tap("OK")
    driver.clipboard.text = code_from(driver, "Ana")
    driver.key(pygame.K_v, pygame.KMOD_CTRL)
    driver.settle()
    assert isinstance(driver.scene, FriendsScene) and games(driver) == [("Ana", 264)]


def test_the_sites_own_address_does_nothing(drive):
    driver = drive()
    follow(driver, "https://example.org/dice/?play=classic#")
    assert len(driver.app.scenes) == 1 and not driver.app.toasts.waiting


def test_a_match_that_is_opening_or_under_way_is_not_disturbed(drive):
    driver = drive()
    launch.play(driver.app, "classic")
    follow(driver, code_from(driver, "Ana"))
    follow(driver, "#deal=")
    assert len(driver.app.scenes) == 2 and driver.scene.in_play
    assert games(driver) == [("Ana", 264)] and driver.sees("end of this link is missing")


def test_a_kiosk_takes_no_link(drive):
    driver = drive(policy=Policy(kiosk=True, has_profiles=False))
    follow(driver, code_from(driver, "Ana"))
    assert driver.sees("cannot be opened here") and games(driver) == [] and len(driver.app.scenes) == 1


def test_under_the_lock_a_link_waits_for_home_and_the_pin(drive):
    driver = drive(classroom_lock=True)
    classroom_pin(driver.app).set("2468")
    launch.play(driver.app, "classic")
    follow(driver, code_from(driver, "Ana"))
    assert driver.scene.in_play and driver.sees("waiting at the home screen")
    driver.app.go_home()
    driver.wait(1, dt=0.5)
    assert driver.sees("Who is playing?")
    step_out(driver.app)
    driver.until(lambda: driver.sees("For adults"))
    driver.settle()
    assert games(driver) == []
    for key in (*"2468", "check"):
        driver.tap(key)
    driver.until(lambda: isinstance(driver.scene, FriendsScene))
    driver.settle()
    driver.tap(ONE)
    driver.tap("Remove")
    assert driver.sees("For adults") and games(driver) == [("Ana", 264)]


def test_a_browser_shares_its_own_address_through_the_share_sheet(drive):
    driver, sent = drive(site_address="https://example.com/"), []
    driver.device.address, driver.device.share = "https://example.org/a/?play=yamb", lambda text: not sent.append(text)
    assert shared_by(driver, Player("Guest")) == ""
    assert "\nhttps://example.org/a/#deal=DT1-" in sent[0]


def test_the_address_is_pasted_and_forgotten_in_settings(drive):
    driver = drive()
    for text, key, address in (
        ("example.org/Dice", "Paste", "https://example.org/Dice"),
        ("no address", "Paste", "https://example.org/Dice"),
        ("", "Forget it", ""),
    ):
        driver.clipboard.text = text
        site_address_button(driver.app).activate()
        driver.settle()
        driver.tap(key)
        assert Store(driver.store.folder, inline=True).settings.site_address == address
    assert driver.sees("not a web address")


def test_the_flag_sets_the_address_for_good(drive, monkeypatch, capsys):
    driver = drive()
    monkeypatch.setattr(window, "_desktop_app", lambda folder, size: driver.app)
    monkeypatch.setattr(window, "_start_log", lambda folder: None)
    monkeypatch.setattr(desktop, "run", lambda app: None)
    for flags, address in (
        (["--site", "a.example/B"], "https://a.example/B"),
        ([], "https://a.example/B"),
        (["--site="], ""),
    ):
        assert commands.run([*flags, "--data-dir", str(driver.store.folder)]) == 0
        assert driver.app.settings.site_address == address
    with pytest.raises(SystemExit):
        commands.run(["--site", "ftp://a.example"])
    assert "not a web address" in capsys.readouterr().err


def test_friends_of_version_1_open(tmp_path):
    shutil.copy(SAMPLES / "friends-1.sqlite3", tmp_path / "friends.sqlite3")
    (game,) = Friends(Store(tmp_path, inline=True)).between(TODAY, TODAY)
    assert (game.name, game.score, read_code(game.code).score) == ("Đorđe", 264, 264)


def test_a_phone_has_the_calendar_on_a_screen_of_its_own(drive):
    driver = drive()
    driver.screen.is_handheld = True
    driver.resize((360, 640))
    driver.open(DealScene(driver.app))
    for key in ("Calendar", "caret-left", datetime.date(2026, 2, 3)):
        driver.tap(key)
    assert driver.sees("3 February 2026") and driver.can_tap("Practise")


def test_a_friends_name_is_kept_in_any_script(drive):
    driver, names = drive(), ["علی\u200cرضا", "王小明"]
    member(driver, "Ana")
    for number, name in enumerate(names, 1):
        follow(driver, code_from(driver, name, number))
    assert sorted(name for name, _ in games(driver)) == names


def test_a_good_link_takes_away_the_refusal_of_a_cut_one(drive):
    code = code_from(driver := drive(), "Mia")
    follow(driver, code[:-9])
    assert driver.sees("No friend was added")
    follow(driver, code)
    assert isinstance(driver.scene, FriendsScene) and driver.sees("Mia")
