"""Entering a whole class: typed name after name, pasted, or read from a file. Nothing is added unseen."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.store.faults import DatabaseFault, strictly
from game.store.practice_names import MAX_NAMES, BadList, parse_list, read_spellings
from game.store.profiles import BadName, clean_name
from game.ui.engine.app import App
from game.ui.engine.fonts import can_draw
from game.ui.engine.i18n import _, ngettext
from game.ui.engine.scene import Scene
from game.ui.engine.theme import TARGET
from game.ui.screens.school.layout import is_narrow, list_page, list_size
from game.ui.screens.shared.files import choose_file
from game.ui.screens.shared.leaderboards import empty_state
from game.ui.widgets import Button, Column, Grid, Label, Pages, Row, Widget, page
from game.ui.widgets.busy import while_busy
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.widgets.faults import fault_text
from game.ui.widgets.keyboard import KeyboardScene
from game.ui.widgets.loading import LoadingScene

_GAP = 6


def _explanation(error: BadList) -> str:
    return {
        "unreadable": _("The file could not be read: {detail}."),
        "too_long": _("That is more than a class. A list may have {most} names, in 100 kB."),
        "not_text": _("That is not plain text. Save the list as a CSV or text file, or copy the names and paste them."),
        "encoding": _("The letters could not be read: {detail}."),
        "columns": _(
            "“{detail}” could be read in more than one way. Put one child on each line, "
            "or add the headings “First name” and “Last name” above the columns."
        ),
    }[error.reason].format(detail=error.detail, most=MAX_NAMES)


def _spellings_in(path: Path) -> list[list[str]] | BadList:
    try:
        return read_spellings(path)
    except BadList as error:
        return error


class _NameKeyboard(KeyboardScene):
    """A whole list that is pasted here goes to `on_list`, and so does a last name left without Done."""

    on_list: Callable[[str], object]

    def on_text(self, text: str) -> None:
        if len(text) > 1 and any(separator in text.strip() for separator in "\n\t,;"):
            self.app.pop()
            self.on_list(text)
        else:
            super().on_text(text)

    def back(self) -> None:
        self.app.pop()
        if self.text.strip():
            self.on_list(self.text)


class _SpellingScene(Scene):
    """A file that does not say which alphabet it is in: the adult knows how the names are spelled."""

    def __init__(self, app: App, spellings: list[list[str]], on_pick: Callable[[list[str]], object]) -> None:
        super().__init__(app)
        self.spellings, self.on_pick = spellings, on_pick

    def build(self) -> Widget:
        buttons = (
            Button(self._sample(names), partial(self._pick, names), style="paper", size=30).sized(720, TARGET + 12)
            for names in self.spellings
        )
        return page(self, _("Which spelling is right?"), Column(*buttons))

    def _sample(self, names: list[str]) -> str:
        """For each other spelling, a name that tells this one from it."""
        telling = {next((name for name in names if name not in other), "") for other in self.spellings}
        return ", ".join(name for name in names if name in telling)

    def _pick(self, names: list[str]) -> None:
        self.app.pop()
        self.on_pick(names)


class ClassListScene(LoadingScene[set[str]]):
    needs_whole = True

    def __init__(self, app: App, dropped: Path | None = None) -> None:
        super().__init__(app)
        self.names: list[str] = []
        self.pages = Pages(self.refresh)
        self._dropped = dropped

    def read(self) -> set[str]:
        """The names that are taken, without their letter case."""
        return {profile.name.casefold() for profile in self.app.store.profiles.all()}

    def enter(self) -> None:
        if self._dropped:
            path, self._dropped = self._dropped, None
            self.on_drop(path)

    def build(self) -> Widget:
        policy, count = self.app.policy, len(self.names)
        tool = partial(Button, size=24, radius=18)
        tools = Row(
            tool(_("Type names"), self._type, "keyboard"),
            tool(_("Paste"), self._paste, "clipboard-text") if policy.can_use_clipboard else None,
            tool(_("From a file"), self._choose_file, "file-text") if policy.can_use_files else None,
        )
        label = ngettext("Add {count} child", "Add {count} children", count).format(count=count)
        note = _("Touch a name to take it off the list.") if count else ""
        footer = Row(
            Label(note, 22, self.theme.colours.muted, "left", "medium", wrap=True),
            Button(label if count else _("Add"), self._add if count else None, "check", "primary")
            .sized(290 if is_narrow(self.theme) else 340)
            .keyed("add"),
        )
        body = Column(
            tools.sized(height=TARGET), self._names() if count else self._empty(), footer.sized(height=TARGET)
        )
        return list_page(self, _("Class list"), body, self.pages if count else None)

    def on_text(self, text: str) -> None:
        if len(text) > 1:
            self._parse(text)
        elif text.isalnum():
            self._type(text.upper())

    def on_drop(self, path: Path) -> None:
        self.app.wait_for(partial(_spellings_in, path), self._offer)

    def _offer(self, spellings: list[list[str]] | BadList) -> None:
        if isinstance(spellings, BadList):
            self._refuse(spellings)
        elif len(spellings) == 1:
            self._take(spellings[0])
        else:
            self.app.push(_SpellingScene(self.app, spellings, self._take))

    def back(self) -> None:
        if not self.names:
            self.app.pop()
            return
        answers = [Answer(_("Discard"), self.app.pop, "danger"), Answer(_("Add them"), self._add, "primary")]
        self.app.push(Dialog(self.app, _("These names are not added yet"), answers=answers))

    def _empty(self) -> Widget:
        words = _("Every child gets a picture, which you can change later.")
        if self.app.policy.can_use_files:
            words += " " + _("You can also drop a text or CSV file here, with one child on each line.")
        return empty_state(self.theme, "🎒", _("The whole class in one go"), words)

    def _names(self) -> Widget:
        width, height = list_size(self.theme)
        columns = int((width + _GAP) // (236 + _GAP))
        rows = int((height - 2 * (TARGET + 12) + _GAP) // (TARGET + _GAP))
        chips = [
            Button(name, partial(self._remove, name), "x", "paper", 22, radius=16).saying(
                _("Remove {name}").format(name=name)
            )
            for name in self.pages.showing(self.names, columns * rows)
        ]
        return Grid(chips, columns, rows, _GAP)

    def _parse(self, text: str) -> None:
        try:
            self._take(parse_list(text))
        except BadList as error:
            self._refuse(error)

    def _refuse(self, error: BadList) -> None:
        self.app.push(Dialog(self.app, _("No names were read"), _explanation(error)))

    def _take(self, found: list[str]) -> None:
        fresh = [name for name in found if not self._problem(name)]
        self.names += fresh
        self.refresh()
        if not found:
            self.app.notify(_("There are no names in that."))
        elif known := len(found) - len(fresh):
            words = ngettext("{count} name was here already.", "{count} names were here already.", known)
            self.app.notify(words.format(count=known))
        if unshown := sum(not all(map(can_draw, name)) for name in fresh):
            words = ngettext(
                "{count} name has other letters, which appear as “?”. You can remove it and type it again.",
                "{count} names have other letters, which appear as “?”. You can remove them and type them again.",
                unshown,
            )
            limit = _("Only Latin, Cyrillic and Greek letters can be shown.")
            self.app.push(Dialog(self.app, _("Some letters cannot be shown"), f"{limit} {words.format(count=unshown)}"))

    def _problem(self, name: str) -> str | None:
        try:
            folded = clean_name(name).casefold()
        except BadName:
            return _("Type at least one letter.")
        if folded in self.held or folded in map(str.casefold, self.names):
            return _("That name is taken. Add a letter of the last name.")
        return None

    def _type(self, start: str = "") -> None:
        title = _("Name {number} (go back after the last)").format(number=len(self.names) + 1)
        keyboard = _NameKeyboard(self.app, title, self._typed, start, check=self._problem)
        keyboard.on_list = self._parse
        self.app.push(keyboard)

    def _typed(self, name: str) -> None:
        self.names.append(name)
        self._type()

    def _paste(self) -> None:
        self.app.host.clipboard.read(self._parse)

    def _choose_file(self) -> None:
        choose_file(self.app, _("Choose a class list"), (".txt", ".csv", ".tsv"), self.on_drop)

    def _remove(self, name: str) -> None:
        self.names.remove(name)
        self.refresh()

    def _add(self) -> None:
        def create() -> DatabaseFault | None:
            try:
                with strictly():
                    self.app.store.profiles.create_all(self.names)
            except DatabaseFault as fault:
                return fault
            return None

        def finish(fault: DatabaseFault | None) -> None:
            if fault:
                self.app.push(Dialog(self.app, _("Nobody was added"), fault_text(fault)))
            else:
                self.app.pop()

        while_busy(self.app, _("Adding…"), create, finish)
