import shutil

import pygame
import pytest

from game.play.campaign import Campaign
from game.play.chase import board_of_way
from game.rules.record import replay
from game.rules.run.moves import Pass, Pick, Place, Take
from game.store.arcade import Progress
from game.tray.furniture import Bumper
from game.ui.screens.arcade.entry import ArcadeScene
from game.ui.screens.arcade.items import ItemSheet
from game.ui.screens.arcade.pick import PickScene
from game.ui.screens.arcade.results import RunResultsScene
from game.ui.screens.arcade.run import RunScene
from game.ui.screens.shared.launch import open_match, play
from kiosk_driver import play_arcade
from runs import MISS, RICH, lit_target, ready, run_with

FIVE = ("snowball", "pinball", "crown", "clover", "ducks")
LOST = (RICH, "pass", *[MISS] * 9)


def opened(driver, *moves, **plan):
    open_match(driver.app, run_with(driver, *moves, **plan))
    driver.settle()
    return ready(driver)


def land(driver, *faces, at=(7, 6)):
    """A real throw at `at`, steered to those faces."""
    run = driver.scene
    run.tray.wanted = lambda dice: dict(zip(dice, faces, strict=True))
    run.match.play(*run.dice.commit())
    run.tray.aim_at(at)
    driver.tap("throw")
    driver.until(lambda: not run.tray.rolling)
    return run


def front(driver, *keys):
    driver.open(ArcadeScene(driver.app))
    for key in keys:
        driver.tap(key)
    return driver.scene


def test_someone_who_touches_only_what_is_lit_clears_stages_and_is_ranked(drive):
    driver = drive((800, 480))
    front(driver, "short")
    run = play_arcade(driver)
    assert run.over
    assert run.me.stars
    driver.wait(2.5, dt=0.25)
    if isinstance(driver.scene, ItemSheet):
        driver.tap("OK")
    assert driver.sees("The best run so far!")
    driver.tap("Done")
    (best,) = driver.store.history.high_scores(board_of_way("short"))
    assert replay(driver.store.history.record(best.match_id)) == run
    assert driver.sees(f"Best {run.score:,}")
    assert len(Progress(driver.store).cleared()) == len(run.me.stars)


def test_play_goes_straight_to_a_full_run_whose_first_touch_can_throw(drive):
    driver = drive()
    play(driver.app, "arcade")
    driver.settle()
    assert driver.scene.state.options.way == "full"
    assert driver.sees("in 3 goes")
    driver.tap("throw")
    driver.step()
    assert driver.scene.tray.rolling
    assert not driver.sees("in 3 goes")


def test_a_score_is_told_line_by_line_and_its_sum_stays(drive):
    driver = drive()
    opened(driver, items=["high_five"], target=90_000)
    run = land(driver, 5, 5, 5, 2, 3, 4)
    totals, lit = [], set()
    while run.moments.busy:
        totals.append(run.hand.target)
        lit.add(run.tally.lit_slot)
        driver.step(dt=0.1)
    lines = run.dice.pick.lines
    assert [line.source for line in lines[:2]] == ["combination", "zone"]
    assert list(dict.fromkeys(filter(None, totals))) == [line.total for line in lines]
    assert lit == {None, 0}
    driver.wait(5, dt=0.25)
    assert all(driver.sees(words) for words in ("Three fives", "+500", "Zone ×2", "High Five ×3.1"))


def test_a_tap_hurries_the_sum_and_does_nothing_else(drive):
    driver = drive()
    opened(driver, target=90_000)
    run = land(driver, 5, 5, 5, 1, 3, 4)
    driver.tap("throw")
    assert run.deciding
    assert run.tally.lines == run.dice.pick.lines
    assert len(run.match.record.moves) == 1


def test_dice_that_do_not_score_wear_no_badge(drive):
    driver = drive()
    opened(driver, "roll 1x2 2x3 3x3 4 4 6")
    assert driver.texts().count("×2") == 1
    assert "×3" not in driver.texts()


def test_a_hand_that_is_enough_clears_the_stage_by_itself(drive):
    driver = drive()
    opened(driver, target=1000)
    land(driver, 1, 1, 1, 2, 3, 4)
    assert isinstance(ready(driver), PickScene)
    assert Progress(driver.store).cleared()["first-light"].stars == 3


@pytest.mark.parametrize(("roll", "lit"), [("roll 5 5 5 1 3 4", "stick"), ("roll 5 2 2 3 3 4", "throw")])
def test_the_tray_says_when_to_stick(drive, roll, lit):
    driver = drive()
    opened(driver, roll)
    assert lit_target(driver).key == lit
    assert driver.sees("Time to stick!") == (lit == "stick")


