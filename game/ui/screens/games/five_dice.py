"""What the Classic and Yamb panels share: keeping dice, writing a box, and the moments of a score."""

from abc import abstractmethod
from collections.abc import Iterator
from functools import partial
from typing import Any, TypeVar

from pygame import Rect

from game.play.feats import box_for_feat
from game.play.kept_dice import Spread
from game.play.match import Match
from game.rules.events import BonusEarned, Event, ExtraFiveOfAKind, Scored
from game.rules.five_dice import FiveDiceState
from game.rules.moves import Faces, Keep, Score
from game.rules.state import without
from game.ui.engine.app import App
from game.ui.engine.i18n import N_, _, ngettext
from game.ui.engine.outline import Control
from game.ui.engine.sound import Sfx
from game.ui.screens.games.score_pad import ScorePad
from game.ui.screens.games.score_picker import ScorePicker, choose_entry
from game.ui.screens.shared.house_rules import reminders
from game.ui.screens.shared.wording import box_name, refusal_text
from game.ui.screens.table.asking import HOW_TO_THROW, asked
from game.ui.screens.table.panel import GamePanel
from game.ui.screens.table.part import Table
from game.ui.screens.table.sheet import Corrector
from game.ui.screens.table.source import Source
from game.ui.widgets import Tappable, effects
from game.ui.widgets.moments import Moment

FiveDiceT = TypeVar("FiveDiceT", bound=FiveDiceState[Any])

_CELEBRATED = {
    "large_straight": (N_("Large straight!"), "🌈", Sfx.STRAIGHT),
    "straight": (N_("Straight!"), "🌈", Sfx.STRAIGHT),
    "five_of_a_kind": (N_("Five of a kind!"), "🌟", Sfx.FIVE_OF_A_KIND),
    "yamb": (N_("Yamb!"), "🌟", Sfx.FIVE_OF_A_KIND),
}


def box_text(place: str, written: int | None, preview: int | None) -> str:
    """A box as a screen reader says it."""
    if written is not None:
        return _("{box}: holds {points}").format(box=place, points=written)
    return (_("{box}: empty") if preview is None else _("{box}: would score {points}")).format(
        box=place, points=preview
    )


def box_controls(box: Tappable, name: str) -> Iterator[Control]:
    """A box that the keyboard passes over is only text, so that a reader can go from one usable box to the next."""
    if box.focusable:
        yield Control("button", name, box.rect, lambda _value: box.activate())
    else:
        yield Control("text", name, box.rect)


