"""Yamb's columns and house rules, one by one, each with its explanation."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import msgspec
from pygame import Rect

from game.rules.games.yamb import ALL_COLUMNS, YambOptions
from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.engine.painter import Painter, square_in
from game.ui.engine.scene import Scene
from game.ui.engine.theme import TARGET
from game.ui.screens.games.yamb.columns import COLUMN_SIGNS, column_rule, column_title
from game.ui.screens.shared.house_rules import OptionsForm
from game.ui.widgets import Button, Canvas, Choice, Column, Grid, Label, Line, Panel, Row, Toggle, Widget, page

_ROW = 104


class OwnCardScene(Scene):
    """Each change goes straight to the set-up beneath, so leaving in any way keeps it."""

    def __init__(self, app: App, form: OptionsForm[YambOptions]) -> None:
        super().__init__(app)
        self._form, self._tell = replace(form, on_change=self._change), form.on_change
        self._tab = "columns"

    def build(self) -> Widget:
        theme, title = self.theme, _("Your own card")
        done = Button(_("Done"), self.back, "check", "primary").sized(170, TARGET)
        rows = [self._column(column) for column in ALL_COLUMNS]
        if not theme.compact:
            columns = Grid(rows, 2, gap=8).sized(grow=1.5 if theme.portrait else 2)
            rules = self._rules(2 if theme.portrait else 1)
            parts = self._headed(_("Columns"), columns), self._headed(_("Dice and house rules"), rules)
            return page(self, title, Line(*parts, across=not theme.portrait, gap=20), done)
        abreast = 1 if theme.portrait else 2
        tabs = Choice({"columns": _("Columns"), "rules": _("House rules")}, self._tab, self._show)
        body = Grid(rows, abreast, gap=6) if self._tab == "columns" else self._rules(abreast)
        if theme.portrait:
            return page(self, title, Column(tabs.sized(height=TARGET), body, gap=8), done)
        return page(self, title, body, tabs.sized(420), done)

    def _headed(self, heading: str, body: Widget) -> Widget:
        title = Label(heading, 24, self.theme.colours.muted, "left").sized(height=32)
        return Column(title, body, gap=6).sized(grow=body.grow).as_section()

    def _column(self, column: str) -> Widget:
        chosen = self._form.chosen
        on, rule = column in chosen.columns, column_rule(column, chosen.rethrown_hand)
        toggle = Toggle(column_title(column), on, partial(self._switch, column), rule).keyed(("column", column))
        return Row(Canvas(partial(_paint_icon, column, on)).sized(44), toggle, gap=4)

    def _rules(self, abreast: int) -> Widget:
        form, rows = self._form, list[Widget]()
        for key in form.chosen.house_rules():
            if key == "three_of_a_kind_bonus":
                name = Label(_("3 of a kind scores those three dice"), 22, align="left", wrap=True)
                rows.append(Panel(Row(name, form.control(key).sized(210, TARGET + 4)), pad=(14, 0), radius=18))
            elif key != "columns":
                rows.append(form.control(key))
        return Grid([row.sized(height=_ROW + 20) for row in rows], abreast, gap=8)

    def _show(self, tab: str) -> None:
        self._tab = tab
        self.refresh()

    def _switch(self, column: str, on: bool) -> None:
        """Directed brings Call with it, and goes with it."""
        before = set(self._form.chosen.columns)
        after = before | {column} if on else before - {column}
        note = ""
        if "directed" in after and "call" not in after:
            after = after | {"call"} if on else after - {"directed"}
            note = _("Directed needs Call, so both are on.") if on else _("Directed needs Call, so both are off.")
        if after:
            self._change({"columns": [each for each in ALL_COLUMNS if each in after]})
        else:
            note = _("A card needs at least one column. Turn another on first.")
        if note:
            self.app.notify(note)

    def _change(self, changes: Mapping[str, Any]) -> None:
        self._form = replace(
            self._form, chosen=msgspec.convert(msgspec.to_builtins(self._form.chosen) | changes, YambOptions)
        )
        self._tell(changes)
        self.refresh()


def _paint_icon(column: str, on: bool, painter: Painter, rect: Rect) -> None:
    painter.icon(
        COLUMN_SIGNS[column].icon, square_in(rect, 0.85), painter.colours.good if on else painter.colours.muted
    )
