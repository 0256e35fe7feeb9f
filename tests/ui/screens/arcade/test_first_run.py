import json
import shutil
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from game.levels.stage import PAD
from game.play.claim import claim
from game.play.policy import Policy
from game.rules.arcade_scoring import ArcadeRoll
from game.rules.moves import Keep
from game.rules.record import replay
from game.store.arcade import Best, Progress
from game.store.outcome import Leaderboard
from game.tray.furniture import Zone
from game.tray.launch import Launch
from game.tray.throw import Throw
from game.ui.engine.sound import Sfx, Track
from game.ui.screens.arcade.entry import ArcadeScene
from game.ui.screens.arcade.first_run import FirstRunScene
from game.ui.screens.arcade.results import RunResultsScene
from game.ui.screens.shared.launch import open_match, play, show_match
from runs import run_record

SAMPLES = Path(__file__).parents[3] / "samples"
ZILTCH = ["roll 2 2 3 3 4 6"]
CLEAR = ["roll 1x3 1x3 2x3 2x3 3x3 3x3 stars 60", "keep 1 1 2 2 3 3", "stick"]
SIZES = [(1280, 800), (800, 1280)]


def ready(driver):
    run = driver.scene
    driver.until(lambda: driver.scene is not run or (run.deciding and not run.tray.busy), dt=0.2)
    driver.step()
    return driver.scene


def opened(driver, moves=(), stage=None, **changes):
    open_match(driver.app, replace(run_record(driver, moves, stage), **changes))
    driver.settle()
    return ready(driver) if isinstance(driver.scene, FirstRunScene) else driver.scene


def drag_to(driver, spot):
    tray = driver.scene.tray
    driver.drag(tray.pixel(PAD.at), tray.pixel(spot), seconds=0.1, pause=0.3)


def resting_places(run):
    return [run.tray._on_stage(pose[:2]) for pose in run.tray.last_throw.finish().poses().values()]


def middle(places):
    return tuple(sum(axis) / len(places) for axis in zip(*places, strict=True))


def test_a_run_is_played_to_its_end_by_touch_and_enters_the_high_scores(drive):
    driver = drive((800, 480))
    driver.store.saves.write(run_record(driver))
    driver.open(ArcadeScene(driver.app))
    driver.tap("full")
    driver.tap("Continue")
    run = driver.scene
    while ready(driver) is run:
        hand = run.dice.drafted().go.hand
        if driver.can_tap("stick") and hand >= run.state.needed:
            driver.tap("stick")
        else:
            drag_to(driver, (7, 5))
    assert isinstance(driver.scene, RunResultsScene)
    assert run.state.lives == 0
    assert run.state.stars
    driver.wait(2.5, dt=0.25)
    assert driver.sees(f"{run.state.score:,}")
    driver.tap("sign")
    driver.type("Đorđe")
    driver.tap("Done")
    driver.tap("Done")
    (best,) = driver.store.history.high_scores(Leaderboard("arcade"))
    assert (best.name, best.value) == ("Đorđe", run.state.score)
    assert replay(driver.store.history.record(best.match_id)) == run.state
    driver.tap("Best runs")
    while driver.can_tap("caret-right"):
        driver.tap("caret-right")
    assert driver.sees("First rules")
    assert driver.sees("Đorđe")
    assert len(Progress(driver.store).cleared()) == len(run.state.stars)
    assert driver.store.saves.unfinished() == []


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("spot", [(6.5, 6), (10, 2)])
def test_dice_leave_the_pad_and_land_around_the_spot_they_are_dragged_to(drive, size, spot):
    driver = drive(size)
    run = opened(driver)
    drag_to(driver, spot)
    assert all(PAD.holds(*run.tray._on_stage(die.position[:2])) for die in run.tray.last_throw.launch.dice)
    assert middle(resting_places(run)) == pytest.approx(spot, abs=1.6)


def test_the_roll_says_which_dice_rest_in_a_zone(drive):
    driver = drive()
    run = opened(driver)
    (zone,) = (piece for piece in run.tray.stage.tray.furniture if isinstance(piece, Zone))
    drag_to(driver, zone.at)
    ready(driver)
    times = tuple(2 if zone.holds(*place) else 1 for place in resting_places(run))
    assert 2 in times
    assert run.match.record.moves[0] == ArcadeRoll(tuple(run.tray.last_throw.values().values()), times)


