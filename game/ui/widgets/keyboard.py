"""Typing a name, on screen or on a real keyboard. Desktop systems give SDL no on-screen keyboard."""

import unicodedata
from collections.abc import Callable, Iterator
from functools import partial

import pygame
from pygame import Rect

from game.language.alphabets import keyboard_pages
from game.letters import JOINERS, RIGHT_TO_LEFT
from game.rules.record import NAME_LENGTH
from game.ui.engine.app import App
from game.ui.engine.fonts import can_draw
from game.ui.engine.i18n import _
from game.ui.engine.input import Key
from game.ui.engine.outline import Control
from game.ui.engine.painter import Painter
from game.ui.engine.scene import Scene
from game.ui.engine.sound import Sfx
from game.ui.widgets import Action, Button, Canvas, Column, Gap, Label, Row, Widget, body_size, page
from game.ui.widgets.keypad import KeyGrid, Typing

KEY_TARGET = 48


class _DeviceField(Widget):
    """The place where the host shows a real text field."""

    def __init__(self, name: str, text: str, on_change: Callable[[str], object]) -> None:
        super().__init__()
        self.spoken, self._text, self._on_change = name, text, on_change

    def controls(self) -> Iterator[Control]:
        yield Control("textbox", self.spoken, self.rect, self._on_change, value=self._text)

    def paint(self, painter: Painter) -> None:
        painter.box(self.rect, painter.colours.paper, 20)


class KeyboardScene(Scene):
    """Closes, then gives `on_done` the text. `check` returns what is wrong with a text, or nothing."""

    def __init__(
        self,
        app: App,
        title: str,
        on_done: Callable[[str], object],
        text: str = "",
        limit: int = NAME_LENGTH,
        check: Callable[[str], str | None] = lambda text: None,
    ) -> None:
        super().__init__(app)
        self.title, self.on_done, self.limit, self.check = title, on_done, limit, check
        self.typing = Typing(limit, self._changed, text=text)
        self.pages = keyboard_pages(app.language)
        self.alphabet = next(iter(self.pages))
        self.shift_flipped = False
        self.problem = ""

    @property
    def text(self) -> str:
        return self.typing.text

    @property
    def capital(self) -> bool:
        return (self.text[-1:] in ("", " ", "-")) != self.shift_flipped

    def build(self) -> Widget:
        colours = self.theme.colours
        count = _("{count} of {limit} letters").format(count=len(self.text), limit=self.limit)
        note = Label(self.problem or count, 22, colours.bad if self.problem else colours.muted, wrap=True)
        note.sized(height=56 if self.theme.width < 800 else 32)
        app = self.app
        has_own_keys = app.host.device.has_text_fields and app.policy.can_use_keyboard and not app.by_buttons
        return page(self, self.title, self._with_device_keys(note) if has_own_keys else self._with_our_keys(note))

    def _with_device_keys(self, note: Widget) -> Widget:
        """All at the top, since the device's keyboard may cover the rest."""
        field = _DeviceField(self.title, self.text, self._set)
        done = Button(_("Done"), self._finish, "check", "primary", radius=20).sized(170)
        return Column(Row(field, done).sized(760, 84), note, Gap(), gap=8)

    def _with_our_keys(self, note: Widget) -> Widget:
        rows = [
            KeyGrid(letters, len(letters), self._type_letter, self._letter_key, 6)
            for letters in self.pages[self.alphabet]
        ]
        alphabets = [self._key(name, partial(self._switch, name), on=name == self.alphabet) for name in self.pages]
        done = Button(_("Done"), self._finish, "check", "primary", radius=14)
        done.takes_focus_first = bool(self.text)
        editing = [
            self._key("", self._flip_shift, "arrow-fat-up-fill" if self.capital else "arrow-fat-up").keyed("shift"),
            self._key(_("Space"), partial(self.on_text, " ")).sized(grow=2),
            self._key("", self.typing.erase, "backspace"),
            done.sized(grow=2),
        ]
        field = Canvas(self._paint_field).saying(self.text or _("Nothing is typed yet."))
        if body_size(self.theme)[1] < 672:
            last_row = Row(*alphabets, *editing, gap=6).sized(height=70)
            return Column(field.sized(680, 64), note, Column(*rows, gap=6), last_row, gap=6)
        return Column(
            Gap() if self.theme.portrait else None,
            field.sized(680, 84),
            note,
            Column(*rows, gap=6).sized(1100, 380),
            Row(*alphabets, gap=6).sized(1100, 68),
            Row(*editing, gap=6).sized(1100, 76),
            Gap() if self.theme.portrait else None,
            gap=8,
        )

    def on_text(self, text: str) -> None:
        self._set(self.text + text)

    def _set(self, text: str) -> None:
        typed = "".join(char for char in text[: 5 * self.limit] if char.isprintable() or char in JOINERS)
        longer = unicodedata.normalize("NFC", typed).lstrip()
        is_news = can_draw(self.text)
        self.typing.set(longer)
        if not can_draw(self.text):
            self.problem = _("Part of this has no font here, so the game shows “?” for it. It is kept.")
            self.app.announce(self.problem if is_news else "")
        if self.text != longer:
            self.app.sounds.play(Sfx.REFUSE)

    def on_key(self, key: Key) -> bool:
        # Space arrives again as text.
        return self.typing.on_key(key, None if self.app.shows_focus else self._finish) or key.code == pygame.K_SPACE

    def _paint_field(self, painter: Painter, rect: Rect) -> None:
        painter.box(rect, painter.colours.paper, 20)
        ink = painter.text(self.text, rect.inflate(-painter.px(70), -painter.px(12)), 44, painter.colours.ink)
        gap = painter.px(18 if self.text.endswith(" ") else 5)
        caret = ink.left - gap - painter.px(4) if RIGHT_TO_LEFT.fullmatch(self.text.rstrip()) else ink.right + gap
        painter.box(
            Rect(caret, rect.centery - painter.px(25), painter.px(4), painter.px(50)), painter.colours.ink_accent, 2
        )

    def _key(self, label: str, action: Action | None, icon: str | None = None, on: bool = False) -> Button:
        key = Button(label, action, icon, "good" if on else "plain", 30, radius=14)
        key.min_target = KEY_TARGET
        return key

    def _cased(self, letter: str) -> str:
        return letter.upper() if self.capital and len(letter.upper()) == 1 else letter

    def _letter_key(self, letter: str, action: Action | None) -> Button:
        return self._key(self._cased(letter), action).keyed(letter)

    def _type_letter(self, letter: str) -> None:
        self.on_text(self._cased(letter))

    def _changed(self) -> None:
        self.shift_flipped, self.problem = False, ""
        self.refresh()

    def _flip_shift(self) -> None:
        self.shift_flipped = not self.shift_flipped
        self.refresh()

    def _switch(self, alphabet: str) -> None:
        self.alphabet = alphabet
        self.refresh()

    def _finish(self) -> None:
        text = " ".join(self.text.split())
        self.problem = (self.check(text) or "") if text else self.problem or _("Type at least one letter.")
        self.refresh()
        self.app.announce(self.problem)
        if not self.problem:
            self.app.pop()
            self.on_done(text)
