from typing import Annotated

from game.rules.games.yamb import YambOptions
from game.rules.games.ziltch import ZiltchOptions
from game.rules.options import OneOf, Options, SomeOf
from game.ui.engine.scene import Scene
from game.ui.screens.shared.house_rules import OptionsForm, plain_editor, reminders, tags
from positions import position


class Example(Options, frozen=True):
    pace: Annotated[str, OneOf(name="Pace", choices={"slow": "Slow", "fast": "Fast"})] = "slow"
    suits: Annotated[tuple[str, ...], SomeOf(name="Suits", choices={"red": "Red", "black": "Black"})] = ("black",)


def test_a_tag_is_as_declared_or_else_made_of_the_names():
    assert tags(YambOptions(("up", "down"), 6, True)) == ["Down, Up", "Six dice", "No minus"]
    assert tags(ZiltchOptions(10000, True)) == ["Goal 10,000", "Distinct doubles"]
    assert tags(Example("fast")) == ["Pace: Fast"]


def test_play_recalls_only_the_rules_that_the_card_does_not_show():
    assert reminders(position("yamb", dice=6, columns=["up"], floor_product=True)) == ["No minus"]
    state = position("ziltch", "roll 2 2 3 3 4 6", goal=2000, distinct_doubles=True, pot=True)
    assert reminders(state) == ["Distinct doubles", "Pot: 1"]


def test_the_plain_editor_offers_every_choice_but_an_empty_list(drive):
    driver, changes = drive(), []

    class Form(Scene):
        def build(self):
            return plain_editor(OptionsForm(Example(), (), self.theme, changes.append))

    driver.open(Form(driver.app))
    for name in ("Fast", "Red", "Black"):
        driver.tap(name)
    assert changes == [{"pace": "fast"}, {"suits": ["red", "black"]}]