@pytest.mark.parametrize("size", SIZES)
def test_a_tap_or_the_arrows_aim_without_throwing(drive, size):
    driver = drive(size)
    run = opened(driver)
    driver.tap(run.tray.pixel((9, 2)))
    assert run.tray.aim == pytest.approx((9, 2), abs=0.05)
    before = run.tray.pixel(run.tray.aim)
    driver.key(pygame.K_RIGHT)
    driver.key(pygame.K_UP)
    after = run.tray.pixel(run.tray.aim)
    assert after[0] > before[0]
    assert after[1] < before[1]
    assert not run.tray.rolling
    driver.key(pygame.K_SPACE)
    assert middle(resting_places(run)) == pytest.approx(run.tray.aim, abs=1.6)


def test_letting_go_over_the_pad_or_the_rail_throws_nothing(drive):
    driver = drive()
    run = opened(driver)
    drag_to(driver, (1.7, 7.5))
    driver.drag(run.tray.pixel(PAD.at), run.tray.camera.rail, pause=0.3)
    assert run.tray.last_throw is None
    assert run.match.record.pending is None


def test_a_chain_of_hits_rises_in_pitch_and_is_what_the_rules_receive(drive):
    driver = drive()
    run = opened(driver, stage="asteroid-belt")
    drag_to(driver, (12, 3))
    driver.until(lambda: not run.tray.rolling, dt=1 / 60)
    steps = [sound.step for sound in driver.app.sounds.played if sound.name == Sfx.BUMPER]
    assert steps == sorted(steps)
    assert steps[-1] > steps[0]
    assert run.match.record.moves[0].hits == run.tray.last_throw.hits >= len(steps)


def test_the_best_pick_is_made_and_a_tap_moves_a_whole_triple(drive):
    driver = drive()
    run = opened(driver, ["roll 4 4 4 1x2 2 3"])
    assert (run.dice.pick, run.hand.target) == ((1, 4, 4, 4), 600)
    driver.tap(run.tray.die_rect(1))
    assert (ready(driver).dice.pick, run.tray.kept) == ((1,), [3])
    for refused in (3, 4):
        driver.tap(run.tray.die_rect(refused))
        assert run.dice.pick == (1,)
    driver.tap("throw")
    assert run.match.record.moves[-1] == Keep((1,))
    assert len(run.match.record.pending["dice"]) == 5


def test_all_scoring_brings_back_six_dice_with_the_hand_at_risk(drive):
    driver = drive()
    opened(driver, ["roll 1 2 3 3 4 6", "keep 1", "roll 2 2 2 5 5"])
    assert driver.sees("Throw 6 dice")
    assert driver.sees("and risk 400")


def test_on_the_last_go_stick_says_how_much_more_is_needed(drive):
    driver = drive()
    run = opened(driver, [*ZILTCH * 2, "roll 1 2 3 3 4 6"])
    assert not driver.can_tap("stick")
    assert driver.sees(f"{run.state.terms.target - 100:,} short")


@pytest.mark.parametrize("size", SIZES)
def test_a_throw_cut_short_comes_out_the_same_on_any_screen(drive, tmp_path, size):
    first = drive(folder=tmp_path / "data")
    run = opened(first, [*CLEAR * 3, "roll 1 2 3 3 4 6"])
    first.tap("throw")
    shutil.copytree(tmp_path / "data", tmp_path / "copy")
    ready(first)
    second = drive(size, folder=tmp_path / "copy")
    play(second.app, "arcade")
    second.catch_up()
    assert ready(second).match.record.moves == run.match.record.moves
    assert second.scene.tray.upright == (size[1] > size[0])


def test_a_changed_pick_is_there_after_continue(drive):
    driver = drive()
    opened(driver, ["roll 1 5 2 3 3 4"])
    driver.key(pygame.K_2)
    driver.app.go_home()
    play(driver.app, "arcade")
    driver.catch_up()
    assert ready(driver).dice.pick == (1,)


@pytest.mark.parametrize("pending", ["nonsense", {"version": 9}])
def test_an_unreadable_throw_is_reported_and_the_run_goes_on(drive, pending):
    driver = drive()
    opened(driver, CLEAR, pending=pending)
    assert driver.sees("could not be read")
    assert driver.can_tap("throw")


def test_an_unreadable_throw_is_made_afresh_with_the_dice_that_were_left(drive):
    run = opened(drive(), ["roll 1 5 2 3 3 4", "keep 1 5"], pending="nonsense")
    assert (len(run.match.record.moves[2].faces), run.match.record.pending) == (4, None)


