"""Choosing a file to open, or a place to save, by touch alone."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.language.causes import cause_text
from game.store.faults import DatabaseFault
from game.store.practice_file import MAX_BYTES, MAX_CHILDREN, ClassTooBig
from game.ui.engine.app import App
from game.ui.engine.host import Place
from game.ui.engine.i18n import _, ngettext
from game.ui.engine.scene import Scene
from game.ui.engine.theme import TARGET
from game.ui.widgets import (
    Action,
    Column,
    Grid,
    Icon,
    Label,
    Pages,
    Panel,
    Row,
    Tile,
    Widget,
    body_size,
    icon_button,
    page,
    text_height,
)
from game.ui.widgets.busy import while_busy
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.faults import fault_text

_ROW_HEIGHT = 104
_NARROW = 700  # units, below which a detail may need a third line
_LONGEST_PATH = 56


class Entry(NamedTuple):
    icon: str
    title: str
    detail: str
    action: Action


def entry_tile(entry: Entry, scene: Scene, height: float | None = None) -> Widget:
    """Given a `height`, its words have all of that."""
    colours, is_narrow = scene.theme.colours, scene.theme.width < _NARROW
    title, detail = Label(entry.title, 26, align="left"), Label(entry.detail, 20, colours.muted, "left", "medium", True)
    room = 76.0 if is_narrow else 52.0
    if height:
        detail.size = 22
        room = min(height - 54, text_height(scene.theme, entry.detail, 22, min(900, scene.theme.width) - 260, "medium"))
    words = Column(title.sized(height=42 if height else 38), detail.sized(height=room), gap=0)
    icon, gap = (44, 12) if is_narrow else (56, 20)
    row = Row(Icon(entry.icon, colours.accent).sized(icon), words, gap=gap, pad=(gap + 4, 4))
    return Tile(entry.action, row).keyed(entry.title).sized(height=height)


def _ending(text: str, most: int) -> str:
    return text if len(text) <= most else "…" + text[1 - most :]


def _place_name(place: Place) -> str:
    return {
        # Translators: a disk or USB stick.
        "drive": _("Drive {name}").format(name=_ending(place.path.name or place.path.drive, 24)),
        "documents": _("Documents"),
        "downloads": _("Downloads"),
        "desktop": _("Desktop"),
        "share": _("Another app"),
        "data": _("The game's data folder"),
    }[place.kind]


class _ChooseScene(Scene):
    """A list that can be looked for again, since a stick may be plugged in while it is open."""

    def __init__(self, app: App, title: str, find: Callable[[], list[Entry]], nothing: str = "") -> None:
        super().__init__(app)
        self.title, self.find, self.nothing = title, find, nothing
        self.entries: list[Entry] | None = None
        self.pages = Pages(self.refresh)

    def enter(self) -> None:
        self.work(self.find, self._show)

    def build(self) -> Widget:
        height = _ROW_HEIGHT + (32 if self.theme.width < _NARROW else 8)
        per_page = int((body_size(self.theme)[1] - TARGET - 4) // height)
        shown = self.pages.showing(self.entries or [], per_page)
        tiles = Grid([self._tile(each) for each in shown], 1, per_page, 8)
        body: Widget = Column(tiles, self.pages.controls() or self._stick_hint())
        if self.entries == []:
            body = Panel(Label(self.nothing, 26, weight="medium", wrap=True).sized(640, 360))
        return page(self, self.title, body, icon_button("arrows-clockwise", self.enter))

    def _stick_hint(self) -> Widget | None:
        if {entry.icon for entry in self.entries or ()} != {"folder"}:
            return None
        words = _("For a USB stick, plug it in and press the arrows.")
        return Label(words, 22, self.theme.colours.muted, wrap=True).sized(height=TARGET)

    def _tile(self, entry: Entry) -> Widget:
        """Names and paths have no spaces to wrap at, so a narrow screen shows less of them."""
        most = int(self.theme.width / 16) if self.theme.compact else _LONGEST_PATH
        title, detail = _ending(entry.title, most), _ending(entry.detail, most)
        return entry_tile(Entry(entry.icon, title, detail, partial(self._choose, entry)), self)

    def _show(self, entries: list[Entry]) -> None:
        self.entries = entries
        self.refresh()

    def _choose(self, entry: Entry) -> None:
        self.app.pop()
        entry.action()


def choose_file(app: App, title: str, suffixes: Sequence[str], on_choose: Callable[[Path], object]) -> None:
    def find() -> list[Entry]:
        found = app.host.files.find(suffixes)
        return [
            Entry("file-text", _ending(path.name, 44), _place_name(place), partial(on_choose, path))
            for place, path in found
        ]

    if app.host.device.choose_file(suffixes, on_choose):
        return
    nothing = _(
        "No {kinds} file was found. Put it at the top of a USB stick, in Documents, in Downloads or on the desktop, "
        "and press the arrows to look again."
    )
    app.push(_ChooseScene(app, title, find, nothing.format(kinds=" / ".join(suffixes))))


def export_files(app: App, files: Callable[[], dict[str, bytes]], on_saved: Callable[[], str] = str) -> None:
    """Asks where, and saves the files there. `{day}` in a name becomes the date. `on_saved` may add to the news."""

    def find() -> list[Entry]:
        return [
            Entry(
                {"drive": "usb", "share": "export"}.get(place.kind, "folder"),
                _place_name(place),
                str(place.path) if place.path.parts else "",
                partial(_export, app, files, on_saved, place),
            )
            for place in app.host.files.places()
        ]

    if only := app.host.files.only_place:
        _export(app, files, on_saved, only)
    else:
        app.push(_ChooseScene(app, _("Save where?"), find))


def _export(app: App, files: Callable[[], dict[str, bytes]], on_saved: Callable[[], str], place: Place) -> None:
    day = app.now().date()

    def save() -> Dialog:
        try:
            saved = [
                app.host.files.save(place, "dice-tray-" + name.format(day=day), data).name
                for name, data in files().items()
            ]
        except DatabaseFault as fault:
            return Dialog(app, _("Nothing was exported"), fault_text(fault))
        except ClassTooBig:
            words = ngettext(
                "A class file holds at most {children} child and {size} MB.",
                "A class file holds at most {children} children and {size} MB.",
                MAX_CHILDREN,
            )
            return Dialog(app, _("Nothing was exported"), words.format(children=MAX_CHILDREN, size=MAX_BYTES // 10**6))
        except OSError as error:
            words = _("{cause}. Try another place.").format(cause=cause_text(error))
            return Dialog(app, _("It could not be saved"), words)
        # Translators: where files were saved, such as "Downloads".
        where = _("Where: {place}").format(place=_place_name(place))
        return Dialog(app, _("Saved"), "\n".join([*saved, where, on_saved()]).strip(), picture="✅")

    while_busy(app, _("Saving…"), save, app.push)
