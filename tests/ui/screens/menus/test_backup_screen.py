import pygame
import pytest

from game.hosts import folders
from game.play.policy import Policy
from game.store.store import Store
from game.ui.engine.host import Place
from game.ui.screens.menus.settings import SettingsScene
from tests.store.matches import full_disk, match, posix_only


@pytest.fixture(autouse=True)
def stick(tmp_path, monkeypatch):
    (tmp_path / "stick").mkdir()
    monkeypatch.setattr(folders, "places", lambda data: [Place("drive", tmp_path / "stick")])
    return tmp_path / "stick"


def tap(d, *targets):
    for target in targets:
        d.tap(target)
        d.settle()
        d.settle()


def drop(d, path):
    d.step([pygame.Event(pygame.DROPFILE, file=str(path))])
    d.settle()


def names(d):
    return [profile.name for profile in Store(d.store.folder, play_dir=d.store.folder).profiles.all()]


@pytest.fixture
def made(drive, stick):
    d = drive(numerals=True)
    d.store.profiles.create("Blue")
    d.store.saves.write(match("yamb"))
    tap(d, "Settings", "Backup", "Make a backup", "Drive stick")
    assert d.sees("Saved")
    (file,) = stick.iterdir()
    return file


@pytest.mark.parametrize("inline", [True, False], ids=["at once", "on threads"])
def test_a_backup_is_restored_and_taken_back_by_touch(drive, made, tmp_path, inline):
    d = drive(store=Store(tmp_path / "other", inline=inline))
    d.store.profiles.create("Red")
    tap(d, "Settings", "Backup", "Restore a backup", made.name, "Restore")
    assert d.sees("What was here is kept")
    tap(d, "OK")
    assert d.sees("Continue Yamb") and d.app.theme.numerals and names(d) == ["Blue"]
    tap(d, "Settings", "Backup")
    title = next(text for text in d.texts() if text.startswith("As it was on"))
    tap(d, title, "Go back", "OK")
    assert not d.sees("Continue") and not d.app.theme.numerals and names(d) == ["Red"]
    tap(d, "Settings", "Backup", ("delete", title), "Delete")
    assert not d.sees(title) and d.sees("As it was on")


def test_a_backup_dropped_on_the_settings_of_a_paused_match_keeps_that_match_apart(drive, made):
    d = drive()
    d.store.saves.write(match())
    d.app.go_home()
    d.settle()
    tap(d, "continue")
    d.open(SettingsScene(d.app))
    drop(d, made)
    tap(d, "Restore", "OK")
    assert [record.game for record in d.store.saves.unfinished()] == ["yamb"]
    assert len(list(d.store.folder.glob("replaced/*/games/classic-*.json"))) == 1


def test_a_refusal_says_why(drive, made, stick):
    d = drive()
    tap(d, "Settings")
    (stick / "letter.zip").write_text("Dear parents")
    drop(d, stick / "letter.zip")
    assert d.sees("This is not a backup")
    tap(d, "OK")
    other = Store(d.store.folder)
    drop(d, made)
    tap(d, "Restore")
    assert d.sees("open in another window")
    other.close()


def test_a_damaged_database_stops_a_backup_until_it_is_set_aside(drive, stick):
    d = drive()
    (d.store.folder / "practice.sqlite3").write_bytes(b"?" * 5000)
    tap(d, "Settings", "Backup", "Make a backup")
    assert d.sees("practice.sqlite3 is damaged") and not list(stick.iterdir())
    tap(d, "Set it aside")
    assert d.sees("Save where?")


def test_there_is_no_backup_where_files_are_out_of_reach(drive):
    d = drive(policy=Policy(can_use_files=False))
    tap(d, "Settings")
    assert d.sees("Dice and felt") and not d.sees("Backup")


@posix_only
def test_the_quit_dialog_says_saved_only_once_that_is_so(drive):
    d = drive()
    with full_disk():
        d.store.saves.write(match())
        d.key(pygame.K_ESCAPE)
        d.settle()
    assert d.sees("could not be saved") and not d.sees("matches are saved")
    tap(d, "Cancel")
    d.key(pygame.K_ESCAPE)
    d.settle()
    assert d.sees("matches are saved") and Store(d.store.folder).saves.unfinished() == [match()]


def test_home_says_when_the_saves_cannot_be_listed(drive, tmp_path):
    (tmp_path / "games").touch()
    assert drive(folder=tmp_path).sees("The saved matches could not be read")
