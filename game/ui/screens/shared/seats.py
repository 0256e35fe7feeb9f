"""How each player of a match looks: a name, a colour that nobody else at the table has, and perhaps a picture."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.record import NAME_LENGTH, Player
from game.store.profiles import Profile
from game.ui.engine.app import App
from game.ui.engine.i18n import _
from game.ui.engine.theme import PLAYER_COLOURS, Colour
from game.ui.screens.shared.wording import colour_name
from game.ui.widgets import Badge

COMPUTER_PICTURE = "🤖"


class Seat(NamedTuple):
    name: str
    colour_index: int
    picture: str | None

    @property
    def colour(self) -> Colour:
        return PLAYER_COLOURS[self.colour_index]

    def badge(self) -> Badge:
        return Badge(self.name, self.colour_index, self.picture)


def player_of(profile: Profile) -> Player:
    return Player(profile.name, profile=profile.id, colour=profile.colour)


def role_text(player: Player) -> str:
    if player.computer:
        return _("Played by a computer") if player.handed_over else _("Computer")
    return _("Keeps the score") if player.keeps_score else _("Player") if player.profile else _("Guest")


def seats_of(app: App, players: Sequence[Player]) -> list[Seat]:
    """Whoever opens a screen with seats reads the profiles first."""
    seats: list[Seat] = []
    for player in players:
        profile = app.store.profiles.seen(player.profile)
        free = [index for index in range(len(PLAYER_COLOURS)) if all(seat.colour_index != index for seat in seats)]
        wanted = profile.colour if profile else player.colour
        picture = COMPUTER_PICTURE if player.computer else profile.picture if profile else None
        name = player.name if len(player.name) <= NAME_LENGTH else player.name[: NAME_LENGTH - 1] + "…"
        colour = wanted if wanted is not None and wanted in free else free[0]
        seats.append(Seat(name or colour_name(colour), colour, picture))
    return seats
