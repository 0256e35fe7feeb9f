import pytest

from driver import PHONES
from game.play.policy import Policy
from game.rules.games import GAMES
from game.rules.ziltch_scoring import picks
from game.ui.screens.menus.howto import HowToScene, pages_of
from game.ui.screens.shared.wording import game_name


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
def test_next_leads_through_every_page_and_out_with_nothing_clipped(drive, game, size):
    driver = drive(size, large_text=True)
    home = driver.scene
    driver.open(HowToScene(driver.app, game))
    for page in pages_of(game):
        assert driver.sees(page.title)
        assert all(driver.sees(note.text) for note in page.notes)
        assert driver.audit() == []
        driver.tap("onward")
    assert driver.scene is home


def test_a_swipe_turns_the_page_and_a_tab_starts_another_game_at_its_first(drive):
    driver = drive()
    driver.open(HowToScene(driver.app))
    driver.drag((900, 400), (500, 400))
    assert driver.sees("Classic: Ones to Sixes")
    driver.tap("Ziltch")
    assert driver.sees("Ziltch: Your go")


def test_only_the_games_on_offer_are_explained(drive):
    driver = drive(policy=Policy(games=("yamb", "ziltch")))
    driver.open(HowToScene(driver.app))
    assert driver.sees("Yamb: Your turn")
    assert not driver.can_tap("Classic")


def test_the_pictured_ziltch_has_nothing_to_set_aside():
    (note,) = (note for page in pages_of("ziltch") for note in page.notes if note.heading == "Ziltch!")
    assert picks(note.unlit) == ()


@pytest.mark.parametrize("size", PHONES[:2])
def test_a_phone_shows_every_note_whole_and_a_screen_reader_hears_it(drive, size):
    driver = drive(size, large_text=True)
    driver.screen.is_handheld = True
    driver.resize(size)
    scene = driver.open(HowToScene(driver.app))
    for game in scene.games:
        driver.tap(game_name(game))
        heard = []
        for _page in range(scene.pages.count):
            assert driver.audit() == []
            heard += [each.name for each in driver.controls()]
            scene.pages.turn(1)
        assert all(note.text in " ".join(heard) for page in pages_of(game) for note in page.notes)