class FiveDicePanel(GamePanel[FiveDiceT]):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self.dice = self.state.dice_count

    @abstractmethod
    def box_rect(self, box: Score) -> Rect:
        """Where points fly to."""

    @property
    def previews(self) -> dict[Score, int]:
        """What the dice on the table would score; nothing while they roll or between turns."""
        showing = self.table.seat == self.state.seat and not self.table.rolling
        return self.state.previews() if showing else {}

    @property
    def enterable(self) -> set[Score]:
        """Real dice: the boxes in which the turn may be entered."""
        state = self.state
        if not self.match.real_dice or self.table.seat != state.seat:
            return set()
        return set(state.enterable_places())

    @property
    def pointed_at(self) -> Score | None:
        """The box that a hint names, or that a computer is about to write."""
        hint = self.table.hint
        return hint.box if hint else self.about_to_score

    @property
    def about_to_score(self) -> Score | None:
        move = self.table.intended
        return move if isinstance(move, Score) else None

    def turn_text(self) -> str:
        return " · ".join([self._turn_alone, *reminders(self.state)])

    @property
    def _turn_alone(self) -> str:
        """With any house rules."""
        # Between a score and the hand-over the state already counts the next round.
        ahead = self.state.over or self.table.seat > self.state.seat
        return _("Turn {turn} of {turns}").format(turn=self.state.round + (not ahead), turns=self.state.rounds)

    def write(self, box: Score) -> None:
        """A person has chosen a box."""
        if not self.table.takes_input:
            self.table.nudge()
        elif refusal := self.state.refusal(box):
            self.table.refuse(refusal_text(refusal))
        else:
            self.table.score(box)

    def pad_tap(self, place: Score) -> None:
        """Real dice: a box of the mover's card was tapped, open or written."""
        table, state = self.table, self.state
        if not table.still:
            return
        if entry := self.match.entry_in(state.seat, place):
            self.app.push(ScorePicker(self.app, self.match, place, entry))
        elif state.turn.throws:
            self.write(place)
        elif refusal := state.entry_refusal(place):
            table.refuse(refusal_text(refusal))
        else:
            self.app.push(ScorePicker(self.app, self.match, place, on_write=table.play))

    @staticmethod
    def corrector(app: App, match: Match) -> Corrector | None:
        return partial(choose_entry, app, match) if match.can_correct else None

    def entry(self) -> Source:
        return ScorePad(self.table, self.buttons)

    def prompt(self) -> str:
        turn = self.state.turn
        if not turn.throws:
            return self._asked(HOW_TO_THROW)
        if (place := box_for_feat(self.state)) and not place.column:
            words = (
                self._asked(N_("Tap {box} on your card!"))
                if self.table.hides_sums
                else self._asked(N_("Tap {box} for {points}!"))
            )
            return words.format(box=box_name(place.box), points=self.state.previews()[place])
        if not self.state.throws_left or not self.state.dice_to_throw or self.state.has_five_equal_to_write:
            return self._asked(N_("Now tap a box on your card."))
        return (
            self._asked(N_("Throw the rest, or tap a box."))
            if turn.kept
            else self._asked(N_("Tap the dice you want to keep, or tap a box."))
        )

    def _asked(self, words: str) -> str:
        return asked(words, self.app.by_buttons)

    def spread(self) -> Spread:
        turn = self.state.turn
        return Spread(without(turn.dice, turn.kept), turn.kept)

    def rail_caption(self) -> str:
        # Translators: beside the dice that are not to be thrown again. One short word.
        return _("Kept")

    def throws_used(self) -> tuple[int, int]:
        allowed = self.state.throws_allowed
        return min(allowed, self.state.turn.throws + self.table.rolling), allowed

    def choose(self, faces: Faces) -> None:
        keep = Keep(tuple(sorted(faces)))
        if refusal := self.state.refusal(keep):
            self.table.changed()
            self.table.refuse(refusal_text(refusal))
        else:
            self.table.play(keep)

    def moments(self, event: Event, after: FiveDiceT) -> Iterator[Moment]:
        match event:
            case Scored(box=box, column=column, points=points):
                # Thrown dice were celebrated as they landed.
                if points and box in _CELEBRATED and self.match.real_dice:
                    title, picture, sound = _CELEBRATED[box]
                    yield self._celebration(_(title), "", picture, sound)
                colour = None if points else self.theme.colours.muted
                place = partial(self.box_rect, Score(box, column))
                yield Moment(0.5, effects.flying(str(points), self.table.dice_area, place, colour))
                seconds = 0.9 if len(after.cards) > 1 else 0.3
                yield Moment(seconds, None, Sfx.SCORE if points else Sfx.ZERO, partial(self.table.reveal, after))
            case ExtraFiveOfAKind(points=points):
                detail = ngettext("{points} extra point", "{points} extra points", points).format(points=points)
                yield self._celebration(_("Five of a kind again!"), detail, "🎆", Sfx.FIVE_OF_A_KIND)
            case BonusEarned(points=points):
                yield self._celebration(
                    _("Bonus!"),
                    ngettext("{points} extra point", "{points} extra points", points).format(points=points),
                    "🎁",
                    Sfx.BONUS,
                )

    def _celebration(self, title: str, detail: str, picture: str, sound: Sfx) -> Moment:
        return Moment(
            1.6, effects.celebration(self.table.dice_area, title, detail, picture, self.table.dice_rects), sound
        )
