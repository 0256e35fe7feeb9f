"""Where everything goes on the table, in either orientation and for either hand."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.ui.engine.i18n import _, pgettext
from game.ui.engine.theme import TARGET
from game.ui.screens.shared import deal_status as deal
from game.ui.screens.table.panel import GamePanel, OpenCard
from game.ui.screens.table.part import MARGIN, PHONE_MARGIN, Table, TablePart
from game.ui.screens.table.prompt import LEAST_HEIGHT, NEWS_HEIGHT, News, Prompt
from game.ui.screens.table.source import Source
from game.ui.screens.table.totals import Chip, Scoreboard
from game.ui.widgets import Action, Button, Column, Gap, Label, Panel, Row, Tappable, Widget, icon_button

_GAP = 8
_NARROWEST_TRAY = 470
_LOWEST_TRAY = 330
_MOST_CHIPS = 4
_NARROWEST_CHIP = 70
_BUTTONS = 84
_PHONE_GAP = 6
_PHONE_BUTTONS = 72


class Layout(TablePart):
    def __init__(
        self,
        table: Table,
        panel: GamePanel[Any],
        source: Source,
        on_hint: Action,
        on_menu: Action,
        on_chip: Callable[[int], object],
    ) -> None:
        super().__init__(table)
        self._panel, self._source = panel, source
        self._on_hint, self._on_menu, self._on_chip = on_hint, on_menu, on_chip
        self.is_opening = True
        """The frame in which the table opens has enough to draw, so the cards wait for the next."""
        self.over_dice: Widget | None = None
        """The card or cards that have the dice's place, if any."""
        self._takes_turns = self._shows_source = False

    def build(self) -> Widget:
        opened = self._panel.open_card()
        self.over_dice, self._takes_turns = opened.card if opened else None, False
        if opened:
            return self._with_card_open(opened)
        return self._on_a_phone() if self.theme.compact else self._with_room()

    def _with_room(self) -> Widget:
        theme, (width, height) = self.theme, self._panel.size
        dice, card = self._source.widget(), self._card()
        depth = theme.height - (2 * MARGIN + 3 * _GAP + TARGET + NEWS_HEIGHT + LEAST_HEIGHT + _BUTTONS)
        if self.table.stacked:
            across = theme.width - 2 * MARGIN
            height = min(height, depth - _GAP - _LOWEST_TRAY)
            card.sized(height=height)
            dice = self._beside_all_cards(dice, across, depth - _GAP - height)
            return Column(self._header(across), card, self._prompt(across), dice, self._buttons(), gap=_GAP, pad=MARGIN)
        wider = max(0.0, theme.width - 1280) * 0.3
        width = min(width + wider, theme.width - 3 * MARGIN - _NARROWEST_TRAY)
        across = theme.width - 3 * MARGIN - width
        dice = self._beside_all_cards(dice, across, depth)
        play = Column(self._header(across), self._prompt(across), dice, self._buttons(), gap=_GAP)
        return Row(*self._handed(play.as_section(), card.sized(width)), gap=MARGIN, pad=MARGIN)

    def _card(self) -> Widget:
        card = self._panel.card().as_section()
        return Panel(colour=self.theme.colours.paper) if self.is_opening else card

    def _beside_all_cards(self, dice: Widget, width: float, height: float) -> Widget:
        """The dice, with everyone's card if there is room for both. A score pad takes turns with them if not."""
        cards = self._panel.all_cards((width - _GAP - _NARROWEST_TRAY, height))
        if not cards:
            cards = self._panel.all_cards((width, height)) if self._source.can_give_way else None
            self._takes_turns = cards is not None
            if not cards or self._shows_source or self.is_opening:
                return dice
            self.over_dice = Row(self._enlarging(cards))
            return self.over_dice
        if self.is_opening:
            return Row(*self._handed(dice, Gap(cards.width)), gap=_GAP)
        return Row(*self._handed(dice, self._enlarging(cards)), gap=_GAP)

    def _enlarging(self, cards: Widget) -> Widget:
        enlarge = Tappable(partial(self._on_chip, self.table.seat), cards).keyed("all cards")
        return enlarge.saying(_("Everyone's card")).sized(cards.width).as_section()

    def _swap_button(self) -> Widget:
        def swap() -> None:
            self._shows_source = not self._shows_source
            self.table.refresh()

        label, icon = (
            (_("All cards"), "table") if self._shows_source else (pgettext("verb", "Correct"), "pencil-simple")
        )
        return Button(label, swap, icon, size=26).keyed("swap").sized(220, TARGET + 6)

    def _on_a_phone(self) -> Widget:
        """On its side, the players' totals stand over the card, which leaves the tray more depth."""
        (width, height), across = self._panel.size, self.theme.width - 2 * PHONE_MARGIN
        dice, card = self._source.widget(), self._card()
        if self.table.stacked:
            parts = self._header(across), card.sized(height=height), self._prompt(across), dice, self._buttons()
            return Column(*parts, gap=_PHONE_GAP, pad=PHONE_MARGIN)
        play = Column(self._prompt(across - width - _GAP), dice, self._buttons(), gap=_PHONE_GAP)
        scores = Column(self._header(width), card, gap=_PHONE_GAP).sized(width)
        return Row(*self._handed(play.as_section(), scores.as_section()), gap=_GAP, pad=PHONE_MARGIN)

    def _with_card_open(self, opened: OpenCard) -> Widget:
        """The card takes the tray's room too, and the dice wait beside the button that writes."""
        words: Widget = Prompt(self.table)
        if self.match.real_dice and not self.table.objection:  # the card is then seldom closed
            words = Column(News(self._panel.news()).sized(height=NEWS_HEIGHT), words, gap=0)
        advice = self._handed(words, self._hint(False) if self.match.allows_hints else None)
        card, portrait = opened.card.as_section(), self.theme.portrait
        choice = self._handed(opened.dice.sized(None if portrait else 300), opened.button.sized(170))
        if portrait:
            rows = [Row(*advice, gap=_GAP).sized(height=TARGET), card, Row(*choice, gap=_GAP)]
        else:
            rows = [card, Row(*(choice + advice if self.theme.left_handed else advice + choice), gap=_GAP)]
        rows[-1].sized(height=_PHONE_BUTTONS)
        return Column(*rows, gap=_PHONE_GAP, pad=PHONE_MARGIN)

    def _handed(self, *row: Widget | None) -> tuple[Widget | None, ...]:
        return row[::-1] if self.theme.left_handed else row

    def _header(self, width: float) -> Widget:
        table = self.table
        most = min(_MOST_CHIPS, (width - TARGET) // (_NARROWEST_CHIP + _GAP))
        seats = range(len(table.seats))
        chips: list[Widget] = [Scoreboard(table, self._on_chip)]
        if len(seats) <= most:
            chips = [Chip(table, seat, partial(self._on_chip, seat)) for seat in seats]
        record = self.match.record
        note = _("Real dice") if self.match.real_dice else ""
        if record.source == "deal":
            note = deal.caption(record, self.match.is_practice)
        if len(seats) == 1 and (note or width > 500):
            chips[0].sized(min(330, (width - TARGET) * (0.55 if note and self.theme.compact else 1)))
            chips.append(Label(note, 24, self.theme.colours.muted, "right", wrap=True) if note else Gap())
        return Row(*chips, icon_button("list", self._on_menu).keyed("menu").urgent(), gap=_GAP).sized(height=TARGET)

    def _prompt(self, width: float) -> Widget:
        prompt = Prompt(self.table).fitting(width, self.theme)
        news = News(self._panel.news()).sized(height=NEWS_HEIGHT)
        return Column(news, prompt, gap=0).sized(height=NEWS_HEIGHT + (prompt.height or 0))

    def _buttons(self) -> Widget:
        table = self.table
        theme, match, middle = self.theme, self.match, self._source.buttons()
        column = theme.width if table.stacked else theme.width - self._panel.size[0]
        roomy = not middle or (column >= 760 and len(middle) == 1)
        undo = self._side_button(
            _("Undo"), "arrow-counter-clockwise", table.undo if table.still and self._panel.can_undo else None, roomy
        )
        hint = self._hint(roomy) if match.allows_hints else None if match.real_dice else Gap(undo.width)
        swap = self._swap_button() if self._takes_turns else None
        row = Row(*self._handed(undo, *middle, swap, hint), gap=20 if roomy else _PHONE_GAP if theme.compact else 10)
        return row.sized(height=_PHONE_BUTTONS if theme.compact else _BUTTONS)

    def _hint(self, roomy: bool) -> Widget:
        begun = self.table.takes_input and (any(self._panel.spread()) or self._panel.draft())
        return self._side_button(_("Hint"), "lightbulb", self._on_hint if begun else None, roomy)

    def _side_button(self, label: str, icon: str, action: Action | None, roomy: bool) -> Widget:
        button = Button(label if roomy else "", action, icon, size=26).keyed(label)
        return button.sized(176 if roomy else _PHONE_BUTTONS if self.theme.compact else _BUTTONS, TARGET + 6)
