"""Files as release 1 wrote them must open in every later one."""

import shutil
from pathlib import Path

from game.rules import Player
from game.store.outcome import Leaderboard
from game.store.store import Store
from tests.store.matches import DAY

SAMPLES = Path(__file__).parents[1] / "samples"


def opened(folder, name):
    shutil.copy(SAMPLES / name, folder / name.replace("-1", ""))
    return Store(folder, inline=True)


def test_settings_of_format_1_open(tmp_path):
    settings = opened(tmp_path, "settings-1.json").settings
    assert (settings.music_volume, settings.computer_pace, settings.left_handed) == (0.25, "fast", True)


def test_profiles_of_version_1_open(tmp_path):
    profiles = opened(tmp_path, "profiles-1.sqlite3").profiles.all()
    assert [(one.name, one.colour, one.picture) for one in profiles] == [("Đorđe", 0, "🐶"), ("Милица", 5, "🚂")]


def test_a_history_of_version_1_opens(tmp_path):
    history = opened(tmp_path, "history-1.sqlite3").history
    (best,) = history.high_scores(Leaderboard("ziltch", '{"goal": 2000}'))
    assert (best.name, best.value, history.record(best.match_id).game) == ("Đorđe", 2500, "ziltch")
    assert (history.tallies("p")[0].best, history.faces().people) == (2500, (4, 2, 2, 2, 1, 1))
    assert history.deals.streak(Player("Red"), DAY) == 1
