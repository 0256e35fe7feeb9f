"""Ziltch's card: the race to the goal as a picture, and the hand at risk."""

from functools import partial

from pygame import Rect

from game.rules.games.ziltch import WIPE_AT, ZiltchState
from game.ui.engine import fonts
from game.ui.engine.i18n import _, ngettext, pgettext
from game.ui.engine.motion import clamp, lerp
from game.ui.engine.painter import Painter, part, square_in
from game.ui.engine.theme import TARGET, Theme, mix
from game.ui.screens.games.ziltch.words import hand_note
from game.ui.screens.shared.coach.hints import risk_text
from game.ui.screens.shared.house_rules import reminders
from game.ui.screens.table.narration import listed
from game.ui.screens.table.part import Table, TablePart
from game.ui.widgets import Action, Button, Canvas, Column, Faces, Gap, Grid, Label, Line, Panel, Row, Widget
from game.ui.widgets.fitting import least_size

_LANE = 84
_TWO_LINES_FROM = 52  # units of a lane's height
_PHONE_HAND = 88
_NARROW_FORFEIT = 116
_SCORES = (((1,), "100"), ((5,), "50"), ((1, 1, 1), "1000"), ((4, 4, 4), "400"))


def card_size(players: int, theme: Theme, has_hand: bool) -> tuple[float, float]:
    if not theme.compact:
        return 430, {1: 300, 2: 380, 3: 320, 4: 360}.get(players, 420)
    return 420, {1: 200, 2: 260, 3: 250, 4: 230}.get(players, 70 + 30 * players) + (_PHONE_HAND if has_hand else 0)


