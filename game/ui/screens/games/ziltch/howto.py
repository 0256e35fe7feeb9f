"""How to play Ziltch."""

from game.ui.engine.i18n import _
from game.ui.screens.shared.howto_notes import (
    Note,
    Page,
    dice_note,
    pick_note,
    points_tag,
    topic,
    what_scores,
)


def pages() -> list[Page]:
    return [
        topic(
            _("Your go"),
            dice_note(_("1. Throw"), _("Start with all six dice."), "", "314623"),
            pick_note(
                _("2. Set aside"), _("Tap at least one die that scores. Its points go in your hand."), "1", "34623"
            ),
            Note(_("3. Throw or stick"), _("Throw the rest for more, or stick and add the hand to your total."), "🤔"),
            dice_note(
                _("Ziltch!"), _("If nothing scores, your go ends and the hand is lost."), "", "23446", points_tag(0)
            ),
        ),
        what_scores(),
        topic(
            _("The small print"),
            pick_note(_("Four 1s"), _("A triple and a single simply add up."), "1111", "36"),
            pick_note(_("A fourth 2"), _("It scores nothing, so it cannot be set aside."), "222", "246"),
            pick_note(_("1500 is 1500"), _("Exactly that, on any throw of six dice."), "111666"),
            Note(_("One throw at a time"), _("Dice from different throws never join up."), "✋"),
        ),
        topic(
            _("Good and bad luck"),
            Note(_("All Scoring"), _("All six set aside? Stick, or throw all six again and risk the hand."), "🔥"),
            Note(_("Getting started"), _("While your total is 0, you need 350 in hand to stick."), "🔑", tag="350"),
            Note(_("Three ziltches in a row"), _("Your total drops to 0, and you must get started again."), "💥"),
            Note(_("A clean slate"), _("Sticking clears your run of ziltches. So does dropping to 0."), "✨"),
        ),
        topic(
            _("The finish"),
            Note(_("The last go"), _("Stick on 5000 or more, and everyone else has one more go."), "🏁", tag="5000"),
            Note(_("Winning"), _("The highest total wins. In a tie, whoever got there first."), "🏆"),
            Note(_("Ziltching on purpose"), _("Allowed after your first throw. It counts like any ziltch."), "🙈"),
            Note(_("Playing alone"), _("The game ends when you stick at the goal."), "🎯"),
        ),
        topic(
            _("House rules"),
            Note(_("The goal"), _("Play to 2000 for a quick game, or 10000 for a long one."), "🏁"),
            Note(_("To open"), _("Get started on any score, or only on 500, in place of 350."), "🔑"),
            dice_note(_("Different doubles"), _("Three doubles must be three different numbers."), "", "222266"),
            Note(_("The pot"), _("Each ziltch puts a token in. The winner takes them. Never money!"), "🍯"),
        ),
        topic(
            _("Tips"),
            pick_note(_("More dice are safer"), _("From this throw, set aside only the 1."), "1", "23556"),
            dice_note(_("One or two dice left"), _("Seldom worth throwing, except to try for All Scoring."), "", "36"),
            Note(_("Behind?"), _("Keep sticking on small hands. The last go is yours."), "🐢"),
            Note(_("Win by plenty"), _("Just past the goal invites a steal. Some call this game Greed!"), "🦊"),
        ),
    ]
