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
            Note(_("3. Throw or stick"), _("Stick to bank the hand. If nothing scores, a ziltch takes it."), "🤔"),
        ),
        topic(
            _("Throw harder"),
            Note(_("Flick"), _("Let go of the dice while your finger is moving fast."), "💨"),
            Note(_("Tap again"), _("Tap the same spot once more, then Throw."), "👆"),
            Note(_("When?"), _("To beat the wind, or to break a target. Zones need a soft touch."), "🤔"),
        ),
        topic(
            _("The target"),
            Note(_("Clear the stage"), _("As soon as your bank and your hand reach the target, it is yours."), "🏁"),
            Note(_("Out of goes"), _("You lose a life and get fresh goes. Your bank stays."), "❤"),
            Note(_("Be quick"), _("Goes to spare earn points. The fewer you use, the more stars."), "⭐"),
        ),
        topic(
            _("Grow stronger"),
            Note(_("Pick one"), _("After each stage, take a charm or a special die."), "🎁"),
            Note(_("Five charms"), _("They work together. Tap them to see what they do."), "🍀"),
            Note(_("Bosses"), _("Each world ends with one, and it bends a rule."), "👾"),
        ),
        what_scores(),
        topic(
            _("The tray"),
            dice_note(_("Zones"), _("A scoring die that stops in one counts many times."), "5", tag="×2  ×5"),
            Note(_("Stars"), _("Roll over one. They come back for every throw."), "⭐", tag="+100"),
            Note(_("Bumpers"), _("Points for every hit."), "💥", tag="+25"),
            Note(_("At risk"), _("What you pick up joins the hand, and is lost with it."), "⚠"),
            Note(_("Strange ground"), _("Ice slides, snow stops, wind pushes, wells pull, portals carry."), "🌀"),
            Note(_("Always fair"), _("You choose where the dice go. Their faces are pure chance."), "🎲"),
        ),
        topic(
            _("Trays that change"),
            Note(
                _("Targets and links"), _("Break them all, or light them in order, to open a prize."), "💡", tag="+100"
            ),
            Note(_("On the move"), _("Some pieces take a step after each throw. A ghost shows where."), "🎠"),
            Note(_("Pits"), _("A die that falls in does not score. It comes back for the next throw."), "🙈"),
        ),
        topic(
            _("Ways to play"),
            Note(
                _("Short or full"),
                _("Both cross all three worlds. Stars unlock charms, and a win the next level."),
                "🚀",
            ),
            Note(_("Daily run"), _("Everyone gets the same stages and picks today."), "🌍"),
            Note(_("Party"), _("Two goes each a stage, on one tray. The highest score wins."), "🎉"),
        ),
    ]
