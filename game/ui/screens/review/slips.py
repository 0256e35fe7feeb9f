"""One costly decision as a card: the dice, what was played, what was better and the cost."""

from game.players.review import Slip
from game.rules.moves import Move
from game.ui.engine.i18n import _
from game.ui.engine.theme import Colour, Theme
from game.ui.screens.review.scales import Scale
from game.ui.screens.shared.games import GAMES
from game.ui.widgets import Column, Faces, Icon, Label, Panel, Row, Widget


def slip_card(slip: Slip, scale: Scale, exact: bool, theme: Theme) -> Widget:
    colours = theme.colours
    game = GAMES[slip.state.game]
    dice, when = game.situation(slip.state, slip.turn)

    def choice(moves: tuple[Move, ...], icon: str, name: str, ink: Colour, ground: Colour) -> Widget:
        kept, words = game.decision(slip.state, moves)
        lit = [at for at, face in enumerate(dice) if dice[:at].count(face) < kept.count(face)]
        return Panel(
            Row(
                Column(Icon(icon, ink), Label(name, 16, ink).sized(height=20), gap=0).sized(68),
                Faces(dice, "left", lit, border=colours.line).sized(226, 44),
                Label(words, 22, colours.ink, "left", wrap=True),
            ),
            colour=ground,
            pad=(8, 5),
            radius=14,
        )

    cost = (_("Cost {cost}") if exact else _("Cost about {cost}")).format(cost=scale.cost_text(slip.cost))
    return Panel(
        Column(
            Row(Label(when, 21, colours.ink_muted, "left"), Label(cost, 22, colours.ink_bad, "right", "black")).sized(
                height=32
            ),
            choice(slip.played, "x", _("Played"), colours.ink_muted, colours.written),
            choice(slip.better, "check", _("Better"), colours.ink_good, colours.box),
            gap=6,
        ),
        colour=colours.paper,
        pad=(14, 10),
    )