def test_a_changed_pick_is_summed_again_and_is_there_after_continue(drive):
    driver = drive()
    opened(driver, "roll 1 5 2 3 3 4")
    driver.key(pygame.K_2)
    assert not driver.sees("A five")
    driver.app.go_home()
    play(driver.app, "arcade")
    driver.settle()
    run = ready(driver)
    driver.tap("throw")
    assert run.match.record.moves[-1] == Take((0,))


@pytest.mark.parametrize("size", [(1280, 800), (800, 1280)])
def test_a_throw_of_special_dice_cut_short_comes_out_the_same(drive, tmp_path, size):
    first = drive(folder=tmp_path / "data")
    run = opened(first, "roll 1 2 3 3 4 6", items=["heavy", "bouncy", "ice"], stage="pinata", target=90_000)
    first.tap("throw")
    shutil.copytree(tmp_path / "data", tmp_path / "copy")
    ready(first)
    second = drive(size, folder=tmp_path / "copy")
    play(second.app, "arcade")
    second.settle()
    assert ready(second).match.record.moves == run.match.record.moves


def test_a_rescued_hand_can_be_banked(drive):
    driver = drive()
    opened(driver, "roll 1 1 1 2 3 4", items=["umbrella"], target=9000)
    run = land(driver, 2, 3, 4)
    ready(driver)
    assert run.hand.target == 2000
    driver.tap("stick")
    assert run.state.banked == 2000


def test_a_rescue_that_reaches_the_target_clears_the_stage(drive):
    driver = drive()
    opened(driver, "roll 1 1 1 2 3 4", items=["umbrella"], target=1500)
    land(driver, 2, 3, 4)
    assert isinstance(ready(driver), PickScene)


def test_a_tap_on_a_charm_says_what_it_does(drive):
    driver = drive()
    opened(driver, items=FIVE[:2])
    driver.tap(driver.find("charms").places[1])
    assert driver.find("pinball").selected
    assert driver.sees("off a bumper")


@pytest.mark.parametrize("pick", [lambda driver: driver.tap("umbrella"), lambda driver: driver.key(pygame.K_2)])
def test_a_pick_leads_to_the_boss_and_its_rule(drive, pick):
    driver = drive()
    opened(driver, RICH)
    assert driver.sees("Next, a boss: Big Flurry")
    pick(driver)
    driver.until(lambda: isinstance(driver.scene, RunScene))
    driver.wait(1)
    assert driver.scene.state.me.charms == ("umbrella",)
    assert driver.sees("BOSS")


def test_with_five_charms_one_must_go_and_that_can_be_thought_over(drive):
    driver = drive()
    scene = opened(driver, RICH, items=FIVE, offers=("umbrella", "piggy"))
    for key in ("umbrella", "back", "piggy", "crown"):
        driver.tap(key)
        ready(driver)
    assert scene.match.record.moves[-1] == Pick("piggy", "crown")


def test_the_offers_can_be_skipped(drive):
    driver = drive()
    scene = opened(driver, RICH)
    driver.tap("Skip")
    assert scene.match.record.moves[-1] == Pass()


def test_ones_own_bumper_is_placed_before_the_first_throw(drive):
    driver = drive()
    run = opened(driver, items=["toadstool"])
    driver.tap(run.tray.pixel((10, 3)))
    driver.tap("throw")
    assert run.match.record.moves[-1] == Place(10, 3)
    assert [piece.at for piece in run.tray.tray.furniture if isinstance(piece, Bumper)] == [(10, 3)]
    assert not run.tray.rolling


@pytest.mark.parametrize(("moves", "screen"), [(LOST, RunResultsScene), ((RICH,), PickScene)])
def test_a_held_space_presses_nothing_until_it_is_let_go(drive, moves, screen):
    driver = drive()
    open_match(driver.app, run_with(driver, *moves))
    driver.catch_up()
    scene = driver.scene
    for _ in range(40):
        driver.key(pygame.K_SPACE)
        driver.step(dt=0.2)
    assert driver.scene is scene
    assert isinstance(scene, screen)
    assert len(scene.match.record.moves) == len(moves)
    for _ in range(2):
        driver.wait(2, dt=0.25)
        driver.key(pygame.K_SPACE)
    driver.until(lambda: driver.scene is not scene, limit=3)


def test_the_next_score_up_is_shown_in_play_and_the_gap_to_it_afterwards(drive):
    driver = drive()
    rival = run_with(driver, *LOST)
    driver.store.finalise(rival)
    best = replay(rival).score
    opened(driver, "roll 1 1 1 2 3 4", "take 1 2 3", "stick")
    assert driver.sees("Beat no. 1")
    assert driver.sees(f"{best:,}")
    for key in ("pause", "End the run", "End it"):
        driver.tap(key)
    driver.wait(2.5, dt=0.25)
    assert driver.sees(f"No. 2, {best - 1000:,} short of no. 1")
    driver.tap("Done")
    assert [score.value for score in driver.store.history.high_scores(board_of_way("full"))] == [best, 1000]
    assert driver.store.saves.unfinished() == []


