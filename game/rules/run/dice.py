"""What the special dice score. How they move is the tray's matter, under the same ids."""

from collections.abc import Callable
from dataclasses import dataclass

from game.rules.run.items import Item
from game.rules.run.moves import Landing
from game.words import N_

PLAIN = "plain"
GOLD_TIMES = 2
HEAVY_POINTS = 200
HOMING_POINTS = 100


@dataclass(frozen=True, kw_only=True)
class Kind(Item):
    collects: Callable[[Landing], int] | None = None
    """Points from its path, whether or not its face scores."""


# fmt: off
_ALL = (
    Kind("heavy", N_("Heavy Die"), "🐘", N_("Barges through. Scores 200 more when it scores.")),
    Kind("bouncy", N_("Bouncy Die"), "🐸", N_("Scores 150 for each wall, peg or bumper it hits."),
         collects=lambda landing: 150 * (landing.banks + landing.hits)),
    Kind("gold", N_("Gold Die"), "🪙", N_("Doubles a throw in which it scores. Lost on a ziltch!")),
    Kind("ice", N_("Ice Die"), "❄", N_("Slides far. Scores ×4 at the far end."),
         die_times=lambda die: 4 if die.landing.far else 1),
    Kind("sticky", N_("Sticky Die"), "🐙", N_("Stops in the first zone that it lands in, and scores ×4 there."),
         die_times=lambda die: 4 if die.landing.times > 1 else 1),
    Kind("homing", N_("Homing Die"), "🧭", N_("Curves toward zones. In a zone, any face scores 100.")),
    Kind("feather", N_("Feather Die"), "🦋", N_("Floats over pits. Scores 250 if it stops alone, 750 a star or link."),
         collects=lambda landing: 250 * (not landing.close) + 750 * (landing.stars + landing.lit)),
)
# fmt: on

KINDS = {kind.id: kind for kind in _ALL}
