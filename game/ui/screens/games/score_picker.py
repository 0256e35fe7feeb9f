"""Real dice in Classic and Yamb: the scores that a box can hold, to tap one. It also corrects an earlier entry."""

from collections.abc import Callable, Sequence
from enum import Enum
from functools import partial
from typing import Any

from pygame import Rect

from game.play.corrections import Change, Contradicted, Entry
from game.play.match import Match
from game.rules.errors import Refusal
from game.rules.five_dice import UPPER_BOXES, FiveDiceState
from game.rules.games.classic import EXTRA_FIVE_OF_A_KIND
from game.rules.games.yamb import EQUAL_DICE, STRAIGHT_BY_THROWS
from game.rules.moves import Points, Score
from game.ui.engine.app import App
from game.ui.engine.i18n import N_, _, pgettext
from game.ui.engine.input import Key
from game.ui.engine.painter import Painter, part
from game.ui.engine.sound import Sfx
from game.ui.engine.theme import TARGET, Colour
from game.ui.screens.games.pad_dialog import BoxChooser, PadDialog, key_grid
from game.ui.screens.shared.coach.phrases import place_name
from game.ui.screens.shared.seats import seats_of
from game.ui.screens.shared.wording import box_name
from game.ui.widgets import Action, Button, Label, Widget
from game.ui.widgets.controls import Style
from game.ui.widgets.dialog import Answer, Dialog

_LEAST_KEY = 76  # units of width
_CAPTION = 32
_FEW = 12  # more scores get small keys
_WHY_NOT: dict[Enum, str] = {
    Refusal.DIRECTED_BINDS: N_("That turn would be directed to another box."),
    Refusal.NOT_DIRECTED: N_("No call would direct that turn there."),
    Refusal.OUT_OF_ORDER: N_("That column is filled in order."),
    Refusal.BOX_WRITTEN: N_("That box would already be filled."),
    Refusal.IMPOSSIBLE_POINTS: N_("Five equal dice earn 100 extra while 5 of a kind holds 50, and only then."),
}


class ScoreKey(Button):
    """A score, over the dice that make it where they are known."""

    def __init__(self, entry: Points, caption: str, on_tap: Action, is_written: bool) -> None:
        style: Style = "good" if is_written else "primary" if entry.extra else "paper"
        super().__init__(str(entry.points), on_tap, None, style, 40, radius=18)
        self.takes_focus_first = is_written
        self.caption, self.selected = caption, is_written
        self.key = ("extra" if entry.extra else "points", entry.points)
        if entry.extra:
            self.spoken = _("{points} and {extra} extra").format(points=entry.points, extra=EXTRA_FIVE_OF_A_KIND)
        elif caption:
            self.spoken = f"{entry.points}, {caption}"

    def paint_content(self, painter: Painter, top: Rect, ink: Colour) -> None:
        inner = top.inflate(-painter.px(10), -painter.px(6))
        painter.text(self.label, part(inner, bottom=0.64) if self.caption else inner, self.size, ink, weight="black")
        painter.text(self.caption, part(inner, top=0.62), 20, ink, weight="medium")


