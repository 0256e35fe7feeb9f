"""How to play Yamb."""

from game.rules.games import yamb
from game.ui.engine.i18n import _
from game.ui.screens.games.yamb.columns import COLUMN_SIGNS, column_rule, column_title
from game.ui.screens.shared.howto_notes import (
    Note,
    Page,
    dice_note,
    faces_of,
    five_dice_turn,
    full_card_wins,
    points_tag,
    topic,
)


def _column(column: str) -> Note:
    return Note(column_title(column), column_rule(column), COLUMN_SIGNS[column].icon)


def pages() -> list[Page]:
    def box(name: str, heading: str, text: str, lit: str, unlit: str = "") -> Note:
        return dice_note(heading, text, lit, unlit, points_tag(yamb.points(name, faces_of(lit + unlit), 1)))

    return [
        five_dice_turn(),
        topic(
            _("The columns"),
            *map(_column, yamb.ALL_COLUMNS[:5]),
            Note(_("Two taps"), _("Tap a bright box to choose it, and again to write."), "👆"),
        ),
        topic(
            _("Calling"),
            Note(
                _("Call a box"), _("After your first throw, tap a box in Call. You may keep dice first."), "megaphone"
            ),
            Note(_("It is a promise"), _("Write it now or throw on. No other box will do this turn."), "🎯"),
            Note(_("Changed your mind?"), _("You can take the call back until your second throw."), "🤔"),
            Note(_("Near the end"), _("If no box would be left after a second throw, you must call first."), "⏰"),
        ),
        topic(
            _("Ones to Sixes"),
            box(
                "fives", _("One number"), _("In Fives, add up only the 5s. The other numbers work alike."), "555", "13"
            ),
            Note(_("The bonus"), _("Reach 60 in a column's top six boxes, and you get 30 more."), "⭐", tag="60 → +30"),
            box("twos", _("Nothing fits?"), _("You must still choose a box, and write 0 in it."), "", "13446"),
        ),
        topic(
            _("Max and Min"),
            dice_note(_("Max"), _("Add all five dice. Make it big."), "45566", tag="26"),
            dice_note(_("Min"), _("Add all five dice. Make it small."), "11223", tag="9"),
            dice_note(
                _("(Max − Min) × Ones"),
                _("Only this counts, once all three boxes are written."),
                "1111",
                "5",
                "(26 − 9) × 4 = 68",
            ),
            Note(_("Careful!"), _("If Min beats Max you lose points, unless the house rule stops it at 0."), "⚠"),
        ),
        topic(
            _("The other boxes"),
            box("straight", _("Straight"), _("Five in a row: 66, 56 or 46 after one, two or three throws."), "12345"),
            box("three_of_a_kind", _("3 of a kind"), _("Those three dice, plus 10."), "444", "16"),
            box("full_house", _("Full house"), _("Three of one number and two of another, plus 30."), "55522"),
            box("four_of_a_kind", _("4 of a kind"), _("Those four dice, plus 40."), "3333", "6"),
            box("yamb", _("Yamb"), _("Five the same, plus 50."), "66666"),
            box("max", _("With six dice"), _("The best five for the box count, as here for Max."), "45566", "1"),
        ),
        topic(
            _("The Club card"),
            Note(_("Eight columns"), _("With six dice. Tap a column's heading to ask what it is."), "question"),
            *map(_column, yamb.ALL_COLUMNS[5:]),
        ),
        topic(
            _("Directed"),
            Note(
                _("A call directs"), _("Fill a box in Call, and the next turn must fill it in Directed."), "megaphone"
            ),
            Note(_("Only that box"), _("You have all your throws for it, and cannot call."), "🎯"),
            Note(_("Already filled?"), _("Then the turn is an ordinary one. Alone, you direct yourself."), "🤔"),
            Note(_("At the end"), _("With the rest full, Directed is like Free. Calls still direct."), "⏰"),
        ),
        topic(
            _("The club's house rules"),
            dice_note(
                _("3 of a kind +20"),
                _("Those three dice, plus 20."),
                "444",
                "16",
                points_tag(yamb.points("three_of_a_kind", faces_of("44416"), 1, 20)),
            ),
            Note(_("Rethrown Hand"), _("Hand takes any throw of all the dice. A straight there is 66."), "hand"),
            Note(_("Long last turn"), _("Five throws. From the third on a straight is 46, except in Hand."), "🏁"),
        ),
        topic(
            _("Tips and winning"),
            Note(_("Down and Up first"), _("They can rarely wait. Save Free and Call for the hard boxes."), "💡"),
            dice_note(_("Call on a strong start"), _("Call when the first throw is already good."), "666", "23"),
            dice_note(
                _("Three boxes, one score"), _("Max, Min and Ones multiply, so look after all three."), "1111", "4"
            ),
            full_card_wins(),
        ),
    ]
