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
    assert d.sees("Saved") and d.sees("It holds: 1 player, 0 practice tasks, 1 match")
    (file,) = stick.iterdir()
    return file


@pytest.mark.parametrize("inline", [True, False], ids=["at once", "on threads"])
def test_a_backup_is_restored_and_taken_back_by_touch(drive, made, tmp_path, inline):
    d = drive(store=Store(tmp_path / "other", inline=inline))
    d.store.profiles.create("Red")
    tap(d, "Settings", "Backup", "Restore a backup", made.name)
    assert d.sees("It holds: 1 player, 0 practice tasks, 1 match\nHere now: 1 player, 0 practice tasks, 0 matches")
    assert d.sees("replaced, not merged") and d.sees("PIN will apply")
    tap(d, "Restore")
    assert d.sees("What was here is kept")
    tap(d, "OK")
    assert d.sees("Continue Yamb") and d.app.theme.numerals and names(d) == ["Blue"]
    tap(d, "Settings", "Backup")
    title = next(text for text in d.texts() if text.startswith("As it was on"))
    assert d.sees("1 player, 0 practice tasks, 0 matches")
    tap(d, title, "Restore", "OK")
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
    tap(d, "OK")
    assert d.can_tap("Restore a backup")


def test_a_zip_with_a_password_is_not_called_damaged(drive, made):
    data = bytearray(made.read_bytes())
    data[data.rindex(b"PK\1\2") + 8] |= 1
    made.write_bytes(data)
    d = drive()
    tap(d, "Settings")
    drop(d, made)
    assert d.sees("has a password")


def test_the_descriptions_keep_their_size_on_a_small_screen_with_large_text(drive):
    def height(**settings):
        d = drive((800, 480), **settings)
        tap(d, "Settings", "Backup")
        return next(each.rect.height for each in d.captions() if each.caption.text.startswith("One file"))

    assert height(large_text=True) > 1.15 * height()


def test_a_damaged_database_stops_a_backup_until_it_is_set_aside(drive, stick):
    d = drive()
    (d.store.folder / "practice.sqlite3").write_bytes(b"?" * 5000)
    tap(d, "Settings", "Backup", "Make a backup")
    assert d.sees("Every child starts from nothing") and not list(stick.iterdir())
    tap(d, "Back up the rest")
    assert d.sees("Save where?") and d.store.class_losses()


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


def click_close(d):
    d.step([pygame.Event(pygame.WINDOWCLOSE), pygame.Event(pygame.QUIT)])
    d.settle()
    d.settle()


@pytest.mark.parametrize("inline", [True, False], ids=["at once", "on threads"])
def test_the_windows_button_closes_at_once_when_all_is_saved(drive, tmp_path, inline):
    d = drive(store=Store(tmp_path / "data", inline=inline))
    d.store.saves.write(match())
    click_close(d)
    assert not d.app.running


@posix_only
def test_the_windows_button_warns_of_a_full_disk_and_closes_the_second_time(drive):
    d = drive()
    with full_disk():
        d.store.saves.write(match())
        click_close(d)
        d.app.toasts.waiting.clear()
        tap(d, "Cancel")
        assert d.app.running and d.can_tap("Settings")
        click_close(d)
        assert d.app.running and d.sees("closing loses it")
        click_close(d)
    assert not d.app.running


@posix_only
def test_closing_knows_whether_a_backup_holds_what_the_disk_refused(drive, monkeypatch):
    d = drive()
    monkeypatch.setattr(d.app.host.files, "save", lambda place, name, data: place.path / name)  # a stick with room
    with full_disk():
        d.store.profiles.create("Red")
        d.step()
        d.app.toasts.waiting.clear()
        tap(d, "Settings", "Backup", "Make a backup", "Drive stick")
        assert d.sees("1 player")
        click_close(d)
        assert d.sees("it is in the backup you made")
        tap(d, "Cancel")
        d.store.profiles.create("Blue")
        click_close(d)
        assert d.app.running and d.sees("closing loses it")


def test_home_says_when_the_saves_cannot_be_listed(drive, tmp_path):
    (tmp_path / "games").touch()
    assert drive(folder=tmp_path).sees("The saved matches could not be read")
