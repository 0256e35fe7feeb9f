import contextlib
import sqlite3
from pathlib import Path

import pytest

from game.store import database
from game.ui.screens.records.profiles import ProfilesScene
from game.ui.screens.school.adults import ClassScene
from game.ui.screens.school.class_list import ClassListScene
from game.ui.screens.school.transfer import TransferScene, import_class
from game.ui.screens.shared.profile_editor import new_profile
from screens.school import fill_class

SAMPLE = Path(__file__).parents[3] / "samples" / "class-1.json"


@pytest.fixture
def d(drive, monkeypatch):
    monkeypatch.setattr(database, "BUSY_TIMEOUT_S", 0.01)
    d = drive()
    fill_class(d, ["Amber"])
    return d


@contextlib.contextmanager
def locked(d, name, how="EXCLUSIVE"):
    with contextlib.closing(sqlite3.connect(d.store.folder / f"{name}.sqlite3", isolation_level=None)) as other:
        other.execute(f"BEGIN {how}")
        yield


def tap(d, *places):
    for place in places:
        d.app.toasts.waiting.clear()
        d.tap(place)
        d.settle()


@pytest.mark.parametrize(
    ("scene", "name"), [(ClassScene, "profiles"), (ClassScene, "practice"), (ProfilesScene, "profiles")]
)
def test_a_page_says_that_it_could_not_read_and_tries_again(d, scene, name):
    with locked(d, name):
        d.open(scene(d.app))
        assert d.sees(f"{name}.sqlite3 could not be read") and not d.sees("Amber")
    tap(d, "Try again")
    assert d.sees("Amber")


@pytest.mark.parametrize("export", ["Export the class", "Export for a spreadsheet"])
def test_nothing_is_exported_while_the_tasks_cannot_be_read(d, export):
    d.open(TransferScene(d.app))
    with locked(d, "practice"):
        tap(d, export, "The game's data folder")
    assert d.sees("Nothing was exported") and not (d.store.folder / "exports").exists()
    tap(d, "OK", export, "The game's data folder")
    assert d.sees("Saved")


def test_an_export_after_damage_asks_first(d):
    (d.store.folder / "practice.sqlite3").write_bytes(b"")
    d.open(ClassScene(d.app))
    assert d.sees("The class could not be read")
    tap(d, "Files", "Export the class")
    assert d.sees("Some of the class may be missing")


@pytest.mark.parametrize("name", ["profiles", "practice"])
def test_an_import_that_is_not_on_the_disk_has_failed(d, name):
    with locked(d, name, "IMMEDIATE"):
        import_class(d.app, SAMPLE)
        d.settle()
    assert d.sees("The import failed")
    assert len(d.store.profiles.all()) == 1


def test_a_class_list_that_could_not_be_saved_stays_to_be_added_again(d):
    d.open(ClassListScene(d.app)).on_text("Red\nBlue")
    d.settle()
    with locked(d, "profiles", "IMMEDIATE"):
        tap(d, "add")
    assert d.sees("Nobody was added") and len(d.store.profiles.all()) == 1
    tap(d, "OK", "add")
    assert [each.name for each in d.store.profiles.all()] == ["Amber", "Red", "Blue"]


def test_a_new_player_who_is_not_saved_is_told_so(d):
    new_profile(d.app)
    d.settle()
    d.type("Red")
    with locked(d, "profiles", "IMMEDIATE"):
        tap(d, "Done")
    assert "Nothing was saved in profiles.sqlite3. Another program is using it." in d.app.toasts.waiting
