"""Entering a whole class: typed name after name, pasted, or read from a file. Nothing is added unseen."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.store.class_list.draft import Draft, Fate, Plan, enrol
from game.store.class_list.layout import Layout, suggest_layout
from game.store.class_list.sheet import BadList, parse_sheet
from game.store.class_list.spellings import read_layouts, telling_names
from game.store.faults import DatabaseFault
from game.store.names import Name, name_key
from game.store.profiles import MAX_FULL_NAME, BadName, Profile
from game.ui.engine.app import App
from game.ui.engine.fonts import can_draw
from game.ui.engine.i18n import _, ngettext
from game.ui.engine.scene import Scene
from game.ui.engine.theme import TARGET
from game.ui.screens.school.layout import is_narrow, list_page, list_size
from game.ui.screens.school.list_questions import Questions
from game.ui.screens.school.list_table import ListTable
from game.ui.screens.school.list_words import order_text, refusal_text
from game.ui.screens.shared.files import choose_file
from game.ui.screens.shared.leaderboards import empty_state
from game.ui.widgets import Button, Column, Gap, Grid, Row, Widget, icon_button, page
from game.ui.widgets.busy import while_busy
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.widgets.faults import fault_text
from game.ui.widgets.keyboard import KeyboardScene
from game.ui.widgets.loading import LoadingScene

_GAP = 10


def _layouts_in(path: Path) -> dict[str, Layout] | BadList:
    try:
        return read_layouts(path)
    except BadList as error:
        return error


class _NameKeyboard(KeyboardScene):
    """A whole list that is pasted here goes to `on_list`, and a name left without Done to `on_last`."""

    on_list: Callable[[str], object]
    on_last: Callable[[str], object]

    def on_text(self, text: str) -> None:
        if len(text) > 1 and any(separator in text.strip() for separator in "\n\t,;"):
            self.app.pop()
            self.on_list(text)
        else:
            super().on_text(text)

    def back(self) -> None:
        self.app.pop()
        if self.text.strip():
            self.on_last(" ".join(self.text.split()))


class _SpellingScene(Scene):
    """A file that does not say which alphabet it is in: the adult knows how the names are spelled."""

    def __init__(self, app: App, layouts: dict[str, Layout], on_pick: Callable[[Layout], object]) -> None:
        super().__init__(app)
        self.layouts, self.samples, self.on_pick = layouts, telling_names(layouts), on_pick

    def build(self) -> Widget:
        buttons = [
            Button(", ".join(names), partial(self._pick, encoding), style="paper", size=30).sized(720, TARGET + 12)
            for encoding, names in self.samples.items()
        ]
        is_crowded = len(buttons) > 4 and not self.theme.portrait
        return page(self, _("Which spelling is right?"), Grid(buttons, 2) if is_crowded else Column(*buttons))

    def _pick(self, encoding: str) -> None:
        self.app.pop()
        self.on_pick(self.layouts[encoding])


class ClassListScene(LoadingScene[list[Profile]]):
    needs_whole = True

    def __init__(self, app: App, dropped: Path | None = None) -> None:
        super().__init__(app)
        self.draft, self.plan = Draft(), Plan([], [])
        self.table = ListTable(
            self.refresh, lambda column: self._questions().column(column), lambda fate: self._questions().row(fate)
        )
        self._only_left_out = False
        self._planned_for: list[Profile] = []
        self._dropped = dropped

    def read(self) -> list[Profile]:
        return self.app.store.profiles.all()

    def loaded(self) -> None:
        if self.held != self._planned_for:
            self._replan()

    def enter(self) -> None:
        if self._dropped:
            path, self._dropped = self._dropped, None
            self.on_drop(path)

    def build(self) -> Widget:
        if not self.plan.fates:
            tools = (Button(each.label, each.action, each.icon, size=24, radius=18) for each in self._sources())
            return list_page(self, _("Class list"), Column(Row(*tools).sized(height=TARGET), self._empty()), None)
        left_out = [each for each in self.plan.fates if not each.is_new]
        fates = left_out if self._only_left_out and left_out else self.plan.fates
        footer = self._footer(left_out)
        height = list_size(self.theme)[1] - (footer.height or 0) - _GAP
        body = Column(self.table.build(self.theme, self.draft.layout, fates, height), footer, gap=_GAP)
        more = icon_button("plus", self._offer_more).saying(_("More names"))
        return list_page(self, _("Class list"), body, self.table.pages, more)

    def on_text(self, text: str) -> None:
        if len(text) > 1:
            self._parse(text)
        elif text.isalnum():
            self._type(text.upper())

    def on_drop(self, path: Path) -> None:
        self.app.wait_for(partial(_layouts_in, path), self._offer)

    def back(self) -> None:
        if not self.plan.new and not self.plan.changed:
            self.app.pop()
            return
        answers = [Answer(_("Discard"), self.app.pop, "danger"), Answer(_("Add them"), self._go_on, "primary")]
        self.app.push(
            Dialog(self.app, _("These names are not added yet"), answers=[*answers, Answer(_("Keep editing"))])
        )

    def _sources(self) -> list[Answer]:
        sources = [Answer(_("Type names"), self._type, icon="keyboard")]
        if self.app.policy.can_use_clipboard:
            sources.append(Answer(_("Paste"), self._paste, icon="clipboard-text"))
        if self.app.policy.can_use_files:
            sources.append(Answer(_("From a file"), self._choose_file, icon="file-text"))
        return sources

    def _empty(self) -> Widget:
        words = _("Every child gets a picture, which you can change later.")
        if self.app.policy.can_use_files:
            words += " " + _("You can also drop a text or CSV file here, with one child on each line.")
        return empty_state(self.theme, "🎒", _("The whole class in one go"), words)

    def _footer(self, left_out: list[Fate]) -> Widget:
        layout, tools = self.draft.layout, []
        tool = partial(Button, size=22, radius=18)
        if layout.whole_names:
            ask = self._questions().order
            tools.append(tool(order_text(layout.likely_order), ask, "arrows-left-right").keyed("order"))
        if left_out:
            words = _("Show all") if self._only_left_out else _("Not added: {count}").format(count=len(left_out))
            tools.append(tool(words, self._flip_filter, "funnel").keyed("left out"))
        main = self._main_button().keyed("add")
        if is_narrow(self.theme):
            rows = [Row(*tools, gap=_GAP), main] if tools else [main]
            return Column(*rows, gap=_GAP).sized(height=len(rows) * (TARGET + _GAP) - _GAP)
        width = min(280, (list_size(self.theme)[0] - 340 - 3 * _GAP) / 2)
        return Row(*(each.sized(width) for each in tools), Gap(), main.sized(340), gap=_GAP).sized(height=TARGET)

    def _main_button(self) -> Button:
        layout, count, asked = self.draft.layout, len(self.plan.new), len(self.plan.questions)
        if layout.columns_in_doubt:
            return Button(_("Check the columns"), self._go_on, "question", "primary")
        if layout.order_in_doubt:
            # Translators: of first and last names.
            return Button(_("Check the order"), self._go_on, "question", "primary")
        if asked:
            label = ngettext("Answer {count} question", "Answer {count} questions", asked).format(count=asked)
            return Button(label, self._go_on, "question", "primary")
        label = ngettext("Add {count} child", "Add {count} children", count).format(count=count)
        return Button(label if count else _("Done"), self._go_on, "check", "primary")

    def _questions(self, then: Callable[[], object] | None = None) -> Questions:
        return Questions(self.app, self.draft, self.plan, self.held, then or self._replan)

    def _replan(self) -> None:
        self.plan, self._planned_for = self.draft.plan(self.held), self.held
        self.refresh()

    def _go_on(self) -> None:
        if not self._ask_next():
            self._add()

    def _ask_next(self) -> bool:
        """One question leads to the next, and the last back to the table."""

        def answered() -> None:
            self._replan()
            self._ask_next()

        questions, layout = self._questions(answered), self.draft.layout
        if layout.columns_in_doubt:
            questions.columns()
        elif layout.order_in_doubt:
            questions.order()
        elif self.plan.questions:
            questions.row(self.plan.questions[0])
        else:
            return False
        return True

    def _flip_filter(self) -> None:
        self._only_left_out, self.table.pages.index = not self._only_left_out, 0
        self.refresh()

    def _offer_more(self) -> None:
        """A list's doubts are settled first, since the next takes its place in the table."""
        if self._is_in_doubt():
            self._ask_next()
        else:
            self.app.push(Dialog(self.app, _("More names"), answers=[*self._sources(), Answer(_("Cancel"))]))

    def _is_in_doubt(self) -> bool:
        return self.draft.layout.columns_in_doubt or self.draft.layout.order_in_doubt

    def _offer(self, layouts: dict[str, Layout] | BadList) -> None:
        if isinstance(layouts, BadList):
            self._refuse(layouts)
        elif len(layouts) == 1:
            self._take(*layouts.values())
        else:
            self.app.push(_SpellingScene(self.app, layouts, self._take))

    def _parse(self, text: str) -> None:
        try:
            self._take(suggest_layout(parse_sheet(text)))
        except BadList as error:
            self._refuse(error)

    def _refuse(self, error: BadList) -> None:
        self.app.push(Dialog(self.app, _("No names were read"), refusal_text(error)))

    def _take(self, layout: Layout) -> None:
        found = Draft(layout).entries()
        if not found:
            self.app.refuse(_("There are no names in that."))
            return
        if self._is_in_doubt():
            self.app.notify(_("This list replaces the one that was not checked."))
            self.draft.layout = Layout()
        self.draft, self._only_left_out = self.draft.followed_by(layout), False
        self.table.show_start(layout)
        self._replan()
        if unshown := sum(not each.skip and not can_draw(each.name.full) for each in found):
            words = ngettext(
                "This device has no font for some letters of {count} name, so they appear as “?”. It is kept whole. "
                "Touch it to give it a short name.",
                "This device has no font for some letters of {count} names, so they appear as “?”. "
                "They are kept whole. Touch one to give it a short name.",
                unshown,
            )
            self.app.push(Dialog(self.app, _("Some letters cannot be shown"), words.format(count=unshown)))

    def _problem(self, name: str) -> str | None:
        listed = (each.entry.name.full for each in self.plan.fates if not each.entry.skip)
        if name_key(name) in map(name_key, (*listed, *(each.longest_name for each in self.held))):
            return _("That name is taken. Add a letter of the last name.")
        return None

    def _type(self, start: str = "") -> None:
        title = _("Name {number} (go back after the last)").format(number=len(self.plan.new) + 1)
        keyboard = _NameKeyboard(self.app, title, self._typed, start, MAX_FULL_NAME, self._problem)
        keyboard.on_list, keyboard.on_last = self._parse, self._note
        self.app.push(keyboard)

    def _note(self, name: str) -> None:
        self.draft.type_in(Name.given_first(name))
        self._replan()

    def _typed(self, name: str) -> None:
        self._note(name)
        self._type()

    def _paste(self) -> None:
        self.app.host.clipboard.read(self._parse)

    def _choose_file(self) -> None:
        choose_file(self.app, _("Choose a class list"), (".txt", ".csv", ".tsv"), self.on_drop)

    def _add(self) -> None:
        plan = self.plan

        def create() -> DatabaseFault | BadName | None:
            try:
                enrol(plan, self.app.store.profiles)
            except (DatabaseFault, BadName) as fault:
                return fault
            return None

        def finish(fault: DatabaseFault | BadName | None) -> None:
            if fault:
                changed = _("The class was changed meanwhile. Check the list and add it again.")
                words = changed if isinstance(fault, BadName) else fault_text(fault)
                self.app.push(Dialog(self.app, _("Nobody was added"), words))
                return
            for each in plan.changed:
                if (old := was[each.id]) != each.name:
                    self.app.notify(_("{old} is now shown as {new}.").format(old=old, new=each.name))
            self.app.pop()

        was = {each.id: each.name for each in self.held}
        while_busy(self.app, _("Adding…"), create, finish)
