"""Who plays, and by which rules. It remembers each game's last choice."""

import json
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from game.play.evening import with_wins_so_far
from game.play.match import new_record
from game.rules import Player, Record, RecordError, read_record, write_record
from game.rules.games import GAMES as RULES
from game.rules.record import game_options
from game.store.profiles import Profile
from game.ui.engine.app import App
from game.ui.engine.i18n import _, pgettext
from game.ui.engine.theme import PLAYER_COLOURS, TARGET
from game.ui.screens.menus.howto import HowToScene
from game.ui.screens.menus.order import OrderScene
from game.ui.screens.menus.seat import SIDE_ICONS, SIDES, SeatScene, named_apart
from game.ui.screens.shared.games import GAMES
from game.ui.screens.shared.given_names import given_name
from game.ui.screens.shared.house_rules import OptionsForm
from game.ui.screens.shared.launch import show_match, take_match
from game.ui.screens.shared.profile_picker import ProfilePicker
from game.ui.screens.shared.regulars import guests_of, is_unnamed, not_seated, regulars_of
from game.ui.screens.shared.seats import Seat, player_of, role_text, seats_of
from game.ui.screens.shared.wording import game_name
from game.ui.widgets import (
    Button,
    Choice,
    Column,
    Faces,
    Grid,
    Icon,
    Label,
    Line,
    Panel,
    Row,
    Tile,
    Widget,
    body_size,
    icon_button,
    page,
)
from game.ui.widgets.loading import LoadingScene

_STACKED_FROM = 1000  # units of height
_ROOMY_FROM = 1200
_PHONE_RULES = 470  # the height that a game's rules would like on an upright phone


