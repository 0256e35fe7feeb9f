"""Short ways to write an Arcade run in a test."""

from dataclasses import replace

import msgspec

from game.play.campaign import Campaign
from game.play.match import new_record
from game.rules.games.arcade import ArcadeState
from game.rules.moves import parse_move
from game.rules.record import Player, replay
from game.rules.run.moves import Pick, Place, RunRoll
from game.rules.run.state import RunState
from game.rules.run.terms import RunOptions, Terms
from game.ui.screens.arcade.items import ItemCard
from game.ui.screens.arcade.pick import PickScene
from game.ui.screens.arcade.playing import PlayScene

OFFERS = ("pinball", "umbrella", "gold")
MISS = "roll 2 2 3 3 4 6"
RICH = "roll 1x5 1x5 1x5 5x5 5x5 5x5"


def run_record(driver, moves=(), stage=None, name="Player"):
    """Under the first rules: a whole run after those moves, or the stage with that id played alone."""
    campaign, player = Campaign(driver.store), Player(name)
    alone = next((each for each in campaign.built_in if each.id == stage), None)
    record = campaign.new_alone(alone, player, driver.now()) if stage else campaign.new_run(player, driver.now())
    return replace(record, moves=tuple(parse_move(move, ArcadeState.move_kinds) for move in moves))


def run_with(driver, *moves, items=(), stage="first-light", target=2000, twist=None, offers=OFFERS, **more):
    """A run that has picked `items`, one a stage, and then made those moves in `stage`. One more stage follows."""
    names, way = more.get("names", ["Player"]), more.get("way", "full")
    stages = [Terms("first-light", 50, offers=(item,)) for item in items]
    stages += [Terms(stage, target, 3, twist, offers), Terms("the-yeti", target, 3, "thief")]
    options = RunOptions("party" if len(names) > 1 else way, tuple(stages), stars=more.get("stars"))
    plain = {
        key: value for key, value in msgspec.json.decode(msgspec.json.encode(options)).items() if value is not None
    }
    record = new_record("arcade", [Player(name) for name in names], driver.now(), plain)
    state, played = replay(record), []
    while state.stage < len(items):
        played.append(Pick(*state.offers) if state.offers else Place(8, 4) if state.placing else RunRoll((1,) * 6))
        state = state.play(played[-1])[0]
    return replace(record, moves=(*played, *(parse_move(move, RunState.move_kinds) for move in moves)))


def ready(driver):
    """Waits until a run's screen wants the next touch, and returns that screen."""

    def is_waiting():
        scene = driver.scene
        if isinstance(scene, PlayScene):
            return not (scene.moments.busy or scene.tray.busy)
        return not (isinstance(scene, PickScene) and scene.moments.busy)

    driver.until(lambda: is_waiting() and not driver.app.ignores_presses, dt=0.2)
    driver.step()
    return driver.scene


def lit_target(driver):
    """What someone who only does as the screen says would touch: the gold button, or else the first card."""
    targets = driver.targets()
    cards = [each for each in targets if isinstance(each, ItemCard)]
    return cards[0] if cards else next(each for each in targets if each.takes_focus_first)
