"""A run's dice in the tray: which are set aside, and which are picked."""

from game.play.campaign import run_of
from game.play.match import Match
from game.play.run_picks import best_pick, toggled
from game.rules.run.account import Account
from game.rules.run.moves import RunRoll, Take
from game.rules.run.state import ALL_DICE, RunState
from game.tray.launch import Launch
from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.engine.sound import Sfx
from game.ui.screens.shared.resuming import throw_owed
from game.ui.screens.shared.stage.view import StageView


class RunDice:
    def __init__(self, app: App, match: Match, tray: StageView) -> None:
        self._app, self._match, self._tray = app, match, tray
        self.pick: Account | None = None
        """It can be changed until the throw or the stick makes it a move."""
        self._locked: list[tuple[int, ...]] = []

    def drafted(self) -> RunState:
        state = run_of(self._match)
        return state.play(Take(self.pick.dice))[0] if self.pick else state

    def key_badges(self) -> dict[int, str]:
        return {die: str(die + 1) for die in run_of(self._match).go.thrown if die not in self._tray.fallen}

    def offer(self) -> None:
        """Stands all six on the pad."""
        self._locked, self._tray.times, self._tray.scoring = [], {}, ()
        self._tray.offer(len(ALL_DICE))

    def landed(self, roll: RunRoll) -> None:
        landings = zip(run_of(self._match).go.loose, roll.landings, strict=True)
        self._tray.times = {**self._tray.times, **{die: landing.times for die, landing in landings}}
        self._tray.scoring = self._tray.kept

    def choose(self, pick: Account) -> None:
        self.pick = pick
        self.set_aside(pick)

    def set_aside(self, pick: Account | None) -> None:
        chosen = sorted(pick.dice if pick else (), key=self._tray.values.__getitem__)
        self._tray.keep([*self._locked, chosen], locked=len(self._locked))
        self._tray.scoring = self._tray.kept

    def toggled(self, die: int) -> Account | None:
        """The pick after a tap on that die, which is saved. If there is none, the player is told why."""
        state = run_of(self._match)
        if not self.pick or die not in state.go.thrown:
            return None
        adding = die not in self.pick.dice
        if pick := toggled(state, self.pick.dice, die):
            self._match.pick(pick.dice)
            self._app.sounds.play(Sfx.KEEP if adding else Sfx.RELEASE)
        else:
            self._app.sounds.play(Sfx.REFUSE)
            self._app.refuse(_("That die does not score.") if adding else _("Something that scores must stay."))
        return pick

    def commit(self) -> tuple[Take, ...]:
        """Locks the pick on the rail. Returns its move, if there is one, for the caller to play."""
        pick, self.pick = self.pick, None
        if pick is None:
            return ()
        self._locked.append(tuple(sorted(pick.dice, key=self._tray.values.__getitem__)))
        self.set_aside(None)
        return (Take(pick.dice),)

    def restore(self) -> None:
        """Sets the dice as the record left them, finishes any throw in flight, and takes up the pick that waits."""
        state, tray = run_of(self._match), self._tray
        go, owed = state.go, throw_owed(self._app, self._match, len(ALL_DICE), furnished=True)
        self._locked = [] if go.all_scoring else list(go.aside)
        if not (owed or go.thrown or self._locked):
            self.offer()
            return
        tray.lay_on_pad({die: go.faces.get(die, 1) for die in ALL_DICE})
        self.set_aside(None)
        if isinstance(owed, Launch) and tuple(sorted(die.id for die in owed.dice)) == go.loose:
            tray.resume(owed)
        elif owed:
            tray.throw_at_aim()
        elif go.thrown:
            tray.times = {number: die.landing.times for number, die in go.thrown.items()}
            tray.fallen = {number for number, die in go.thrown.items() if die.landing.pit}
            self.pick = state.account(self._match.picked) or best_pick(state)