class SetupScene(LoadingScene[list[Profile]]):
    choice: Record
    """A record with no moves, made once the profiles have been read."""

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.game, self.most = game, RULES[game].max_players
        self._has_choice = False

    def read(self) -> list[Profile]:
        return self.app.store.profiles.all() if self.app.policy.has_profiles else []

    def loaded(self) -> None:
        if not self._has_choice:
            self._has_choice = True
            self.choice = self._remembered() or Record(self.game, (self._first_player(),))
            if self.app.policy.kiosk and len(self.choice.players) == 1:  # it is reached there only by Together
                self._add(None)

    @property
    def _short(self) -> bool:
        """The sections are one above the other, with little height to share."""
        return not self.theme.compact and _STACKED_FROM <= self.theme.height < _ROOMY_FROM

    def build(self) -> Widget:
        start = Button(_("Start"), self._start, "play-fill", "primary", 38)
        if self.theme.compact:
            return self._on_a_phone(start)
        across = self.theme.height < _STACKED_FROM
        options = self._section(_("The game"), self._rules())
        body = Line(
            self._section(_("Who is playing?"), self._players()),
            options.sized(grow=1.3 if self._short else 1.12),
            across=across,
            gap=16,
        )
        help_button = Button(_("How to play"), self._explain, "question", size=24).sized(250)
        return page(self, game_name(self.game), Column(body, start.sized(420, 92), gap=14).sized(1400), help_button)

    def _on_a_phone(self, start: Widget) -> Widget:
        """Without frames and headings there is room for everything at once."""
        title, players, rules = game_name(self.game), self._players().as_section(), self._rules().as_section()
        help_button = icon_button("question", self._explain).keyed(_("How to play")).saying(_("How to play"))
        if not self.theme.portrait:
            return page(self, title, Row(players, rules.sized(grow=1.06), gap=16), help_button, start.sized(280))
        spare = body_size(self.theme)[1] - _PHONE_RULES - 96
        players.sized(height=max(min(spare, 440), (self._seat_grid()[1] + 1) * (TARGET + 5) + 4))
        return page(self, title, Column(players, rules, start.sized(420, 76), gap=6), help_button)

    def _explain(self) -> None:
        self.app.push(HowToScene(self.app, self.game))

    def _section(self, heading: str, body: Widget) -> Widget:
        colours = self.theme.colours
        title = Label(heading, 24, colours.muted, "left").sized(height=32) if not self._short else None
        return Panel(Column(title, body, gap=6), colour=colours.backdrop, border=colours.raised, pad=14).as_section()

    def _rules(self) -> Widget:
        choice, game = self.choice, GAMES[self.game]
        editor = game.options_editor(
            OptionsForm(game_options(choice), choice.players, self.theme, self._set_options, self.app)
        )
        about = Column(Faces((*game.faces, 6, 6)).sized(420, 72), Label(_(game.tagline), 30).sized(height=56))
        sources = Choice({"tray": _("Throw on screen"), "real": _("Use real dice")}, choice.source, self._set_source)
        return Column(editor or about, sources.sized(height=72), gap=6 if self.theme.compact else 10)

    def _offered(self) -> list[Player]:
        """Whoever played last stands in the seats that are still free."""
        players = self.choice.players
        return not_seated(regulars_of(self.app), players)[: self.most - len(players)]

    def _seat_grid(self) -> tuple[int, int]:
        """Its columns and rows."""
        count = len(self.choice.players) + len(self._offered())
        if self.theme.compact and self.theme.portrait:
            return (1, 3) if count <= 3 else (2, max(3, -(-count // 2)))
        if self._short:
            return 1 if count <= 2 else 2 if count <= 4 else 3, 2
        return 1 if count <= 4 else 2, 4

    def _players(self) -> Widget:
        players = self.choice.players
        columns, lines = self._seat_grid()
        rows = [
            self._seat_row(index, seat, crowded=columns > 1) for index, seat in enumerate(seats_of(self.app, players))
        ]
        rows += [self._offer(person, crowded=columns > 1) for person in self._offered()]
        room = len(players) < self.most
        reorder = self._reorder if len(players) > 1 else None
        order = Button(pgettext("of the players", "Order"), reorder, "arrows-down-up", size=25).sized(grow=0.8)
        if self.theme.compact or (self.theme.width < 1200 and not self.theme.portrait):
            order = icon_button("arrows-down-up", reorder).saying(pgettext("of the players", "Order"))
        may_add_computer = room and self.choice.source != "real"
        adders = Row(
            Button(_("Add person"), self._add_person if room else None, "user-plus", size=25),
            Button(_("Add computer"), partial(self._add, "normal") if may_add_computer else None, "robot", size=25),
            order.keyed("order"),
            gap=8,
        )
        tight = self.theme.compact and self.theme.portrait
        seats = Grid(rows, columns, lines, gap=4 if tight else 8)
        return Column(seats, adders.sized(height=72), gap=6 if tight else 10)

    def _offer(self, person: Player, crowded: bool) -> Widget:
        (seat,), colours = seats_of(self.app, [person]), self.theme.colours
        words = Column(
            Label(seat.name, 29, colours.muted, "left").sized(grow=1.3),
            Label(_("Tap to join"), 19, colours.accent, "left", "medium"),
            gap=0,
        )
        plus = Icon("plus-circle", colours.accent).sized(44 if crowded else 62, 44)
        content = Row(
            plus, words, None if crowded else seat.badge().sized(44), gap=10, pad=(10, 7 if self.theme.compact else 12)
        )
        tile = Tile(partial(self._join, person), content, colour=colours.panel).keyed(("join", person.name))
        return tile.saying(_("Add {name}").format(name=seat.name))

    def _seat_row(self, index: int, seat: Seat, crowded: bool) -> Widget:
        players, colours = self.choice.players, self.theme.colours
        player = players[index]
        words = Column(
            Label(seat.name, 29, align="left").sized(grow=1.3),
            Label(role_text(player), 19, colours.muted, "left", "medium"),
            gap=0,
        )
        badge = seat.badge().sized(44 if crowded else 62)
        pencil = None if crowded else Icon("pencil-simple", colours.muted).sized(40, 28)
        tile = Tile(
            partial(self._edit, index), Row(badge, words, pencil, gap=10, pad=(10, 7 if self.theme.compact else 12))
        ).keyed(("seat", index))
        tile.saying(_("Change {name}: {role}").format(name=seat.name, role=role_text(player)))
        if crowded:
            return tile
        turn = partial(self._change, index, replace(player, side=(player.side + 1) % 4))
        side = icon_button(SIDE_ICONS[player.side], turn).keyed(("side", index))
        remove = icon_button("x", partial(self._change, index, None), "quiet").keyed(("remove", index))
        side.saying(_("{name} sits at: {side}").format(name=seat.name, side=pgettext(*SIDES[player.side])))
        remove.saying(_("Remove {name}").format(name=seat.name))
        seated = self.app.settings.tabletop and not player.computer
        return Row(tile, side if seated else None, remove if len(players) > 1 else None, gap=8)

    def _remembered(self) -> Record | None:
        setup = self.app.settings.last_setup.get(self.game)
        if isinstance(setup, dict) and setup.get("players") == []:  # all have since been deleted
            setup = setup | {"players": json.loads(write_record(Record(self.game, (self._first_player(),))))["players"]}
        try:
            record = read_record(json.dumps(setup))
        except RecordError:
            return None
        players = tuple(map(self._up_to_date, record.players))
        return (
            Record(self.game, players, (), record.options, source=record.source)
            if record.game == self.game and record.source != "deal"
            else None
        )

    def _up_to_date(self, player: Player) -> Player:
        """A profile may since have been renamed or deleted."""
        profile = self.app.store.profiles.seen(player.profile)
        return replace(player, name=profile.name if profile else player.name, profile=profile.id if profile else None)

    def _choose(self, choice: Record) -> None:
        self.choice = choice
        self.app.change_settings(
            last_setup=self.app.settings.last_setup | {self.game: json.loads(write_record(choice))}
        )
        self.refresh()

    def _set_options(self, changes: Mapping[str, Any]) -> None:
        self._choose(replace(self.choice, options={**self.choice.options, **changes}))

    def _set_source(self, source: str) -> None:
        if source == "real" and any(player.computer for player in self.choice.players):
            self.app.refuse(_("Only people can throw real dice. Remove the computers first."))
        else:
            self._choose(replace(self.choice, source=source))

    def _first_player(self) -> Player:
        return next(iter((*regulars_of(self.app), *map(player_of, self.held))), Player(given_name(0), colour=0))

    def _add_person(self) -> None:
        """Asks who it is, if there is a saved player who is not yet seated, or a guest who is not in view."""
        players = self.choice.players
        taken = [player.profile for player in players if player.profile]
        if len(self.held) <= len(taken) and not not_seated(guests_of(self.app), [*players, *self._offered()]):
            self._add(None)
            return
        add_guest = partial(self._add, None)
        self.app.push(
            ProfilePicker(self.app, self._add_profile, add_guest, taken, on_regular=self._seat, seated=players)
        )

    def _add_profile(self, profile: Profile) -> None:
        self._seat(player_of(profile))

    def _join(self, person: Player) -> None:
        """The first to join takes the place of a guest who has no name."""
        people = [index for index, player in enumerate(self.choice.players) if not player.computer]
        is_free = len(people) == 1 and is_unnamed(self.choice.players[people[0]])
        self._seat(person, people[0] if is_free else None)

    def _seat(self, person: Player, index: int | None = None) -> None:
        """A computer gives up the person's own colour."""
        players = list(self.choice.players)
        if clash := next((each for each in players if each.computer and each.colour == person.colour), None):
            players[players.index(clash)] = replace(clash, colour=self._free_colour())
        index = len(players) if index is None else index
        players[index : index + 1] = [person]
        self._set_players(tuple(players))

    def _free_colour(self) -> int:
        """If possible, not that of someone who may yet join."""
        taken = {seat.colour_index for seat in seats_of(self.app, self.choice.players)}
        spoken_for = {person.colour for person in self._offered()}
        return min(set(range(len(PLAYER_COLOURS))) - taken, key=lambda colour: (colour in spoken_for, colour))

    def _set_players(self, players: tuple[Player, ...]) -> None:
        self._choose(replace(self.choice, players=players))

    def _reorder(self) -> None:
        self.app.push(OrderScene(self.app, self.choice.players, self._set_players))

    def _add(self, level: str | None) -> None:
        players, colour = self.choice.players, self._free_colour()
        name = named_apart(given_name(colour, level), players)
        self._set_players((*players, Player(name, level, colour=colour)))

    def _change(self, index: int, player: Player | None) -> None:
        players = list(self.choice.players)
        players[index : index + 1] = [player] if player else []
        self._set_players(tuple(players))

    def _edit(self, index: int) -> None:
        self.app.push(SeatScene(self.app, self.choice, index, self.held, partial(self._change, index)))

    def _start(self) -> None:
        choice, tabletop = self.choice, self.app.settings.tabletop
        players = [replace(player, side=player.side if tabletop else 0) for player in choice.players]
        app, now = self.app, self.app.now()
        # Red and Blue may be anyone.
        are_known = app.policy.has_profiles and not any(map(is_unnamed, players))

        def begin() -> Record:
            seated = with_wins_so_far(app.store.history, players, now) if are_known else players
            return new_record(self.game, seated, now, choice.options, choice.source)

        take_match(app, begin, partial(show_match, app, replacing=True))
