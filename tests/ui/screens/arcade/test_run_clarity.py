"""That a run's sums can be checked, and that its screens neither mislead nor decide for the player."""

import pytest

from game.play.campaign import Campaign
from game.rules.run.terms import TWISTS
from game.tray.furniture import Zone
from game.ui.screens.arcade.entry import ArcadeScene
from game.ui.screens.arcade.pick import PickScene
from game.ui.screens.shared.launch import open_match
from runs import RICH, ready, run_with

FAR_OFF = 90_000


def opened(driver, *moves, **plan):
    open_match(driver.app, run_with(driver, *moves, **plan))
    driver.settle()
    return ready(driver)


def throw(driver, *faces, at=(4, 4)):
    run = driver.scene
    run.tray.wanted = lambda dice: dict(zip(dice, faces, strict=True))
    run.tray.aim_at(at)
    driver.tap("throw")
    driver.until(lambda: not run.tray.rolling, dt=0.2)


def test_the_sum_adds_up_to_the_hand_and_says_what_a_zone_multiplied(drive):
    driver = drive()
    run = opened(driver, "roll 1 2 3 3 4 6", "take 1", "roll 5x2 5 5 2 3", target=FAR_OFF)
    assert driver.find("receipt").spoken == "Three fives: +500. Zone ×2 on 167: +170. Earlier throws: +100."
    assert run.hand.target == 770


def test_a_full_sum_folds_lines_in_their_place(drive):
    driver = drive((640, 360))
    roll = "roll 5x5+close+side 5x4+close 5x2 1x3 2 3"
    opened(driver, roll, items=["wallflower"], twist="crowd", target=FAR_OFF)
    room = driver.find("receipt").rect
    rows = [each.caption.text for each in driver.captions() if room.contains(each.rect)]
    names = [text.split(" ×")[0] for text in rows if text[0] not in "+-×"]
    assert (names[0], names[1][2:], names[-2:]) == ("Three fives", "more…", ["Wallflower", "Crowd"])


def test_the_pick_keeps_the_score_and_the_last_sum_which_says_why_a_die_was_left_out(drive):
    driver = drive()
    opened(driver, items=["tortoise"], target=1000)
    throw(driver, 1, 1, 1, 5, 2, 3)
    driver.until(lambda: isinstance(driver.scene, PickScene), dt=0.25)
    assert driver.sees(f"{ready(driver).state.score:,}")
    assert driver.find("lives").spoken == "3 lives left"
    driver.tap("last sum")
    assert all(driver.sees(words) for words in ("Three ones", "1 die left for Tortoise", "Tortoise ×2"))


def test_the_umbrella_takes_the_risk_away_until_it_is_used(drive):
    driver = drive()
    opened(driver, "roll 1 1 3 3 4 6", "take 1 2", items=["umbrella"], target=FAR_OFF)
    assert not driver.sees("risk")
    throw(driver, 2, 3, 4, 6)
    ready(driver)
    assert driver.find("receipt").spoken == "Earlier throws: +200. Umbrella ×2: +200."
    assert driver.sees("and risk 400")
    driver.tap("charms")
    assert driver.sees("Used in this stage.")


@pytest.mark.parametrize(("stars", "is_new"), [(0, True), (30, False)])
@pytest.mark.parametrize(
    ("roll", "words"),
    [("roll 1 2 3 3 4 6", "that is a ziltch"), ("roll 5 5 5 1 3 4", "Time to stick!"), (RICH, "A ziltch is a throw")],
)
def test_only_a_newcomer_is_told_what_a_ziltch_is_and_when_to_stick(drive, stars, is_new, roll, words):
    driver = drive()
    opened(driver, roll, stars=stars)
    assert driver.sees(words) == is_new
    if words == "Time to stick!":
        assert driver.find("throw").style == ("paper" if is_new else "primary")


def test_no_die_is_left_lying_where_a_zone_has_come_or_gone(drive):
    driver = drive()
    run = opened(driver, stage="comet", target=FAR_OFF)
    zones = [piece for _, piece in run.tray.tray.standing() if isinstance(piece, Zone)]
    throw(driver, 1, 2, 3, 3, 4, 6, at=max(zones, key=lambda zone: zone.times).at)
    ready(driver)
    driver.wait(1, dt=0.25)
    zones = [piece for _, piece in run.tray.tray.standing() if isinstance(piece, Zone)]
    assert any(run.tray.times[die] > 1 for die in run.tray.loose)
    for die in run.tray.loose:
        x, y = run.tray.camera.to_world(run.tray.die_rect(die).center)
        under = max((zone.times for zone in zones if zone.holds(x, y)), default=1)
        assert x < 3.4 or under == run.tray.times[die]


def test_a_growing_charm_shows_the_multiplier_that_is_being_counted(drive):
    driver = drive()
    run = opened(driver, items=["wrecker"], stage="pinata", target=FAR_OFF)
    throw(driver, 1, 2, 3, 3, 4, 6, at=run.tray.tray.furniture[run.tray.tray.locks()[0]].at)
    assert run.moments.busy
    assert run.shown.me.grown(0) == run.state.me.grown(0) > 1


def test_a_bosss_words_leave_the_charms_in_view_and_special_dice_stand_beside_them(drive):
    driver = drive((360, 640))
    run = opened(driver, items=["gold", "heavy"], stage="avalanche", twist="crowd")
    run.boss.react("stern")
    driver.step()
    places, charms = {each.caption.text: each.rect for each in driver.captions()}, driver.find("charms").rect
    assert not charms.colliderect(places["Off my slope!"])
    assert charms.colliderect(places["+1"])


@pytest.mark.parametrize("size", [(360, 640), (640, 360)])
def test_the_pick_has_room_for_the_longest_rule_of_a_boss(drive, size):
    driver, longest = drive(size), max(TWISTS.values(), key=lambda twist: len(twist.text))
    record = run_with(driver, RICH, offers=("backpack", "feather"))
    record.options["stages"][-1] |= {"twist": longest.id, "target": 1_200_000}
    open_match(driver.app, record)
    driver.settle()
    ready(driver)
    assert driver.sees(longest.text)
    assert driver.sees("You have none yet.")
    assert driver.audit() == []


def test_a_run_with_nothing_banked_is_still_called_a_run(drive):
    driver = drive()
    opened(driver, "roll 2 2 3 3 4 6")
    for key in ("pause", "End the run", "End it"):
        driver.tap(key)
    assert not driver.store.saves.unfinished()


def test_the_map_opens_at_the_first_stage_still_to_clear_and_counts_the_worlds_stars(drive):
    driver = drive()
    front = ArcadeScene(driver.app)
    driver.open(front)
    for stage in ("first-light", "the-vault", "mothership"):
        front.campaign.progress.note_clear(stage, 2, 0)
    driver.tap("map")
    assert all(driver.sees(words) for words in ("1 of 9", "4 / 42"))


def test_the_stage_that_ended_a_run_can_be_practised(drive):
    driver = drive()
    opened(driver, *["roll 2 2 3 3 4 6"] * 9, stage="mothership")
    later = Campaign(driver.store)
    assert [stage.id for stage in later.open_on_map(later.progress.cleared())] == ["first-light", "mothership"]
