"""Practice, the adults' pages, the deal and the profiles, on real threads, while another program holds a database."""

import contextlib
import sqlite3

import pytest

from game.play.match import Match
from game.practice.curriculum import load_curriculum
from game.store import database
from game.store.store import Store
from game.ui.engine.app import SETTLING_SECONDS
from game.ui.screens.deal.entry import DealScene
from game.ui.screens.deal.result import DealResultScene
from game.ui.screens.practice.entry import PracticeScene
from game.ui.screens.practice.rewards import RewardScene
from game.ui.screens.school.adults import ClassScene
from game.ui.screens.school.child import ChildScene
from game.ui.screens.school.class_list import ClassListScene
from game.ui.screens.school.levels import LevelsScene
from game.ui.screens.shared.profile_editor import ProfileEditor
from game.ui.screens.shared.profile_picker import ProfilePicker
from game.ui.screens.shared.seats import player_of
from played_deals import dealt
from practising import answer_rightly, drop_the_dice, reach_task
from tests.screens.practice import child


@pytest.fixture
def d(drive, tmp_path, monkeypatch):
    # However slow the machine, only the test ends a wait. A frame that waits shows as a notice, a minute later.
    monkeypatch.setattr(database, "BUSY_TIMEOUT_S", 60)
    d = drive(store=Store(tmp_path))
    d.ada = child(d, "pop-to-three", name="Ada")
    d.store.finalise(dealt(d, player_of(d.ada), "easy", days_ago=1))
    d.store.flush()
    return d


@contextlib.contextmanager
def locked(d, name):
    """Inside it the driver cannot wait for work to finish, so time just passes."""
    with (
        contextlib.closing(sqlite3.connect(d.store.folder / f"{name}.sqlite3", isolation_level=None)) as other,
        pytest.MonkeyPatch.context() as patch,
    ):
        other.execute("BEGIN EXCLUSIVE")
        patch.setattr(d, "catch_up", lambda: None)
        yield
        d.step()
        assert not d.app.toasts.waiting
    d.settle()


def deal_result(d):
    return DealResultScene(d.app, Match(dealt(d, player_of(d.ada), "easy"), d.store))


@pytest.mark.parametrize(
    ("file", "make", "content"),
    [
        ("profiles", lambda d: ProfilePicker(d.app, print), "Ada"),
        ("profiles", lambda d: ProfileEditor(d.app, d.ada), "Ada"),
        ("profiles", lambda d: PracticeScene(d.app), "Ada"),
        ("profiles", lambda d: ClassListScene(d.app), "Type names"),
        ("profiles", lambda d: ClassScene(d.app), "Ada"),
        ("practice", lambda d: ClassScene(d.app), "Ada"),
        ("practice", lambda d: ChildScene(d.app, d.ada, load_curriculum()), "3 stars"),
        ("practice", lambda d: LevelsScene(d.app, load_curriculum(), d.ada), "Open all"),
        ("profiles", lambda d: DealScene(d.app), "Streak: 1 day"),
        ("history", lambda d: DealScene(d.app), "Streak: 1 day"),
        ("history", deal_result, "On the same dice"),
    ],
)
def test_back_works_while_a_file_is_locked_and_the_screen_fills_once_it_is_free(d, file, make, content):
    home = d.scene
    with locked(d, file):
        d.open(make(d))
        d.tap("back")
        assert d.scene is home
        d.open(make(d))
        assert d.app.draw() and not d.sees(content)
    assert d.sees(content)


def test_a_child_can_go_back_while_their_progress_is_locked_and_reaches_the_map_once_it_is_free(d):
    pictures = d.open(PracticeScene(d.app))
    with locked(d, "practice"):
        d.tap("Ada")
        d.tap("back")
        assert d.scene is pictures
        d.tap("Ada")
        assert not d.can_tap("stickers")
    assert d.can_tap("stickers") and d.app.scenes[-2] is pictures


def test_the_pictures_stay_on_the_screen_through_a_short_wait(d):
    d.open(PracticeScene(d.app))
    d.app.draw()
    with locked(d, "practice"):
        place = d.point("Ada")
        d.press(place)
        d.lift(place)
        d.wait(SETTLING_SECONDS / 2)
        assert not d.app.draw()


def test_a_level_is_played_to_its_reward_and_the_map_while_the_file_is_locked_and_then_saved(d):
    d.open(PracticeScene(d.app))
    d.tap("Ada")
    before = len(d.store.practice.attempts(d.ada.id))
    with locked(d, "practice"):
        d.tap(d.scene.suggested.id)
        d.scene.demonstrating, d.scene.session.quota = False, 2
        drop_the_dice(d.scene)
        while reach_task(d):
            answer_rightly(d)
        d.settle()
        assert isinstance(d.scene, RewardScene)
        d.tap("done")
        assert d.can_tap("stickers")
    assert len(d.store.practice.attempts(d.ada.id)) == before + 2


def test_a_new_player_is_made_once_and_no_screen_flashes_by_on_the_way_to_the_pictures(d):
    d.open(ProfilePicker(d.app, print))
    d.tap("New player")
    d.type("Bo")
    with locked(d, "profiles"):
        place = d.point("Done")
        d.press(place)
        d.lift(place)
        assert not d.app.draw()
    assert isinstance(d.scene, ProfileEditor)
    assert [profile.name for profile in d.store.profiles.all()] == ["Ada", "Bo"]


def test_an_editor_that_is_closed_from_outside_keeps_its_changes(d):
    d.open(ProfileEditor(d.app, d.ada))
    with locked(d, "profiles"):
        d.tap("🚂")
        d.app.go_home()
    d.store.flush()
    assert d.store.profiles.get(d.ada.id).picture == "🚂"
