"""The review screen: a chart of the match, luck against skill, and the three costliest decisions."""

from functools import partial

from game.players import Measure
from game.players.review import COSTLIEST, Review, SeatReview, review
from game.rules import Record
from game.ui.engine.app import App
from game.ui.engine.i18n import _, ngettext, pgettext
from game.ui.engine.scene import Scene
from game.ui.engine.theme import TARGET, Colour
from game.ui.screens.review.scales import SCALES, Scale
from game.ui.screens.review.slips import slip_card
from game.ui.screens.shared.coach.hints import strategy_notice
from game.ui.screens.shared.seats import seats_of
from game.ui.widgets import Choice, Column, Emoji, Gap, Label, Line, Panel, Row, Widget, icon_button, page
from game.ui.widgets.charts import LineChart, Series
from game.ui.widgets.page import message


class ReviewScene(Scene):
    """For a finished match. It opens on the first person at the table."""

    def __init__(self, app: App, record: Record) -> None:
        super().__init__(app)
        self.seats = seats_of(app, record.players)
        self.seat = next((seat for seat, player in enumerate(record.players) if not player.computer), 0)
        self.review: Review | None = None
        self._problem = ""
        self._shows_slips = False
        """On a phone, which has room for only half of the review."""
        self.think(partial(review, record), self._reviewed, self._failed)

    def _reviewed(self, result: Review) -> None:
        self.review = result
        self.refresh()

    def _failed(self, error: Exception) -> None:
        self._problem = strategy_notice(error)
        self.refresh()

    def _turn_to(self, step: int) -> None:
        self.seat = (self.seat + step) % len(self.seats)
        self.app.announce(self.seats[self.seat].name)
        self.refresh()

    def build(self) -> Widget:
        if self.review is None:
            body = message("🧩" if self._problem else "🤔", self._problem or _("The coach is looking at every move…"))
        elif self.theme.compact:
            body = self._half(self.review)
        else:
            story = Column(self._chart(self.review), self._balance(self.review).sized(height=258), gap=14)
            body = Line(story.as_section(), self._slips(self.review), across=not self.theme.portrait, gap=14)
        if self.theme.width < 780:
            return page(self, _("Review"), Column(self._player().sized(460, TARGET), body))
        return page(self, _("Review"), body, self._player())

    def _half(self, judged: Review) -> Widget:
        portrait = self.theme.portrait
        tabs = Choice({False: _("Luck and skill"), True: _("Costliest decisions")}, self._shows_slips, self._show)
        balance = self._balance(judged).sized(height=310) if portrait else self._balance(judged).sized(540)
        half = self._slips(judged) if self._shows_slips else Line(self._chart(judged), balance, across=not portrait)
        return Column(half, tabs.sized(height=TARGET))

    def _show(self, slips: bool) -> None:
        self._shows_slips = slips
        self.refresh()

    def _player(self) -> Widget:
        seat, several = self.seats[self.seat], len(self.seats) > 1
        return Row(
            icon_button("caret-left", partial(self._turn_to, -1)).saying(_("Previous player")) if several else None,
            Panel(Row(seat.badge().sized(52, 52), Label(seat.name, 28), Gap(4), gap=8), pad=8, radius=99).saying(
                seat.name
            ),
            icon_button("caret-right", partial(self._turn_to, 1)).saying(_("Next player")) if several else None,
        ).sized(300 + 2 * (TARGET + 12) if several else 300)

    def _chart(self, judged: Review) -> Widget:
        scale, several = SCALES[judged.measure], len(self.seats) > 1
        names_all = len(self.seats) <= 4 or not (self.theme.compact or self.theme.portrait)
        series = [
            Series(
                [value * scale.factor for value in judged.prospects_beside(self.seat, seat)],
                self.seats[seat].colour,
                self.seats[seat].name if several and (seat == self.seat or names_all) else "",
                dashed=seat != self.seat,
            )
            for seat in sorted(range(len(self.seats)), key=lambda seat: seat != self.seat)
        ]
        turns = max(len(each.values) for each in series) - 1
        every = 1 if turns <= 13 else 5 if turns <= 65 else 10
        labels = {turn: str(turn) for turn in range(every, turns + 1, every)} | {0: pgettext("the beginning", "Start")}
        chart = LineChart(series, labels, span=(0, 100) if judged.measure is Measure.WIN_CHANCE else None, filled=True)
        return Panel(
            Column(Label(_(scale.chart_title), 24, align="left").sized(height=32), chart, gap=4), pad=(20, 14)
        ).as_section()

    def _balance(self, judged: Review) -> Widget:
        """A sum that a child can check: the start, plus luck, less the slips, makes the result."""
        seat, scale, colours = judged.seats[self.seat], SCALES[judged.measure], self.theme.colours
        par, slips, gifts, result = map(scale.shown, (seat.par, -seat.cost, seat.gifts, seat.result))
        luck = result - par - slips - gifts
        lucky = luck * scale.factor >= 0
        # Translators: no longer than the English.
        luck_name = _("Luck") if seat.decisions else _("Luck and choices")
        # Translators: no longer than the English.
        choices = self._term("🧠", scale.text(slips, signed=True), _("Choices"), colours.bad if slips else colours.good)
        terms = [
            self._term("🎯", scale.text(par), pgettext(*scale.par)),
            self._term("🍀", scale.text(luck, signed=True), luck_name, colours.good if lucky else colours.bad),
            choices if seat.decisions else None,
            # Translators: no longer than the English.
            self._term("🎁", scale.text(gifts, signed=True), _("Rival's slips"), colours.good) if gifts else None,
            self._term("🏁", scale.text(result), pgettext(*scale.result), colours.accent),
        ]
        return Panel(
            Column(
                Label(_verdict(seat, scale), 23, align="left", wrap=True).sized(height=58),
                Row(*terms, gap=8),
                Label(_footnote(judged, seat), 17, colours.muted, "left", "medium", wrap=True).sized(
                    height=72 if self.theme.compact else 46
                ),
                gap=6,
            ),
            pad=(12 if self.theme.compact else 20, 10),
        ).as_section()

    def _term(self, picture: str, figure: str, name: str, colour: Colour | None = None) -> Widget:
        colours = self.theme.colours
        parts = Emoji(picture).sized(height=34), Label(figure, 34, colour, weight="black")
        caption = Label(name, 17, colours.muted, wrap=True).sized(height=46 if self.theme.compact else 24)
        return Panel(Column(*parts, caption, gap=2), colour=colours.backdrop, pad=(4, 8), radius=18).saying(
            f"{name}: {figure}"
        )

    def _slips(self, judged: Review) -> Widget:
        seat = judged.seats[self.seat]
        if not seat.decisions:
            return Panel(message("🎲", _("Only the points were entered, so there are no decisions to judge.")))
        if not seat.costliest:
            return Panel(message("🏆", _("Not one slip. Sharp would have played just the same!")))
        cards = [slip_card(slip, SCALES[judged.measure], judged.exact, self.theme) for slip in seat.costliest]
        if len(cards) < COSTLIEST:
            rest = Panel(message("👍", _("Every other decision was the best one.")))
            cards.append(rest.sized(grow=COSTLIEST - len(cards)))
        if self.theme.compact:
            return Line(*cards, across=not self.theme.portrait, gap=8)
        return Column(Label(_("Costliest decisions"), 24, align="left").sized(height=30), *cards, gap=10).as_section()


def _verdict(seat: SeatReview, scale: Scale) -> str:
    if not seat.decisions:
        return _("Without the dice, luck cannot be told from skill.")
    dice = _("The dice were about average.")
    if abs(seat.luck / seat.par) >= scale.notable_luck:
        dice = _("The dice were kind.") if seat.luck > 0 else _("The dice were unkind.")
    choices = ngettext(
        "The best move in {best} of {count} decision.", "The best move in {best} of {count} decisions.", seat.decisions
    )
    return f"{dice}\n{choices.format(best=seat.decisions - seat.slips, count=seat.decisions)}"


def _footnote(judged: Review, seat: SeatReview) -> str:
    if not judged.exact:
        note = _("These values are Sharp's estimates, not exact figures.")
    elif seat.decisions:
        note = _("Each choice is measured exactly against the best possible play.")
    else:
        note = _("These values are exact for the best possible play.")
    if not seat.decisions:
        return note
    return note if judged.complete else " ".join((note, _("Throws that were not entered count as luck.")))
