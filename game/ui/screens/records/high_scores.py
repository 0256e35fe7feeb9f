"""The ten best results on a leaderboard: three on a podium and seven in a list."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.language import formats
from game.store.history import HighScore, Measure
from game.store.outcome import Leaderboard
from game.ui.engine.i18n import _, ngettext
from game.ui.engine.painter import Painter, part, square_in
from game.ui.engine.scene import Scene
from game.ui.engine.theme import TARGET, Colour, mix
from game.ui.screens.records.match import open_past_match
from game.ui.screens.shared.games import GAMES
from game.ui.screens.shared.leaderboard_words import (
    DEAL,
    activity_of,
    board_details,
    when_text,
)
from game.ui.screens.shared.leaderboards import Cast, board_button, empty_state
from game.ui.screens.shared.modes import MODES
from game.ui.screens.shared.wording import game_name, game_picture
from game.ui.widgets import (
    Action,
    Badge,
    Button,
    Choice,
    Column,
    Gap,
    Grid,
    Label,
    Line,
    Panel,
    Row,
    Tappable,
    Tile,
    Widget,
)

PLACES = 10
_STEP_TOPS = (0.56, 0.63, 0.69)
_METALS: tuple[Colour, ...] = ((255, 200, 70), (208, 216, 230), (228, 160, 110))


class Standings(NamedTuple):
    """The scores, with the choice that they were read for."""

    game: str
    boards: list[Leaderboard]
    """The game's. Without any there is nothing more."""
    board: Leaderboard | None = None
    measure: Measure = "total"
    scores: Sequence[HighScore] = ()


