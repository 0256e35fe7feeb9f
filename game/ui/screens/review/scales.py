"""How the review shows each kind of value: points, a chance to win, or goes."""

from typing import NamedTuple

from game.players import Measure
from game.ui.engine.i18n import N_, _


class Scale(NamedTuple):
    factor: int
    digits: int
    suffix: str
    chart_title: str
    par: str
    result: str
    cost: str
    notable_luck: float
    """As a share of the value at the start. Less than this is called average."""

    def shown(self, value: float) -> float:
        return round(value * self.factor, self.digits)

    def text(self, shown: float, signed: bool = False) -> str:
        digits = f"{abs(shown):.{self.digits}f}"
        sign = ""
        if float(digits) and (signed or shown < 0):
            sign = "−" if shown < 0 else "+"
        return sign + digits + self.suffix

    def cost_text(self, cost: float) -> str:
        return _(self.cost).format(cost=f"{abs(cost * self.factor):.{self.digits + 1}f}")


SCALES = {
    Measure.POINTS: Scale(
        1, 0, "", N_("Where the score was heading"), N_("Sharp's average"), N_("Score"), N_("{cost} points"), 0.08
    ),
    Measure.WIN_CHANCE: Scale(
        100, 0, "%", N_("Chance to win, in 100"), N_("Start"), N_("End"), N_("{cost}% chance"), 0.4
    ),
    Measure.GOES: Scale(
        -1, 1, "", N_("Goes the game looked like taking"), N_("Sharp's average"), N_("Goes"), N_("{cost} goes"), 0.15
    ),
}
