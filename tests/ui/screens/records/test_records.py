import sqlite3

import pytest

from game.play.policy import Policy
from game.rules import read_record
from game.store.history import FaceCounts
from game.store.notices import CannotSave, Unusable
from game.store.profiles import PICTURES
from game.ui.engine.fonts import picture
from game.ui.engine.notices import notice_text
from game.ui.screens.menus.styles import NAMES, StylesScene
from game.ui.screens.records.match import totals_by_turn
from game.ui.screens.records.profiles import ProfilesScene
from game.ui.screens.records.scene import RecordsScene
from game.ui.screens.shared import lock
from game.ui.screens.shared.profile_picker import ProfilePicker
from game.ui.tray.styles import DICE_STYLES, FELT_STYLES
from game.ui.widgets.charts import round_steps
from tests.store.matches import RED, deal, match, sprint


def member(profile):
    return {"name": profile.name, "profile": profile.id}


def tap(driver, *names):
    for name in names:
        driver.tap(name)


def test_every_picture_and_style_on_offer_can_be_shown():
    assert all(picture(each, 16).get_bounding_rect() for each in PICTURES)
    assert set(NAMES) == {*DICE_STYLES, *FELT_STYLES}


def test_the_picker_makes_a_player_and_hands_it_back(drive):
    driver, picked = drive(), []
    home = driver.scene
    driver.open(ProfilePicker(driver.app, picked.append))
    driver.tap("New player")
    driver.type("Милица")
    tap(driver, "Done", "🚂", "colour 4", "Done")
    assert [(each.name, each.colour, each.picture) for each in picked] == [("Милица", 4, "🚂")]
    assert (driver.store.profiles.all(), driver.scene) == (picked, home)


def test_the_picker_leaves_out_those_already_seated_and_offers_a_guest_on_every_page(drive):
    driver, picked = drive(), []
    first, *_, last = (driver.store.profiles.create(f"Child {number}") for number in range(25))
    driver.open(ProfilePicker(driver.app, picked.append, on_guest=print, taken={first.id}))
    assert (driver.can_tap(first.id), driver.can_tap("Guest")) == (False, True)
    driver.tap("caret-right")
    assert driver.can_tap("Guest")
    driver.tap(last.id)
    assert picked == [last]


def test_a_name_or_a_picture_that_another_player_has_is_refused(drive):
    driver = drive()
    zoe = driver.store.profiles.create("Zoë")
    driver.open(ProfilesScene(driver.app))
    driver.tap("New player")
    driver.type("zoë")
    driver.tap("Done")
    assert driver.sees("already a player")
    driver.type(" B")
    tap(driver, "Done", zoe.picture, "Done")
    assert len({profile.picture for profile in driver.store.profiles.all()}) == 2


def test_a_renamed_player_leads_the_high_scores_under_the_new_name(drive):
    driver = drive()
    profile = driver.store.profiles.create("Đorđe")
    driver.store.finalise(sprint(players=[member(profile)]))
    driver.open(ProfilesScene(driver.app))
    tap(driver, profile.id, "Change", "rename")
    driver.type(" M")
    tap(driver, "Done", "Done")
    driver.open(RecordsScene(driver.app))
    assert {"Đorđe M", "2,500"} <= set(driver.texts())


def test_deleting_a_player_asks_first(drive):
    driver = drive()
    profile = driver.store.profiles.create("Zoë")
    players = driver.open(ProfilesScene(driver.app))
    tap(driver, profile.id, "trash", "Cancel")
    assert driver.store.profiles.all() == [profile]
    tap(driver, "trash", "Delete")
    assert (driver.store.profiles.all(), driver.scene) == ([], players)


@pytest.mark.parametrize("button", ["Change", "trash"])
def test_under_the_classroom_lock_changing_a_player_needs_the_pin(drive, button):
    driver = drive(classroom_lock=True)
    profile = driver.store.profiles.create("Zoë")
    driver.open(ProfilesScene(driver.app))
    tap(driver, profile.id, button)
    assert isinstance(driver.scene, lock.SetPinScene)


def test_a_players_page_gives_wins_average_and_best(drive):
    driver = drive()
    profile = driver.store.profiles.create("Zoë")
    for number, (face, players) in enumerate([(1, [member(profile), RED]), (5, [member(profile)])]):
        driver.store.finalise(sprint(face, players, id=str(number)))
    driver.open(ProfilesScene(driver.app))
    driver.tap(profile.id)
    assert {"2 matches", "1 of 1", "2,250", "2,500", "Last 2 matches"} <= set(driver.texts())


def test_a_hinted_score_shows_only_on_its_own_table(drive):
    driver = drive()
    driver.store.finalise(sprint(5, id="plain"))
    driver.store.finalise(sprint(1, id="hinted", hints=True))
    driver.open(RecordsScene(driver.app))
    assert "2,500" not in driver.texts()
    tap(driver, "table", "Ziltch · Goal 2,000 · With hints")
    assert "2,500" in driver.texts()
    driver.tap("Fewest goes")
    assert "1 go" in driver.texts()


@pytest.mark.parametrize(("game", "scene"), [("Ziltch", "SetupScene"), ("Today's deal", "DealScene")])
def test_an_empty_table_leads_to_its_game(drive, game, scene):
    driver = drive()
    driver.open(RecordsScene(driver.app))
    tap(driver, game, "Play")
    assert type(driver.scene).__name__ == scene


