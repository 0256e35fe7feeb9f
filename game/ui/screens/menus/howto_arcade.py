"""How to play Arcade."""

from game.ui.engine.i18n import _
from game.ui.screens.shared.howto_notes import (
    Note,
    Page,
    dice_note,
    topic,
    what_scores,
)


def pages() -> list[Page]:
    return [
        topic(
            _("Your go"),
            Note(_("1. Aim"), _("Drag the dice off the pad and let go. Or tap a spot, then Throw."), "🎯"),
            dice_note(_("2. Score"), _("Scoring dice go to the rail. Tap one to throw it again."), "15", "2344"),
            Note(_("3. Throw or stick"), _("Stick to bank the hand. If a throw scores nothing, it is lost."), "🤔"),
        ),
        topic(
            _("The target"),
            Note(_("Three goes"), _("Reach the target in three goes, or lose one of your three lives."), "❤"),
            Note(_("Be quick"), _("Each go that you do not need earns 500 and a star."), "⭐", tag="+500"),
            Note(_("The last go"), _("You can stick only when you have enough."), "🏁"),
        ),
        what_scores(),
        topic(
            _("The tray"),
            dice_note(_("Zones"), _("A scoring die that stops in one counts double or triple."), "5", tag="×2  ×3"),
            Note(_("Stars"), _("Roll over one. They come back for every throw."), "⭐", tag="+100"),
            Note(_("Bumpers"), _("Points for every hit."), "💥", tag="+25"),
            Note(_("At risk"), _("What you pick up joins the hand, and is lost with it."), "⚠"),
            Note(_("Strange ground"), _("Ice slides, snow stops, wind pushes, wells pull, portals carry."), "🌀"),
            Note(_("Always fair"), _("You choose where the dice go. Their faces are pure chance."), "🎲"),
        ),
    ]