def test_a_run_left_while_its_stages_load_is_free_for_another_copy(drive, tmp_path):
    driver = drive(folder=tmp_path / "data")
    match = claim(driver.store, run_record(driver))
    show_match(driver.app, match)
    driver.app.go_home()
    assert drive(folder=tmp_path / "data").store.saves.claim(match.record)


def test_turning_the_screen_leaves_each_die_where_it_lay_in_the_stage(drive):
    driver = drive()
    run = opened(driver)
    driver.tap("throw")
    driver.resize((800, 1280))
    places = resting_places(run)
    driver.until(lambda: not run.tray.rolling)
    for size in SIZES:
        driver.resize(size)
        for die in run.tray.loose:
            assert run.tray.die_rect(die).collidepoint(run.tray.pixel(places[die]))


def test_clearing_a_world_changes_its_music_and_leaving_stops_it(drive):
    driver = drive()
    opened(driver, (CLEAR * 6)[:-1])
    assert driver.app.sounds.track is Track.WORLD_1
    driver.tap("stick")
    ready(driver)
    assert Sfx.STAGE_CLEAR in driver.app.sounds.names
    assert driver.sees("2-1  Thin Ice")
    assert driver.app.sounds.track is Track.WORLD_2
    driver.tap("pause")
    driver.tap("music")
    assert driver.app.settings.music_volume == 0
    driver.app.go_home()
    assert driver.app.sounds.track is None


def test_a_stage_alone_earns_stars_but_no_high_score(drive):
    driver = drive()
    opened(driver, ZILTCH + CLEAR[:2], stage="first-light")
    driver.tap("stick")
    ready(driver)
    driver.wait(2.5, dt=0.25)
    driver.tap("Next stage")
    assert driver.scene.state.terms.id == "star-trail"
    assert Progress(driver.store).cleared()["first-light"].stars == 2
    assert driver.store.history.high_scores(Leaderboard("arcade")) == []


def test_without_profiles_the_results_ask_for_no_name(drive):
    driver = drive(policy=Policy(has_profiles=False))
    results = opened(driver, CLEAR + ZILTCH * 9)
    driver.wait(5, dt=0.25)
    assert not driver.can_tap("sign")
    assert results.match.final


def test_a_run_goes_on_when_its_stage_file_has_gone(drive):
    driver = drive()
    run = opened(driver, options={"stages": [{"id": "deleted", "target": 700}]})
    assert run.tray.stage.tray.furniture == ()
    assert driver.sees("700 to go")


def test_a_waiting_stage_redraws_nothing(drive):
    driver = drive((800, 480))
    opened(driver, CLEAR * 17)
    driver.app.draw()
    driver.wait(0.2)
    assert driver.app.draw() == []


def test_a_worse_result_never_replaces_a_better_one(drive, tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copy(SAMPLES / "arcade-1.sqlite3", tmp_path / "data" / "arcade.sqlite3")
    progress = Progress(drive(folder=tmp_path / "data").store)
    progress.note_clear("first-light", 1, 2500)
    assert progress.cleared() == {"first-light": Best("first-light", 3, 2500)}


@pytest.mark.parametrize(("version", "won"), [(1, 0), (2, 2), (3, 2)])
def test_progress_of_each_version_opens(drive, tmp_path, version, won):
    (tmp_path / "data").mkdir()
    shutil.copy(SAMPLES / f"arcade-{version}.sqlite3", tmp_path / "data" / "arcade.sqlite3")
    progress = Progress(drive(folder=tmp_path / "data").store)
    assert (progress.cleared()["first-light"].stars, progress.level_won("short")) == (3, won)
    assert progress.lost_in == ({"mothership"} if version == 3 else set())


def test_a_throw_saved_in_the_first_format_still_runs():
    throw = Throw(Launch.from_json(json.loads((SAMPLES / "launch-1.json").read_text("utf-8")))).finish()
    assert (len(throw.values()), throw.stars) == (2, (0,))


def test_tapping_one_spot_again_and_again_aims_harder_and_then_starts_over(drive):
    driver = drive()
    tray, reaches = opened(driver).tray, []
    for _ in range(6):
        driver.tap(tray.pixel((12, 2)))
        reaches.append(round(tray.aim[0]))
    assert reaches == [12, 14, 16, 18, 19, 12]
