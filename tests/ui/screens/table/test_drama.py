from random import Random

import pytest

from game.tray.last_turn import LastTurn
from game.tray.launch import Tray, release
from game.tray.placing import gather
from game.tray.trials import shaken
from game.ui.engine.sound import Sfx
from game.ui.screens.shared.launch import open_match
from playing import flick, sit, throw_showing, tray_of
from positions import record

FOUR_SIXES = "roll 6 6 6 6 2", "keep 6 6 6 6"
LAST_GO = ["roll 1 1 1 2 3 4", "keep 1 1 1", "stick"] * 3


def watched(driver, *faces):
    """How far the throw had come in each frame, and the sounds of its impacts."""
    tray, progress = tray_of(driver), []
    tray.wanted = lambda dice: dict(zip(dice, faces, strict=True))
    driver.app.sounds.played.clear()
    driver.tap("roll")
    while tray.rolling:
        progress.append(tray.last_throw.steps)
        driver.step(dt=1 / 30)
    return progress, [sound.volume for sound in driver.app.sounds.played if sound.name in ("felt", "wood")]


def test_the_last_die_is_slow_and_hushed_for_the_stakes_whatever_it_shows(drive):
    def throw(face, *moves):
        driver = drive()
        sit(driver, record("classic", *moves))
        return watched(driver, face)

    hit, miss = throw(6, *FOUR_SIXES), throw(1, *FOUR_SIXES)
    usual = throw(6, "roll 1 2 4 6 6", "keep 1 2 4 6")
    assert hit == miss
    assert 0.7 < (len(hit[0]) - len(usual[0])) / 30 < 1.6
    assert max(hit[1]) < max(usual[1]) / 2


def test_the_moment_that_is_slowed_is_the_same_for_any_pips():
    rng, tray, found = Random(1), Tray(9, 6), set()
    launch = release(tray, shaken(gather(tray, 3, (3, 3)), rng), (12, 1), rng)
    for _ in range(4):
        turn = LastTurn(launch.with_rotations([rng.randrange(24) for _ in launch.dice]))
        turn.look_until(9)
        found.add((turn.die, turn.seconds))
    assert len(found) == 1 and turn.known and turn.seconds > 0.3


@pytest.mark.parametrize("size", [(1280, 800), (640, 360)])
@pytest.mark.parametrize(
    ("match", "faces", "title"),
    [
        (record("classic", *FOUR_SIXES), (6,), "Five of a kind!"),
        (record("classic"), (2, 3, 4, 5, 6), "Large straight!"),
        (record("yamb", dice=6), (4, 4, 4, 4, 4, 1), "Yamb!"),
        (record("ziltch", *LAST_GO, players=2, goal=2000), (1, 1, 1, 5, 3, 4), "A steal!"),
    ],
)
def test_a_feat_is_cheered_as_it_lands_and_no_die_is_covered(drive, size, match, faces, title):
    driver = drive()
    driver.screen.is_handheld = size != (1280, 800)
    driver.resize(size)
    sit(driver, match)
    throw_showing(driver, *faces)
    driver.wait(0.5, dt=0.25)
    tray = tray_of(driver)
    sign = next(sprite for sprite in driver.captions() if sprite.caption.text == title)
    assert sign.rect.collidelist(tray.dice_rects()) < 0 and len(tray.cheer.dice) >= 4
    driver.wait(2, dt=0.25)
    assert not driver.sees(title)


def test_a_cheer_is_spoken_holds_nobody_up_and_is_not_repeated_on_writing(drive):
    driver = drive()
    table, spoken = sit(driver, record("classic", *FOUR_SIXES)), []
    driver.app.announce = spoken.append
    throw_showing(driver, 6)
    assert "Five of a kind!" in spoken
    driver.tap("five_of_a_kind")
    assert table.match.state.totals == (50,)
    driver.wait(2, dt=0.25)
    assert driver.app.sounds.names.count(Sfx.FIVE_OF_A_KIND) == 1


def test_with_reduced_motion_a_cheer_stands_still(drive):
    driver = drive(reduced_motion=True)
    sit(driver, record("classic", *FOUR_SIXES))
    throw_showing(driver, 6)
    frames = []
    for _ in range(3):
        driver.wait(0.4)
        frames.append([(sprite.rect, sprite.alpha) for sprite in driver.app.sprites()])
    assert frames[1] == frames[2] and driver.sees("Five of a kind!")


@pytest.mark.parametrize("game", ["classic", "yamb"])
def test_roll_is_not_gold_while_a_straight_waits_to_be_written(drive, game):
    driver = drive()
    sit(driver, record(game, "roll 2 3 4 5 5", "keep 2 3 4 5"))
    assert driver.find("roll").style == "primary"
    throw_showing(driver, 6)
    assert driver.find("roll").style != "primary"
    assert driver.sees("Tap Large straight for 40!" if game == "classic" else "tap a box on your card")


@pytest.mark.parametrize("game", ["classic", "ziltch"])
def test_a_flick_under_the_banner_that_names_the_player_throws_and_a_tap_only_ends_it(drive, game):
    for throws in (True, False):
        driver = drive()
        open_match(driver.app, record(game, players=2))
        driver.settle()
        assert driver.sees("Red to play")
        if throws:
            flick(driver)
        else:
            driver.tap(tray_of(driver).camera.felt)
            assert driver.scene.takes_input and not driver.scene.objection


def test_a_yambs_box_is_gold_where_lesser_ones_are_not(drive):
    driver = drive()
    sit(driver, record("yamb", "roll 6 6 6 6 6"))
    driver.app.draw()
    cells = (driver.find(("free", box)).rect for box in ("yamb", "sixes"))
    fills = [driver.screen.surface.get_at((cell.x + cell.width // 6, cell.centery))[:3] for cell in cells]
    assert fills[0] == driver.app.theme.colours.highlight != fills[1]
