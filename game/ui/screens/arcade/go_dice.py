"""The dice of a go in the tray: which are set aside, and which are picked."""

from collections.abc import Collection

from game.play.arcade_picks import best_pick, toggled
from game.play.campaign import state_of
from game.play.draft import Draft
from game.play.kept_dice import KeptDice, Spread, dice_showing
from game.play.match import Match
from game.rules.arcade_scoring import MAX_COUNT, ArcadeRoll
from game.rules.games.arcade import ArcadeState
from game.rules.moves import Faces, Keep
from game.rules.ziltch_scoring import DICE
from game.tray.launch import Launch
from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.engine.sound import Sfx
from game.ui.screens.shared.resuming import throw_owed
from game.ui.screens.shared.stage.view import StageView


class GoDice:
    def __init__(self, app: App, match: Match, tray: StageView) -> None:
        self._app, self._match, self._tray = app, match, tray
        self._draft, self._kept = Draft(match), KeptDice()

    @property
    def pick(self) -> Faces:
        return self._draft.faces

    def drafted(self) -> ArcadeState:
        return self._draft.applied(state_of(self._match))

    def key_badges(self) -> dict[int, str]:
        return {die: str(die + 1) for die in self._thrown()} if self.pick else {}

    def offer(self) -> None:
        """Stands the next throw's dice on the pad."""
        self._kept.clear()
        self._tray.times = {}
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
        values, times = self._tray.values, self._tray.times
        ranked = sorted(self._thrown(), key=lambda die: (-times.get(die, 1), die not in preferred, die))
        return sorted(dice_showing(pick, values, ranked), key=lambda die: values[die])

    def choose(self, pick: Faces, preferred: Collection[int] = ()) -> None:
        self._draft.faces, self._kept.chosen = pick, self.dice_of(pick, preferred)
        self._tray.keep(self._kept.groups, locked=len(self._kept.locked))

    def toggle(self, die: int) -> None:
        if not self.pick or die not in self._thrown():
            return
        adding = die not in self._kept.chosen
        if pick := toggled(state_of(self._match), self.pick, self._tray.values[die], adding):
            self._draft.choose(pick)
            self.choose(pick, set(self._kept.chosen) ^ {die})
            self._app.sounds.play(Sfx.KEEP if adding else Sfx.RELEASE)
        else:
            self._app.sounds.play(Sfx.REFUSE)
            self._app.refuse(_("That die does not score.") if adding else _("Something that scores must stay."))

    def commit(self) -> tuple[Keep, ...]:
        """Locks the pick on the rail. Returns its move, if there is one, for the caller to play."""
        moves = self._draft.moves(self._match.state)
        self._kept.lock()
        self.choose(())
        return moves

    def restore(self) -> Faces:
        """Sets the dice as the record left them and finishes any throw in flight. Returns the pick that waits."""
        state, owed = state_of(self._match), throw_owed(self._app, self._match, DICE, furnished=True)
        unseen = (1,) * state.dice_to_throw
        if isinstance(owed, Launch):
            self._lay(unseen, [die.id for die in owed.dice])
            self._tray.resume(owed)
        elif owed:
            self._lay(unseen)
            self._tray.throw_at_aim()
        elif state.go.thrown:
            self._lay(state.roll.faces)
            self._tray.times = {die: times for die, (_face, times) in zip(self._thrown(), state.roll.dice, strict=True)}
            self._draft.restore(state.go.thrown)
            return self.pick if self._draft.moves(state) else best_pick(state)
        else:
            self.offer()
        return ()

    def _lay(self, loose: Faces, flying: Collection[int] = ()) -> None:
        go = state_of(self._match).go
        self._tray.lay_on_pad(self._kept.lay(Spread(loose, locked=() if go.all_scoring else go.aside), flying))
        self.choose(())

    def _thrown(self) -> list[int]:
        return self._kept.in_play(self._tray.values)
