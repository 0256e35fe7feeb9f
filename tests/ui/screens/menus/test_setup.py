import pygame
import pytest

from game.rules import read_record
from playing import wait_for_turn


def taps(driver, *names):
    for name in names:
        driver.tap(name)


def test_names_are_typed_on_screen_and_draw_save_and_load_unchanged(drive, tmp_path):
    driver = drive(folder=tmp_path)
    taps(driver, "classic", "Add person", "Add person")
    spellings = [["à–ł", "đ", "abc", "o", "r", "à–ł", "đ", "abc", "e"], ["абв", *"милица"], ["z", "o", "à–ł", "ë"]]
    for seat, keys in enumerate(spellings):
        taps(driver, ("seat", seat), "Type a name", *keys, "Done", "Done")
    driver.tap("Start")
    wait_for_turn(driver)
    driver.tap("roll")
    [saved] = (tmp_path / "games").glob("*.json")
    names = [player.name for player in read_record(saved.read_bytes()).players]
    assert names == ["Đorđe", "Милица", "Zoë"] and set(names) <= set(driver.texts())


def test_a_name_stops_at_twelve_letters_and_must_differ(drive):
    driver = drive()
    taps(driver, "classic", "Add person", ("seat", 1), "Type a name")
    driver.type("red")
    driver.key(pygame.K_RETURN)
    assert driver.sees("already has that name")
    driver.type("e\u0301" + "x" * 20)
    driver.key(pygame.K_RETURN)
    assert driver.sees("redéxxxxxxxx") and not driver.sees("redéxxxxxxxxx")


def test_the_choice_is_remembered_after_a_restart(drive, tmp_path):
    driver = drive(folder=tmp_path)
    taps(driver, "ziltch", "Add computer", ("seat", 1), "Sharp", "Done", "2000", "Pot")
    again = drive(folder=tmp_path)
    taps(again, "ziltch", "Start")
    record = again.scene.match.record
    assert ([player.computer for player in record.players], record.options) == (
        [None, "sharp"],
        {"goal": 2000, "pot": True},
    )


@pytest.mark.parametrize(
    "remembered", [7, {"format": 1}, {"format": 1, "game": "ziltch", "players": [{"name": "A"}], "moves": []}]
)
def test_a_spoilt_memory_gives_the_usual_choice(drive, remembered):
    driver = drive(last_setup={"classic": remembered})
    taps(driver, "classic", "Start")
    assert [player.name for player in driver.scene.match.record.players] == ["Red"]


@pytest.mark.parametrize(("game", "most"), [("classic", 8), ("yamb", 8), ("ziltch", 8)])
def test_a_table_seats_as_many_as_its_rules_allow(drive, game, most):
    driver = drive()
    taps(driver, game, *["Add computer"] * (most + 1), "Use real dice")
    assert driver.sees("Only people can throw real dice")
    driver.tap("Start")
    assert len({seat.name for seat in driver.scene.seats}) == len({seat.colour for seat in driver.scene.seats}) == most


def test_full_screen_is_reached_by_touch_and_by_key(drive):
    driver = drive()
    taps(driver, "Settings", "Full screen")
    assert driver.screen.fullscreen
    driver.key(pygame.K_F11)
    assert not driver.screen.fullscreen and not driver.find("Full screen").on


def test_the_access_settings_change_the_theme_and_the_volumes(drive):
    driver = drive()
    taps(driver, "Settings", "Sight and sound", "Large text", "Left-handed layout")
    driver.tap(driver.find("Music").track.midright)
    assert (driver.app.theme.text_scale, driver.app.theme.left_handed, driver.app.settings.music_volume) == (
        1.3,
        True,
        1,
    )


def test_saved_players_are_offered_first(drive):
    driver = drive()
    mia, _, leo = (driver.store.profiles.create(name) for name in ("Mia", "Ana", "Leo"))
    taps(driver, "classic", "Add person", "Leo", "Add person", "Guest", "Start")
    assert [player.profile for player in driver.scene.match.record.players] == [mia.id, leo.id, None]


def test_letters_that_cannot_be_drawn_are_kept_with_a_word(drive):
    driver = drive()
    taps(driver, "classic", ("seat", 0), "Type a name")
    driver.type("Li李")
    assert driver.scene.text == "Li李" and driver.sees("no font")
