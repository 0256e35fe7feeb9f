from itertools import pairwise

import pytest

from game.players.review import review
from game.rules import Player, Record, replay
from game.rules.games.classic import BOXES
from game.rules.moves import Points, Score
from game.ui.screens.review.review import ReviewScene
from game.ui.widgets.charts import LineChart
from played_games import played


def opened(driver, record):
    driver.open(ReviewScene(driver.app, record))
    return driver


@pytest.mark.parametrize("seed", range(3))
def test_the_figures_shown_add_up_to_the_score(drive, seed):
    record = played("classic", "easy", seed=seed)
    texts = opened(drive(), record).texts()
    par, luck, choices, score = (
        int(texts[texts.index(name) - 1].replace("−", "-")) for name in ("Sharp's average", "Luck", "Choices", "Score")
    )
    assert (par, par + luck + choices, score) == (255, score, replay(record).totals[0])
    assert choices == -round(review(record).seats[0].cost)


def test_each_player_has_a_page_with_three_costliest_decisions_or_praise(drive):
    driver = opened(drive(), played("classic", "easy", "sharp"))
    assert driver.texts().count("Better") == 3 and not driver.sees("estimates")
    driver.tap("caret-right")
    assert driver.sees("Not one slip") and not driver.sees("Better")


def test_estimates_are_called_estimates(drive):
    driver = opened(drive(), played("ziltch", "easy", "easy", "easy"))
    assert driver.sees("estimates") and driver.sees("Cost about")


def test_a_low_score_entered_as_points_is_not_blamed_on_the_dice(drive):
    moves = tuple(Points(Score(box), 5 * (box == "chance")) for box in BOXES)
    driver = opened(drive(), Record("classic", (Player("Ada"),), moves, source="real"))
    assert driver.sees("Luck and choices") and driver.sees("−250") and driver.sees("no decisions to judge")
    assert not driver.sees("unkind")


def test_two_racers_chances_add_up_to_a_hundred_all_along_the_chart(drive):
    driver = opened(drive(), played("ziltch", "easy", "easy"))
    (chart,) = (widget for widget in driver.scene.tree.widgets if isinstance(widget, LineChart))
    own, rival = (series.values for series in chart.series)
    assert len(own) > 3 and [a + b for a, b in zip(own, rival, strict=True)] == pytest.approx([100] * len(own))


def test_a_narrow_chart_numbers_its_turns_evenly(drive):
    driver = opened(drive(), played("classic", "easy"))
    driver.screen.is_handheld = True
    driver.resize((360, 640))
    driver.step()
    foot = next(sprite.rect for sprite in driver.captions() if sprite.caption.text == "Start")
    turns = [
        0,
        *(
            int(each.caption.text)
            for each in driver.captions()
            if each.rect.x > foot.right and abs(each.rect.y - foot.y) < 3
        ),
    ]
    assert len(turns) > 3 and len({later - earlier for earlier, later in pairwise(turns)}) == 1