class HighScoresPage:
    def __init__(self, scene: Scene) -> None:
        self._scene, self._app = scene, scene.app
        every = [*GAMES, "arcade", DEAL]
        self._games = list(filter(self._app.policy.offers, every)) or every
        self._game: str | None = None
        """Until one is chosen, the most played is shown."""
        self._chosen: dict[str, Leaderboard] = {}
        self._measure: Measure = "total"

    def read(self) -> Standings:
        history, offers = self._app.store.history, self._app.policy.offers
        # A deal played again has dice that the player already knows.
        scored = [board for board in history.boards() if board.play != "deal_practice" and offers(activity_of(board))]
        game = self._game or (activity_of(scored[0]) if scored else self._games[0])
        boards = [board for board in scored if activity_of(board) == game]
        if not boards:
            return Standings(game, boards)
        board = self._chosen.get(game, boards[0])
        measure = self._measure if board.is_race else "total"
        return Standings(game, boards, board, measure, history.high_scores(board, measure, PLACES))

    def build(self, standings: Standings, cast: Cast, height: float) -> Widget:
        game, boards, board, measure, scores = standings
        games = Row(*(self._game_button(each, each == game) for each in self._games), gap=8).sized(height=TARGET)
        if board is None:
            return Column(games, self._empty(game))
        chooser = board_button(self._app, boards, board, self._choose)
        top = Column(
            chooser.sized(height=TARGET + 4) if len(boards) > 1 or board_details(board) else None,
            self._measures(measure) if board.is_race else None,
            self._podium(scores, measure, cast),
            gap=8,
        )
        if self._scene.theme.compact:
            return Column(games, self._beside_small_rows(top.as_section(), scores, measure, cast), gap=10)
        stacked = height > 800 and self._scene.theme.portrait
        cramped = not stacked and self._scene.theme.width < 1000
        rows = [self._row(place, scores, measure, cast, cramped) for place in range(len(_METALS), PLACES)]
        if stacked:
            columns = 1 if height > 1060 else 2
            rest = Grid(rows, columns, gap=4).sized(height=-(-len(rows) // columns) * (TARGET + 5))
        else:
            rest = Grid(rows, 1, gap=4 if height < 640 else 8)
            top.sized(grow=1.4 if cramped else 1)
        return Column(games, Line(top.as_section(), rest.as_section(), across=not stacked, gap=16))

    def _beside_small_rows(self, top: Widget, scores: Sequence[HighScore], measure: Measure, cast: Cast) -> Widget:
        """On a phone the other places stand two abreast, so that all ten are in view."""
        theme, rows = self._scene.theme, list[Widget]()
        for place in range(len(_METALS), PLACES):
            number = Label(str(place + 1), 20, theme.colours.muted).sized(28)
            if place >= len(scores):
                rows.append(Panel(Row(number, Gap()), pad=(6, 4), radius=18).saying(_free_text(place)))
                continue
            name, value, day = self._words(scores[place], measure, cast)
            who = Label(name, 20, align="left")
            figures = Row(Label(day, 17, theme.colours.muted, "left", "medium"), Label(value, 22, align="right"), gap=2)
            content = Column(Row(number, Column(who, figures, gap=0), Gap(0), gap=4), Gap(6), gap=0, pad=(6, 4))
            rows.append(self._as_place(Tile(self._opener(scores[place]), content, radius=18), place, name, value, day))
        rest = Grid(rows, 2, gap=4).as_section()
        return Line(top, rest.sized(height=4 * (TARGET + 4)) if theme.portrait else rest, across=not theme.portrait)

    def _words(self, score: HighScore, measure: Measure, cast: Cast) -> tuple[str, str, str]:
        name = cast.badge(score.name, score.profile).name
        return name, _value_text(score.value, measure), when_text(score.ended, self._app.now().date())

    def _as_place(self, widget: Widget, place: int, *words: str) -> Widget:
        return widget.keyed(("place", place + 1)).saying(f"{place + 1}. {', '.join(words)}")

    def _game_button(self, game: str, selected: bool) -> Widget:
        picture = game_picture(game) if self._scene.theme.width > 1000 else None
        button = Button(game_name(game), partial(self._show, game), picture, "quiet", 24, radius=18)
        button.selected = selected
        return button.sized(grow=min(1.4, max(1, len(game_name(game)) / 7)))

    def _measures(self, measure: Measure) -> Widget:
        names: dict[Measure, str] = {"total": _("Total"), "best_go": _("Best go"), "goes": _("Fewest goes")}
        choice = Choice(names, measure, self._measure_by, 22)
        choice.children[-1].sized(grow=1.4)
        return choice.sized(height=TARGET)

    def _empty(self, game: str) -> Widget:
        message = _("Finish a match of {game} and your name goes on top.").format(game=game_name(game))
        if game == DEAL:
            message = _("Play Today's deal and your name goes on top.")
        elif game == "arcade":
            message = _("Play an Arcade run and your name goes on top.")
        play = Button(_("Play"), partial(self._play, game), "play-fill", "primary")
        return empty_state(self._scene.theme, "🏆", _("First place is free"), message, play)

    def _play(self, game: str) -> None:
        self._app.pop()
        if game in MODES:
            MODES[game].opener(self._app)()
        else:
            self._app.push(self._app.routes.setup(game))

    def _podium(self, scores: Sequence[HighScore], measure: Measure, cast: Cast) -> Widget:
        steps: list[Widget] = []
        for place in range(len(_METALS)):
            if place >= len(scores):
                steps.append(_Step(place, None).saying(_free_text(place)))
                continue
            score = scores[place]
            name, value, day = self._words(score, measure, cast)
            step = _Step(place, self._opener(score), cast.badge(score.name, score.profile), value, day)
            steps.append(self._as_place(step, place, name, value, day))
        gap, pad = (4, 8) if self._scene.theme.compact else (8, 14)
        return Panel(_Podium(*steps, gap=gap), pad=pad, radius=28)

    def _row(self, place: int, scores: Sequence[HighScore], measure: Measure, cast: Cast, cramped: bool) -> Widget:
        colours = self._scene.theme.colours
        number = Label(str(place + 1), 24, colours.muted).sized(40)
        if place >= len(scores):
            return Panel(Row(number, Gap()), pad=(10, 4), radius=18).saying(_free_text(place))
        score = scores[place]
        badge = cast.badge(score.name, score.profile)
        who = Column(
            Label(badge.name, 25, align="left").sized(grow=1.4),
            Label(when_text(score.ended, self._app.now().date()), 17, colours.muted, "left", "medium"),
            gap=0,
        )
        value = Label(_value_text(score.value, measure), 30, align="right", weight="black").sized(
            grow=0.5 if cramped else 0.7
        )
        content = Column(
            Row(number, None if cramped else badge.sized(48), who, value, Gap(0), gap=10), Gap(6), gap=0, pad=(10, 4)
        )
        return self._as_place(Tile(self._opener(score), content, radius=18), place, *self._words(score, measure, cast))

    def _opener(self, score: HighScore) -> Action | None:
        return partial(open_past_match, self._app, score.match_id, score) if self._app.policy.has_profiles else None

    def _show(self, game: str) -> None:
        self._game = game
        self._scene.reload()

    def _choose(self, board: Leaderboard) -> None:
        self._chosen[activity_of(board)] = board

    def _measure_by(self, measure: Measure) -> None:
        self._measure = measure
        self._scene.reload()


class _Podium(Widget):
    """The winner stands in the middle, but is read first."""

    is_section = keeps_order = True

    def __init__(self, *steps: Widget, gap: float) -> None:
        super().__init__(*steps)
        self._gap = gap

    def arrange(self) -> None:
        first, second, third = self.children
        Row(second, first, third, gap=self._gap).place(self.rect, self.theme)


class _Step(Tappable):
    """One step of the podium, with its holder standing on it."""

    def __init__(
        self, place: int, on_tap: Action | None, badge: Badge | None = None, value: str = "", day: str = ""
    ) -> None:
        super().__init__(on_tap)
        self.rank, self.badge, self.value, self.day = place, badge, value, day

    def paint(self, painter: Painter) -> None:
        colours, px, rect = painter.colours, painter.px, self.rect
        block = part(rect, top=_STEP_TOPS[self.rank])
        metal = _METALS[self.rank] if self.badge else colours.raised
        painter.box(block, mix(metal, (0, 0, 0), 0.3), 16)
        face = Rect(block.x, block.y, block.width, block.height - px(7))
        painter.box(face, mix(metal, colours.box, 0.3) if self.pressed else metal, 16)
        words = Rect(face.x + px(6), face.y + px(4), face.width - px(12), min(face.height - px(8), px(116)))
        ink = colours.ink if self.badge else colours.muted
        name = Rect(rect.x, block.y - px(44), rect.width, px(40))
        tallest = min(rect.width * 0.86, (rect.height * _STEP_TOPS[0] - px(44)) * 0.74)
        side = max(1, round(tallest * (0.9 if self.rank else 1)))
        head = Rect(rect.centerx - side // 2, name.y - side - px(2), side, side)
        if self.badge is None:
            painter.text(str(self.rank + 1), words, 44, ink, weight="black")
            painter.disc(square_in(head.move(0, px(30)), 0.9), None, colours.raised, 4)
            return
        caption = part(words, top=min(0.6, 1 - px(22) / max(1, words.height)))
        painter.text(self.value, Rect(words.topleft, (words.width, caption.y - words.y)), 48, ink, weight="black")
        painter.text(self.day, caption, 19, ink)
        painter.text(self.badge.name, name, 26)
        self.badge.paint_in(painter, head)
        painter.emoji("🥇🥈🥉"[self.rank], part(head, 0.66, 0.56, 1.1, 1.0))
        if self.rank == 0:
            painter.emoji("👑", part(head, 0.27, -0.36, 0.73, 0.1))


def _free_text(place: int) -> str:
    # Translators: read aloud, for an empty place in the high scores.
    return _("Place {place} is free").format(place=place + 1)


def _value_text(value: int, measure: Measure) -> str:
    return (
        ngettext("{count} go", "{count} goes", value).format(count=value)
        if measure == "goes"
        else formats.number(value)
    )
