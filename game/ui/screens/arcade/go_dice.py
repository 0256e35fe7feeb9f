"""The dice of a go: which are set aside, and which are picked. The best pick is made for the player."""

import logging
from collections import Counter
from collections.abc import Collection

from game.play.campaign import state_of
from game.play.match import Match
from game.rules.arcade_scoring import MAX_COUNT, ArcadeRoll
from game.rules.games.arcade import ArcadeState
from game.rules.moves import Faces, Keep
from game.rules.ziltch_scoring import DICE
from game.tray.launch import BadLaunch, Launch
from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.engine.sound import Sfx
from game.ui.screens.shared.stage.view import StageView

log = logging.getLogger(__name__)


def best_pick(state: ArcadeState) -> Faces:
    return max(state.picks(), key=lambda pick: pick[1])[0]


def toggled(state: ArcadeState, pick: Faces, face: int, adding: bool) -> Faces | None:
    """The nearest legal pick with one more, or one fewer, of `face`: a triple comes and goes whole."""
    now, legal = Counter(pick), state.picks()
    if adding:
        larger = [faces for faces, _points in legal if Counter(faces) >= now and faces.count(face) > now[face]]
        return min(larger, key=len, default=None)
    smaller = [each for each in legal if Counter(each[0]) <= now and each[0].count(face) < now[face]]
    return max(smaller, key=lambda each: (len(each[0]), each[1]))[0] if smaller else None


class GoDice:
    def __init__(self, app: App, match: Match, tray: StageView) -> None:
        self._app, self._match, self._tray = app, match, tray
        self.pick: Faces = ()
        """A draft until the throw or the stick."""
        self._picked: list[int] = []
        self._aside: list[list[int]] = []

    def drafted(self) -> ArcadeState:
        """The position with the pick set aside."""
        state = state_of(self._match)
        return state.play(Keep(self.pick))[0] if self.pick else state

    def key_badges(self) -> dict[int, str]:
        return {die: str(die + 1) for die in self._thrown()} if self.pick else {}

    def offer(self) -> None:
        """Stands the next throw's dice on the pad."""
        self._aside, self._tray.times = [], {}
        self._tray.offer(self._match.state.dice_to_throw)

    def roll(self, values: dict[int, int]) -> ArcadeRoll:
        """The move for the throw that has just come to rest."""
        throw = self._tray.last_throw
        assert throw is not None
        times = throw.multipliers()
        self._tray.times = {**self._tray.times, **times}
        zones = tuple(times[die] for die in values)
        return ArcadeRoll(tuple(values.values()), zones, min(throw.hits, MAX_COUNT), len(throw.stars))

    def dice_of(self, pick: Faces, preferred: Collection[int] = ()) -> list[int]:
        """The dice that make a pick. Of equal faces the rules count the best zones; after that, `preferred` decides."""
        values = self._thrown()
        ranked = sorted(values, key=lambda die: (-self._tray.times.get(die, 1), die not in preferred))
        return [
            die for face, count in Counter(pick).items() for die in [d for d in ranked if values[d] == face][:count]
        ]

    def choose(self, pick: Faces, preferred: Collection[int] = ()) -> None:
        self.pick, self._picked = pick, self.dice_of(pick, preferred)
        self._tray.keep([*self._aside, self._picked], locked=len(self._aside))

    def toggle(self, die: int) -> None:
        if not self.pick or die not in self._thrown():
            return
        adding = die not in self._picked
        if pick := toggled(state_of(self._match), self.pick, self._tray.values[die], adding):
            self.choose(pick, set(self._picked) ^ {die})
            self._match.pick(pick)
            self._app.sounds.play(Sfx.KEEP if adding else Sfx.RELEASE)
        else:
            self._app.sounds.play(Sfx.REFUSE)
            self._app.notify(_("That die does not score.") if adding else _("Something that scores must stay."))

    def commit(self) -> list[Keep]:
        """Locks the pick on the rail. Returns its move, if there is one, for the caller to play."""
        moves = [Keep(self.pick)] if self.pick else []
        self._aside += [self._picked] * len(moves)
        self.choose(())
        return moves

    def restore(self) -> Faces:
        """Sets the dice as the record left them and runs any throw in flight again. Returns the pick that waits."""
        state, launch = state_of(self._match), self._pending()
        if not (launch or state.go.thrown):
            self.offer()
            return ()
        flying = [die.id for die in launch.dice] if launch else []
        ids = iter(die for die in range(DICE) if die not in flying)
        aside = [{next(ids): face for face in group} for group in (() if state.go.all_scoring else state.go.aside)]
        thrown = {} if launch else {next(ids): die for die in state.roll.dice}
        values = {die: face for group in aside for die, face in group.items()}
        self._tray.lay_on_pad(values | dict.fromkeys(flying, 1) | {die: face for die, (face, _times) in thrown.items()})
        self._tray.times = {die: times for die, (_face, times) in thrown.items()}
        self._aside = [list(group) for group in aside]
        self.choose(())
        if launch:
            self._tray.resume(launch)
            return ()
        saved = tuple(sorted(self._match.picked))
        return saved if state.refusal(Keep(saved)) is None else best_pick(state)

    def _thrown(self) -> dict[int, int]:
        aside = {die for group in self._aside for die in group}
        return {die: value for die, value in self._tray.values.items() if die not in aside}

    def _pending(self) -> Launch | None:
        state = state_of(self._match)
        if self._match.record.pending is None:
            return None
        try:
            launch = Launch.from_json(self._match.record.pending)
            ids = [die.id for die in launch.dice]
            if state.go.thrown or len(ids) != state.dice_to_throw or max(ids) >= DICE:
                raise BadLaunch("its dice are not the ones to be thrown")
        except BadLaunch as error:
            log.warning("A saved throw cannot be run: %s", error)
            self._app.notify(_("The throw in progress could not be read, so it was not made."))
            return None
        return launch
