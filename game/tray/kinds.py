"""The kinds of die, and how each moves. None of this touches the pips' rotation, so every kind is exactly fair."""

from typing import Literal, NamedTuple

Kind = Literal["plain", "heavy", "bouncy", "gold", "ice", "sticky", "homing", "feather"]


class Traits(NamedTuple):
    """A saved throw names only the kind, so a change here changes how saved throws end."""

    mass: float = 1.0
    elasticity: float = 0.6  # against walls, furniture and dice
    bounce: float = 0.42  # of the speed at which a corner meets the felt
    friction: float = 0.55
    weight: float = 1.0  # times gravity
    pace: float = 1.0  # times the gesture's speed
    spread: float = 1.0  # times the usual scatter of a release
    reach: float = 0.8  # edges from its centre at which it takes a star or lights a link


PLAIN = Traits()
TRAITS: dict[Kind, Traits] = {
    "plain": PLAIN,
    "heavy": Traits(mass=3.0, elasticity=0.3, bounce=0.25, spread=0.2),
    "bouncy": Traits(elasticity=1.1, bounce=0.66, friction=0.3, pace=1.15),
    "gold": Traits(mass=1.6, elasticity=0.35, bounce=0.1, friction=0.8),
    "ice": Traits(friction=0.16, bounce=0.3),
    "sticky": Traits(elasticity=0.3, bounce=0.2),
    "homing": PLAIN,
    "feather": Traits(mass=0.6, weight=0.5, bounce=0.3, pace=0.66, reach=1.4),
}