class ScorePicker(PadDialog):
    """With `entry`, it corrects that turn, which need not have been written in `place`.

    `earlier` are corrections that wait for this one. With no entry the score is the coming turn's, for `on_write`.
    """

    def __init__(
        self,
        app: App,
        match: Match,
        place: Score,
        entry: Entry | None = None,
        on_write: Callable[[Points], object] | None = None,
        earlier: Sequence[Change] = (),
    ) -> None:
        state = entry.before if entry else match.state
        assert isinstance(state, FiveDiceState)
        self._seats = seats_of(app, match.record.players)
        who = self._seats[state.seat]
        about = who.name
        if entry and entry.scored:
            about = _("{name}, turn {turn}: was {points}").format(
                name=who.name, turn=entry.number, points=entry.scored.points
            )
        super().__init__(app, who, place_name(place), about)
        self.match, self.entry, self.place, self._on_write = match, entry, place, on_write
        self.state: FiveDiceState[Any] = state
        self._earlier, self._typed = earlier, ""

    def on_key(self, key: Key) -> bool:
        """Digits lead the focus to a score, and Enter then writes it."""
        if key.digit is None:
            return False
        keys = [widget for widget in self.tree.widgets if isinstance(widget, ScoreKey)]
        for typed in (self._typed + str(key.digit), str(key.digit)):
            if found := [each for each in keys if each.label.startswith(typed)]:
                self._typed, self.app.shows_focus = typed, True
                self.tree.focus(min(found, key=lambda each: len(each.label)))
                break
        return True

    def parts(self, room: float) -> list[Widget]:
        possible = self.state.possible_points(self.place)
        plain, extras = ([each for each in possible if each.extra == extra] for extra in (False, True))
        crowded = len(possible) > _FEW
        parts = [self._keys(plain, room, crowded)]
        if extras:
            again = _("With five of a kind again: {points} extra").format(points=EXTRA_FIVE_OF_A_KIND)
            parts += [
                Label(again, 24, self.theme.colours.accent).sized(height=_CAPTION),
                self._keys(extras, room, crowded),
            ]
        if targets := self._other_places():
            move = Button(_("Move to another box"), partial(self._ask_where, targets), "arrows-left-right", size=26)
            parts.append(move.keyed("move").sized(420, TARGET))
        return parts

    def _keys(self, choices: Sequence[Points], room: float, crowded: bool) -> Widget:
        captions = ["" if crowded else self._caption(each, index) for index, each in enumerate(choices)]
        keys = [
            ScoreKey(each, caption, partial(self._choose, each), self._is_written(each))
            for each, caption in zip(choices, captions, strict=True)
        ]
        if any(captions):
            return key_grid(keys, room, 140, 104)
        return key_grid(keys, room, _LEAST_KEY, (TARGET if self.theme.compact else 84) if crowded else 104)

    def _caption(self, choice: Points, index: int) -> str:
        """`index` is its place among the box's scores, which rise from 0. Who keeps the score gets no help."""
        box, in_yamb = self.place.box, self.place.column is not None
        if choice.extra:
            return f"+{EXTRA_FIVE_OF_A_KIND}"
        if not choice.points or self.match.record.players[self.state.seat].keeps_score:
            return ""
        if box in UPPER_BOXES:
            return f"{index} × {UPPER_BOXES.index(box) + 1}"
        if in_yamb and box in EQUAL_DICE:
            return "-".join(str(index) * EQUAL_DICE[box])
        if box == "straight" and self.place.column != "hand":
            throw = next(throw for throw, points in STRAIGHT_BY_THROWS.items() if points == choice.points)
            is_latest = throw == len(STRAIGHT_BY_THROWS) < self.state.throws_allowed
            # Translators: on which throw a straight was made. Very short.
            return _("Later") if is_latest else pgettext("noun", "Throw {number}").format(number=throw)
        return ""

    def _is_written(self, choice: Points) -> bool:
        if not self.entry or self.entry.place != self.place:
            return False
        return self.state.play(choice)[0] == self.entry.after

    def _other_places(self) -> list[Score]:
        return [place for place in _available(self.entry) if place != self.place] if self.entry else []

    def _ask_where(self, targets: list[Score]) -> None:
        labels, stay = _labels(self.match, self.state.seat, targets), partial(self._move_to, self.place)
        self.app.replace(BoxChooser(self.app, self.who, _("Move it where?"), labels, self._move_to, stay))

    def _move_to(self, place: Score) -> None:
        self.app.replace(ScorePicker(self.app, self.match, place, self.entry, earlier=self._earlier))

    def _choose(self, choice: Points) -> None:
        if self.entry is None:
            assert self._on_write
            self.app.pop()
            self._on_write(choice)
            return
        if self._is_written(choice):
            self.app.pop()
            return
        try:
            self.match.correct(self.entry, choice, self._earlier)
        except Contradicted as contradicted:
            self.app.sounds.play(Sfx.REFUSE)
            self._explain(contradicted, (*self._earlier, (self.entry, choice)))
            return
        self.app.pop()
        self.app.sounds.play(Sfx.SCORE)
        name, total = self.who.name, self.match.state.totals[self.entry.seat]
        self.app.announce(
            _("Corrected: {name} has {points} in {box}, and {total} in all.").format(
                name=name, points=choice.points, box=place_name(choice.place), total=total
            )
        )

    def _explain(self, contradicted: Contradicted, changes: Sequence[Change]) -> None:
        later, app = contradicted.entry, self.app
        name = self._seats[later.seat].name
        if not (later.scored and later.place):
            words = _("That would make the turn that {name} has begun impossible. Undo that first.")
            app.push(Dialog(app, _("Nothing was changed"), words.format(name=name)))
            return
        clash = _(
            "That would make a later entry impossible: {points} in {box}, written by {name} on turn {turn}."
        ).format(points=later.scored.points, box=place_name(later.place), name=name, turn=later.number)
        if why := _WHY_NOT.get(contradicted.refusal):
            clash += " " + _(why)
        answers = Answer(_("Cancel")), Answer(_("Correct it too"), partial(self._go_on_to, later, changes), "primary")
        app.push(Dialog(app, _("Nothing is changed yet"), clash, answers))

    def _go_on_to(self, later: Entry, changes: Sequence[Change]) -> None:
        app, places = self.app, _available(later)
        since = {each.place for each in self.match.entries if each.seat == later.seat and each.start > later.start}
        places = [place for place in places if place not in since] or places

        def pick(place: Score) -> None:
            app.replace(ScorePicker(app, self.match, place, later, earlier=changes))

        if later.place and later.place in places:
            pick(later.place)
        elif len(places) == 1:
            pick(places[0])
        else:
            labels = {place: box_name(place.box) for place in places}
            app.replace(BoxChooser(app, self._seats[later.seat], _("Move it where?"), labels, pick, app.pop))


def _available(entry: Entry) -> list[Score]:
    """On that turn. Some may have been written since."""
    state = entry.before
    assert isinstance(state, FiveDiceState)
    return state.enterable_places()


def _labels(match: Match, seat: int, places: Sequence[Score]) -> dict[Score, str]:
    """Each box's name, with what that player has in it."""
    held = {entry.place: entry.scored.points for entry in match.entries if entry.seat == seat and entry.scored}
    return {
        place: (_("{box}: {points}") if place in held else "{box}").format(
            box=box_name(place.box), points=held.get(place)
        )
        for place in places
    }


def choose_entry(app: App, match: Match, seat: int, tapped: Score | None) -> None:
    """Corrects that player's entry in the box tapped, or else asks which."""
    assert isinstance(match.state, FiveDiceState)
    written = {entry.place: entry for entry in match.entries if entry.seat == seat}
    labels = _labels(match, seat, [place for place in match.state.places() if place in written])

    def pick(place: Score) -> None:
        app.replace(ScorePicker(app, match, place, written[place]))

    if tapped and tapped in written:
        app.push(ScorePicker(app, match, tapped, written[tapped]))
    elif labels:
        who = seats_of(app, match.record.players)[seat]
        app.push(BoxChooser(app, who, _("Correct which entry?"), labels, pick, app.pop))
    else:
        app.refuse(_("Nothing is written on that card yet."))
