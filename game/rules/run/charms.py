"""The charms. Those with no effect written here change a rule, and scoring.py or state.py asks for them by id."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from game.rules.run.items import Item, Scoring
from game.rules.run.moves import Landing
from game.words import N_

SLOTS = 5
ZONE_TWO_POINTS = 300
SIX_POINTS = 150
REBOUND_POINTS = 400
UMBRELLA_TIMES = 2
PIGGY_SHARE = 0.75
NEST_EGG_DICE, NEST_EGG_TIMES = 3, 2

Growth = Literal["clear", "ziltch", "piece", "stick"]


@dataclass(frozen=True, kw_only=True)
class Charm(Item):
    plus: Callable[[Scoring], int] | None = None
    times: Callable[[Scoring], float] | None = None
    """Multiplies the whole throw, after everything that adds."""
    grows_on: Growth | None = None
    step: float = 0
    """What its multiplier gains each time that it grows."""
    goes: int = 0
    changes: Literal["aim", "stick", "pick"] | None = None
    """The decision that it gives a new answer to."""
    stars: int = 0
    """Stars that unlock it."""

    def grown_to(self, count: int) -> float:
        return round(1 + self.step * count, 2)


def _count(scoring: Scoring, *faces: int) -> int:
    return sum(die.face in faces for die in scoring.kept)


def _most_alike(scoring: Scoring) -> int:
    """Of a face that was kept as a triple, counting the dice that could not join it. 2 with no triple."""
    faces = [die.face for die in scoring.thrown if not die.landing.pit]
    return max((faces.count(die.face) for die in scoring.kept if _count(scoring, die.face) >= 3), default=2)


def _bounce_bonus(landing: Landing) -> float:
    """A die counts once, or sheer force would beat any aim."""
    return 1 if landing.hits else 0.15 if landing.banks else 0


def _is_bank_shot(landing: Landing) -> bool:
    return landing.times > 1 and landing.banks + landing.hits > 0


# fmt: off
_ALL = (
    # Where to aim
    # Translators: a charm's name (about 14 letters; adapt freely) and its effect (no longer than the English).
    Charm("ducks", N_("Little Ducks"), "🦆", N_("A 2 in a zone scores 300."), changes="aim"),
    Charm("pinball", N_("Pinball"), "⚡", N_("Score 15% more for each die that bounces, or 100% off a bumper."),
          changes="aim", times=lambda s: 1 + sum(_bounce_bonus(die.landing) for die in s.thrown)),
    Charm("toadstool", N_("Toadstool"), "🍄", N_("Place a bumper of your own. Every bumper hit scores 200 more."),
          changes="aim", plus=lambda s: 200 * s.sums.hits),
    Charm("stargazer", N_("Stargazer"), "🔭", N_("Score 100% more for each star or link."), changes="aim",
          times=lambda s: 1 + s.sums.stars + s.sums.lit),
    Charm("long_shot", N_("Long Shot"), "🏹", N_("Dice that stop at the far end score ×3."), changes="aim",
          die_times=lambda die: 3 if die.landing.far else 1),
    Charm("snail", N_("Soft Touch"), "🐌", N_("Dice that stop on the middle stripe score ×6."), changes="aim",
          die_times=lambda die: 6 if die.landing.mid else 1),
    Charm("rebound", N_("Rebound"), "🎳", N_("Each die that bounces and then stops in a zone scores 400."),
          changes="aim", plus=lambda s: REBOUND_POINTS * sum(_is_bank_shot(die.landing) for die in s.thrown)),
    Charm("bullseye", N_("Bullseye"), "🎯", N_("Dice in zones score ×2 again."), changes="aim",
          die_times=lambda die: 2 if die.landing.times > 1 else 1),
    Charm("wallflower", N_("Wallflower"), "🌻", N_("Dice that stop by a long side score ×3."), changes="aim",
          die_times=lambda die: 3 if die.landing.side else 1),
    Charm("huddle", N_("Huddle"), "🐧", N_("Score 20% more for each die that stops beside another."), changes="aim",
          times=lambda s: 1 + 0.2 * s.sums.close, stars=6),
    Charm("hedgehog", N_("Elbow Room"), "🦔", N_("Score 30% more for each die that stops alone."), changes="aim",
          times=lambda s: 1 + 0.3 * (len(s.thrown) - s.sums.close), stars=54),
    Charm("meadow", N_("Free Range"), "🌾", N_("Dice past halfway and outside the zones score ×4."), changes="aim",
          die_times=lambda die: 4 if die.landing.times == 1 and not die.landing.near else 1, stars=18),
    Charm("homecoming", N_("Homecoming"), "🏠", N_("Score 30% more for each die in a zone, whatever its face."),
          changes="aim", times=lambda s: 1 + 0.3 * sum(die.landing.times > 1 for die in s.thrown), stars=63),
    Charm("wrecker", N_("Wrecker"), "🦏", N_("Each target or link you hit makes your throws score 15% more."),
          changes="aim", grows_on="piece", step=0.15, stars=36),
    # When to stick
    Charm("umbrella", N_("Umbrella"), "☂", N_("Survive one ziltch a stage, and your hand doubles."), changes="stick"),
    Charm("piggy", N_("Piggy Bank"), "🐷", N_("A ziltch still banks three quarters of your hand."), changes="stick"),
    Charm("streak", N_("Hot Streak"), "🔥", N_("Each throw of a go scores more: ×1, ×2, ×3 and so on."),
          changes="stick", times=lambda s: s.throws),
    Charm("rooster", N_("Early Bird"), "🐓", N_("The first throw of each go scores ×2."), changes="stick",
          times=lambda s: 2 if s.throws == 1 else 1),
    Charm("daredevil", N_("Daredevil"), "🎪", N_("Throws of three dice or fewer score ×8."), changes="stick",
          times=lambda s: 8 if len(s.thrown) <= 3 else 1),
    Charm("tortoise", N_("Tortoise"), "🐢", N_("Stick with three to five dice left to bank ×2."), changes="stick"),
    Charm("volcano", N_("Volcano"), "🌋", N_("When all six dice have scored, your hand triples."), changes="stick",
          stars=12),
    Charm("alarm", N_("Last Minute"), "⏰", N_("Throws in a stage's last go score ×3."), changes="stick",
          times=lambda s: 3 if s.last_go else 1),
    Charm("cactus", N_("Thick Skin"), "🌵", N_("Each ziltch makes all later throws score 20% more."), changes="stick",
          grows_on="ziltch", step=0.2, stars=27),
    Charm("honey", N_("Honey Pot"), "🍯", N_("Each time you stick, all later throws score 10% more."), changes="stick",
          grows_on="stick", step=0.1, stars=72),
    # Which dice to keep
    Charm("crown", N_("Crown"), "👑", N_("1s score ×3."), die_times=lambda die: 3 if die.face == 1 else 1),
    Charm("high_five", N_("High Five"), "✋", N_("Score 70% more for each 5 that you keep."), changes="pick",
          times=lambda s: 1 + 0.7 * _count(s, 5)),
    Charm("ladybird", N_("Ladybird"), "🐞", N_("A 6 scores 150 by itself."), changes="pick"),
    Charm("clover", N_("Clover"), "🍀", N_("Three of a kind scores ×2, four ×4, five ×8 and six ×16."),
          times=lambda s: 2 ** (_most_alike(s) - 2)),
    Charm("cherries", N_("Cherries"), "🍒", N_("Any pair scores 200."), changes="pick"),
    Charm("rainbow", N_("Rainbow"), "🌈", N_("Four in a row, like 2\xa03\xa04\xa05, scores 1,000."), changes="pick"),
    Charm("wolf", N_("Lone Wolf"), "🐺", N_("Keep just one die, and the throw scores ×3."), changes="pick",
          times=lambda s: 3 if len(s.kept) == 1 else 1, stars=45),
    # The build
    Charm("snowball", N_("Snowball"), "⛄", N_("Each stage you clear makes all later throws score 20% more."),
          grows_on="clear", step=0.2),
    Charm("carousel", N_("Carousel"), "🎠", N_("Two more goes in every stage."), goes=2),
    Charm("backpack", N_("Collector"), "🎒", N_("Score 40% more for each special die that you own."),
          times=lambda s: 1 + 0.4 * s.special_dice),
    Charm("dragon", N_("Dragon"), "🐉", N_("Every throw scores ×2.5, but you have one go fewer."),
          times=lambda s: 2.5, goes=-1, stars=84),
    # Translators: "before it" is in the row of charms.
    Charm("parrot", N_("Parrot"), "🦜", N_("Repeats the bonus of the charm before it."), stars=96),
)
# fmt: on

CHARMS = {charm.id: charm for charm in _ALL}