def test_the_history_turns_pages_to_the_oldest_match(drive):
    driver = drive()
    for number in range(8):
        driver.store.finalise(sprint(id=f"match {number}"))
    driver.open(RecordsScene(driver.app, "history"))
    assert (driver.can_tap("match 7"), driver.can_tap("match 0")) == (True, False)
    driver.tap("caret-right")
    assert driver.can_tap("match 0")


@pytest.mark.parametrize(("button", "scene"), [("Score card", "CardsScene"), ("Review", "ReviewScene")])
def test_a_past_match_opens_its_card_and_its_review(drive, button, scene):
    driver = drive()
    driver.store.finalise(deal())
    driver.open(RecordsScene(driver.app, "history"))
    tap(driver, "one", button)
    assert type(driver.scene).__name__ == scene


def test_an_arcade_run_is_ranked_and_a_stage_played_alone_is_only_listed(drive):
    driver = drive()
    cleared = ["roll 1 2 3 4 5 6", "keep 1 2 3 4 5 6", "stick"]
    for name, alone in (("run", False), ("stage", True)):
        options = {"stages": [{"id": name, "target": 1000}], "alone": alone}
        driver.store.finalise(match("arcade", cleared, id=name, options=options))
    driver.open(RecordsScene(driver.app))
    assert [driver.can_tap(("place", place)) for place in (1, 2)] == [True, False]
    tap(driver, "History", "stage")
    assert driver.sees("One stage")


def test_an_exported_match_is_the_record_that_was_played(drive):
    driver, record = drive(), sprint(players=[{"name": "Đorđe"}])
    driver.store.finalise(record)
    driver.open(RecordsScene(driver.app, "history"))
    tap(driver, "one", "Export", "The game's data folder")
    driver.until(lambda: driver.sees("Saved"))
    assert [read_record(path.read_bytes()) for path in (driver.store.folder / "exports").iterdir()] == [record]


def test_nothing_is_exported_where_files_are_forbidden(drive):
    driver = drive(policy=Policy(can_use_files=False))
    driver.store.finalise(sprint())
    driver.open(RecordsScene(driver.app, "history"))
    driver.tap("one")
    assert (driver.can_tap("Score card"), driver.can_tap("Export")) == (True, False)


def test_a_past_match_that_cannot_be_read_says_so(drive):
    driver = drive()
    driver.store.finalise(sprint())
    with sqlite3.connect(driver.store.folder / "history.sqlite3") as connection:
        connection.execute("UPDATE records SET record = x'00'")
    connection.close()
    records = driver.open(RecordsScene(driver.app, "history"))
    driver.tap("one")
    assert driver.scene is records and driver.sees("can no longer be read")


def test_the_race_chart_follows_each_total_turn_by_turn():
    moves = ["roll 1 1 2 3 4", "score ones", "roll 6 6 6 2 3", "score sixes", "roll 2 2 2 3 4", "score twos"]
    assert totals_by_turn(match(moves=moves, players=[RED, {"name": "Blue"}])) == [[0, 2, 8], [0, 18]]


@pytest.mark.parametrize(
    ("people", "verdict"),
    [((9, 0, 0, 0, 0, 0), "Too few"), ((95, 104, 110, 90, 99, 102), "Just as"), ((80,) * 5 + (200,), "outside")],
)
def test_the_fair_dice_page_says_what_the_counts_show(drive, monkeypatch, people, verdict):
    driver = drive()
    monkeypatch.setattr(driver.store.history, "faces", lambda: FaceCounts(people, (0,) * 6))
    driver.open(RecordsScene(driver.app, "fair"))
    verdicts = [text for text in driver.texts() if any(words in text for words in ("Too few", "Just as", "outside"))]
    assert verdict in verdicts[0] and "Too few" in verdicts[1]
    assert str(people[0]) in driver.texts()


def test_a_chosen_felt_is_kept_and_the_tray_wears_it(drive):
    driver = drive((800, 480))
    driver.open(StylesScene(driver.app))
    tap(driver, "onyx", "red")
    driver.app.draw()
    felt = driver.find("tray").camera.felt
    colour = driver.screen.surface.get_at((felt.x + 20, felt.y + 20))
    assert colour.r > 2 * colour.g
    assert (driver.store.settings.dice_style, driver.store.settings.felt_style) == ("onyx", "red")


def test_a_damaged_save_is_announced_with_the_place_it_is_kept(tmp_path):
    words = notice_text(Unusable("save", "damaged", tmp_path / "set-aside" / "mine.json", moved=True))
    assert words == "A saved match could not be read. It has not been deleted. (File: set-aside/mine.json)"
    assert notice_text(CannotSave("full")).startswith("The disk is full.")


@pytest.mark.parametrize(
    ("span", "steps"),
    [((128, 320), [100, 150, 200, 250, 300, 350]), ((7, 7), [7, 8]), ((-30, 45), [-40, -20, 0, 20, 40, 60])],
)
def test_a_charts_scale_takes_in_its_values_at_round_numbers(span, steps):
    assert round_steps(*span) == steps


def test_a_page_of_the_history_follows_the_shape_of_the_window(drive):
    driver = drive()
    for number in range(14):
        driver.store.finalise(sprint(id=f"match {number}"))
    driver.open(RecordsScene(driver.app, "history"))
    driver.tap("caret-right")
    driver.resize((800, 1280))
    driver.catch_up()
    second = [target.key for target in driver.targets()]
    driver.tap("caret-left")
    both = [*(target.key for target in driver.targets()), *second]
    assert [key for key in both if str(key).startswith("match")] == [f"match {13 - number}" for number in range(14)]