class RaceCard(TablePart):
    def __init__(self, table: Table, state: ZiltchState, drafted: ZiltchState, on_forfeit: Action) -> None:
        """`drafted` is the position with the pick set aside."""
        super().__init__(table)
        self._state, self._drafted, self._on_forfeit = state, drafted, on_forfeit
        self.lane = Widget()
        """That of the player whose go it is."""

    def build(self) -> Widget:
        table, state = self.table, self._state
        colours, count = self.theme.colours, len(table.seats)
        lanes: list[Widget] = [
            Canvas(partial(self._paint_lane, seat)).following(partial(table.total, seat)).saying(self._lane_text(seat))
            for seat in range(count)
        ]
        self.lane = lanes[table.seat]
        aim, ink = _("Race to {goal}").format(goal=state.options.goal), colours.ink
        if state.leader is not None and not state.over:
            words = _("Last go!") if self.theme.compact else _("Last go: beat {total}")
            aim, ink = words.format(total=state.totals[state.leader]), colours.ink_bad
        title = Row(
            Label(aim, 29, ink, "left", "black", wrap=True).sized(grow=1.1 if self.theme.compact else 1.5),
            Label("\n".join(reminders(state)), 18, colours.ink_muted, "right", wrap=True),
            pad=(6, 0),
        ).sized(height=46)
        if self.theme.compact:
            return Panel(Column(title, *self._for_a_phone(lanes), gap=4), colour=colours.paper, pad=8)
        columns = 2 if table.stacked and count > 4 else 1
        rows = -(-count // columns)
        race = Grid(lanes, columns, gap=4).sized(height=None if count > 4 else rows * (_LANE + 4))
        hand = None if self.match.real_dice else self._hand(compact=count > 4)
        if table.stacked:
            track = Column(race, self._scoring_reminder() if count <= 2 else None, gap=2)
            body = Line(track.sized(grow=1.5).as_section(), hand, across=count <= 4, gap=10)
            if hand and count > 4:
                hand.sized(height=TARGET + 16)
            return Panel(Column(title, body, gap=4), colour=colours.paper, pad=12)
        reminder = None if count > 4 else self._scoring_reminder() if count < 4 or not hand else Gap()
        if hand:
            hand.sized(height=TARGET + 46 if count > 4 else 220)
        return Panel(Column(title, race, reminder, hand, gap=8), colour=colours.paper, pad=14)

    def _for_a_phone(self, lanes: list[Widget]) -> list[Widget | None]:
        stacked, count = self.table.stacked, len(lanes)
        race = Column(*(lane.sized(height=_LANE) for lane in lanes), gap=0)
        hand = None if self.match.real_dice else self._hand(compact=True).sized(height=_PHONE_HAND if stacked else 132)
        return [race, self._scoring_reminder(abreast=4 if stacked else 2) if count <= 3 else None, hand]

    def _lane_text(self, seat: int) -> str:
        racer = self._state.racers[seat]
        total = ngettext("{name}: {total} point", "{name}: {total} points", racer.total).format(
            name=self.table.seats[seat].name, total=racer.total
        )
        run = ngettext("{count} ziltch in a row", "{count} ziltches in a row", racer.run).format(count=racer.run)
        return ", ".join(filter(None, (total, self._opening_text(seat), run if racer.run else "")))

    def _hand_of(self, seat: int) -> int:
        is_shown = seat == self.table.seat == self._state.seat and not self.table.hides_sums
        return self._drafted.go.hand if is_shown else 0

    def _opening_text(self, seat: int) -> str:
        """Empty once the player has a score, and where any hand may open."""
        opening, hand = self._state.options.opening, self._hand_of(seat)
        if self._state.racers[seat].total or self.table.total(seat) or not opening:
            return ""
        # Translators: points still needed for a first score. Very short.
        return _("{points} to open").format(points=opening - hand) if hand < opening else _("Can open")

    def _paint_lane(self, seat: int, painter: Painter, rect: Rect) -> None:
        table, state, colours, px = self.table, self._state, painter.colours, painter.px
        who, racer, total = table.seats[seat], state.racers[seat], table.total(seat)
        hand = self._hand_of(seat)
        if seat == table.seat:
            painter.box(rect, colours.highlight, 14, colours.ink_accent, 2.5)
        inner, one_line = rect.inflate(-px(20), -px(8)), rect.height < px(_TWO_LINES_FROM)
        if one_line:
            dot, score = px(16), Rect(inner.right - px(70), inner.y, px(70), inner.height)
            name = Rect(inner.x, inner.y, px(142), inner.height)
            dots_from = score.x - WIPE_AT * (dot + px(2))
            road = Rect(name.right, inner.y, dots_from - name.right - px(4), inner.height)
        else:
            words, road = part(inner, bottom=0.5), part(inner, top=0.5)
            dot, score = min(px(22), words.height), part(words, 0.62)
            dots_from = words.x + round(words.width * 0.6) - WIPE_AT * (dot + px(2))
            name = Rect(words.topleft, (dots_from - words.x - px(6), words.height))

        slots = [Rect(dots_from + index * (dot + px(2)), name.centery - dot // 2, dot, dot) for index in range(WIPE_AT)]
        for index, slot in enumerate(slots):
            painter.disc(
                slot, colours.ink_bad if index < racer.run else None, None if index < racer.run else colours.line, 1.5
            )
            if index < racer.run:
                painter.icon("x", square_in(slot, 0.7), colours.box)
        painter.text(who.name, name, 23, colours.ink, "left")
        opening, distance = state.options.opening, self._opening_text(seat)
        if distance and not one_line:
            painter.text(distance, score, 20, colours.ink_muted, "right")
        else:
            painter.text(str(total), score, 30, colours.ink, "right", "black")

        side = min(road.height, px(36))
        track = Rect(road.x, road.centery - px(6), road.width - side, px(12))

        def reach(points: int) -> int:
            return round(lerp(track.x + side / 2, track.right, clamp(points / state.options.goal)))

        painter.box(track, colours.written, 99, colours.line, 1)
        if hand:
            painter.box(
                Rect(track.topleft, (reach(total + hand) - track.x, track.height)),
                colours.accent,
                99,
                colours.ink_accent,
                1.5,
            )
        painter.box(Rect(track.topleft, (reach(total) - track.x, track.height)), mix(who.colour, colours.ink, 0.4), 99)
        if opening and not racer.total:
            painter.box(Rect(reach(opening), track.y - px(5), px(3), track.height + px(10)), colours.ink_muted, 0)
        painter.icon(
            "flag-checkered", Rect(road.right - side + px(4), road.centery - side // 2, side - px(4), side), colours.ink
        )
        runner = Rect(0, 0, side, side).move_to(center=(min(reach(total), track.right - side // 3), road.centery))
        painter.disc(runner.inflate(px(4), px(4)), colours.ink)
        who.badge().paint_in(painter, runner)

    def _scoring_reminder(self, abreast: int = 2) -> Widget:
        colours = self.theme.colours

        def entry(faces: tuple[int, ...], points: str) -> Widget:
            dice = Faces(faces, "right", border=colours.line).sized(height=30, grow=1.3)
            said = _("{faces} scores {points}").format(faces=listed(faces), points=points)
            if abreast > 2:  # each as wide as it needs, so that what is left over stands between them
                worth = Label(points, 19, colours.ink_muted, "left").sized(13 * len(points) + 2)
                return (
                    Row(dice.sized(25 * len(faces)), worth, gap=4)
                    .sized(25 * len(faces) + 13 * len(points) + 8)
                    .saying(said)
                )
            return Row(dice, Label(points, 22, colours.ink_muted, "left"), gap=10).saying(said)

        # Translators: no longer than the English.
        six = Label(_("Three doubles, two triples or 1 to 6: 1500"), 18, colours.ink_muted, wrap=True)
        line, last = (30, 24) if self.theme.compact else (40, 34)
        entries = [entry(*each) for each in _SCORES]
        spaced = [widget for each in entries for widget in (each, Gap())]
        scores: Widget = Row(Gap(), *spaced, gap=0) if abreast > 2 else Grid(entries, abreast, gap=2)
        scores.sized(height=line * len(_SCORES) / abreast)
        reminder = Column(scores, six.sized(height=last), gap=2)
        return reminder.sized(height=(scores.height or 0) + last + 2) if self.theme.compact else reminder

    def _hand(self, compact: bool) -> Widget:
        table, state = self.table, self._drafted
        colours, going = self.theme.colours, state.seat == table.seat and state.go.throws > 0
        hand = state.go.hand if going else 0
        go_ended = table.shown is not self.match.state
        note = "" if table.hides_sums or go_ended or state.seat != table.seat else hand_note(self._state, state)
        risky = self.app.settings.show_risk and going and not go_ended and not state.go.thrown
        if risky and state.needed_to_win and self.theme.compact and table.stacked:
            note = ""  # there is room for only one, and the prompt has this
        forfeit = Button(
            # Translators: a narrow button: give up this go.
            _("Ziltch on purpose"),
            self._on_forfeit,
            None if compact else "flag",
            "paper",
            18 if compact else 20,
            radius=18,
        )
        forfeit.keyed("forfeit").sized(_NARROW_FORFEIT if compact else 250, TARGET)
        amount = Row(
            # Translators: 5 letters at most.
            Label(pgettext("points not yet banked", "Hand"), 24, colours.ink, "left"),
            Label("?" if table.hides_sums and hand else str(hand), 58, colours.ink, "right", "black").sized(grow=1.5),
        )
        notes = Canvas(partial(_paint_notes, note, risk_text(state) if risky else ""))
        button = forfeit if going and table.takes_input else Gap(_NARROW_FORFEIT if compact else TARGET)
        if self.theme.compact and table.stacked:
            body: Widget = Row(amount.sized(170), notes, button, gap=8)
        elif self.theme.compact:
            body = Column(Row(amount, button).sized(height=TARGET), notes, gap=0)
        elif compact:
            body = Row(Line(amount, notes, across=table.stacked, gap=0), button)
        else:
            body = Column(amount.sized(height=66), notes, button, gap=2)
        return Panel(
            body, colour=colours.box, border=colours.line, pad=(14, 6 if compact else 10), radius=18
        ).as_section()


def _paint_notes(note: str, risk: str, painter: Painter, rect: Rect) -> None:
    """Where there is no room for both, the risk stays: the player asked for it."""
    both = f"{note}\n{risk}".strip()
    is_long = fonts.wrapped_height(both, least_size(painter.theme), rect.width, "bold") > rect.height
    painter.text(risk if risk and is_long else both, rect, 22, painter.colours.ink_good, "right", wrap=True)