def test_passing_a_score_on_the_table_is_cheered(drive):
    driver = drive()
    driver.store.finalise(run_with(driver, "roll 1 2 3 3 4 6", "take 1", "stick", *[MISS] * 8))
    opened(driver, "roll 1 1 2 3 4 6")
    driver.tap("stick")
    driver.until(lambda: driver.sees("Up to no. 1!"), limit=3)
    ready(driver)
    assert driver.sees("No. 1!")


def test_a_long_sum_still_adds_up_on_a_phone(drive):
    driver = drive((640, 360))
    items = ("snowball", "pinball", "long_shot", "high_five", "wallflower", "gold", "heavy", "ice")
    run = opened(driver, "roll 5x3+hits3+far 5x2+side 1x5+far+stars2 1+broke1+lit1 2 3", items=items, target=9_000_000)
    receipt = driver.find("receipt").rect
    figures = [each.caption.text for each in driver.captions() if receipt.contains(each.rect)]
    assert len(figures) < len(run.dice.pick.lines)
    assert sum(int(text.replace(",", "")) for text in figures if text[0] == "+") == run.dice.pick.total


def test_the_results_show_a_charm_that_the_run_has_unlocked(drive):
    driver = drive()
    for stage in ("pinata", "spotlight"):
        Progress(driver.store).note_clear(stage, 3, 100)
    opened(driver, *LOST, stars=3)
    driver.wait(3, dt=0.25)
    assert driver.sees("Game over")
    assert not driver.sees("Huddle")
    driver.tap("1 new charm!")
    assert driver.sees("Huddle")


def test_a_party_passes_the_dice_and_each_player_picks(drive):
    driver = drive()
    run = front(driver, "party", "Start")
    assert [seat.name for seat in run.seats] == ["Red", "Blue"]
    opened(driver, RICH, "take 1 2 3 4 5 6", "stick", *[MISS] * 4, names=["Ana", "Ben"], target=200)
    land(driver, 1, 1, 1, 2, 3, 4)
    ready(driver)
    driver.tap("stick")
    driver.until(lambda: driver.sees("Target reached!"))
    for name, item in (("Ben", "gold"), ("Ana", "pinball")):
        ready(driver)
        assert driver.sees(f"{name}, pick one!")
        assert driver.find("score").spoken.startswith("Ana: 7,600. Ben: ")
        driver.tap(item)
    ana, ben = ready(driver).state.runners
    assert (ana.charms, ben.dice[0]) == (("pinball",), "gold")
    assert driver.scene.tray.kinds == {0: "gold"}


def test_a_new_run_ends_only_the_unfinished_one_of_its_way(drive):
    driver = drive()
    kept = run_with(driver, MISS, way="short")
    for record in (kept, run_with(driver, MISS)):
        driver.store.saves.write(record)
    run = front(driver, "full", "New run")
    assert run.match.record.moves == ()
    assert [record.id for record in driver.store.saves.unfinished()] == [kept.id]


def test_the_map_opens_only_stages_reached_and_a_players_own(drive, tmp_path):
    (tmp_path / "data" / "levels").mkdir(parents=True)
    (tmp_path / "data/levels/mine.toml").write_text('kind = "stage"\nid = "mine"\ntitle = "Mine"\ntarget = 50')
    driver = drive(folder=tmp_path / "data")
    Progress(driver.store).note_clear("first-light", 2, 1500)
    stage_map = front(driver, "map")
    assert driver.find("first-light").best.stars == 2
    driver.tap("spotlight")
    assert driver.scene is stage_map
    driver.tap("star-trail")
    assert (driver.scene.state.terms.id, driver.scene.state.lives) == ("star-trail", 1)
    driver.open(stage_map)
    seen = {tile.key for tile in driver.targets()}
    while driver.can_tap("caret-right"):
        driver.tap("caret-right")
        seen |= {tile.key for tile in driver.targets()}
    assert seen > {stage.id for stage in Campaign(driver.store).on_map}
    driver.tap("mine")
    assert driver.scene.state.terms.target == 50


def test_a_waiting_stage_redraws_nothing(drive):
    driver = drive((800, 480))
    opened(driver, "roll 5 5 5 1 3 4", items=["long_shot"])
    driver.wait(7, dt=0.25)
    for _ in range(8):
        driver.app.draw()
        driver.step()
    assert driver.app.draw() == []
