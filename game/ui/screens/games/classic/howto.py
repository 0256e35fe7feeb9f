"""How to play Classic."""

from game.rules.games import classic
from game.ui.engine.i18n import _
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


def pages() -> list[Page]:
    def box(name: str, heading: str, text: str, lit: str, unlit: str = "") -> Note:
        return dice_note(heading, text, lit, unlit, points_tag(classic.points(name, faces_of(lit + unlit))))

    return [
        five_dice_turn(),
        topic(
            _("Ones to Sixes"),
            box(
                "fours", _("One number"), _("In Fours, add up only the 4s. The other numbers work alike."), "444", "26"
            ),
            Note(_("The bonus"), _("Reach 63 in these six boxes, and you get 35 more at once."), "⭐", tag="63 → +35"),
            box("sixes", _("Nothing fits?"), _("You must still choose a box, and write 0 in it."), "", "12245"),
        ),
        topic(
            _("The other boxes"),
            box("three_of_a_kind", _("3 of a kind"), _("At least three the same. Add all five dice."), "555", "23"),
            box("four_of_a_kind", _("4 of a kind"), _("At least four the same. Add all five dice."), "3333", "6"),
            box("full_house", _("Full house"), _("Three of one number and two of another."), "22266"),
            box("small_straight", _("Small straight"), _("Four numbers in a row."), "1234", "6"),
            box("large_straight", _("Large straight"), _("Five numbers in a row."), "23456"),
            box("chance", _("Chance"), _("Any dice. Add all five."), "13466"),
        ),
        topic(
            _("Five the same"),
            box("five_of_a_kind", _("5 of a kind"), _("The best throw of all."), "66666"),
            dice_note(
                _("And again!"),
                _("With 50 in that box, each new five the same earns 100 more, wherever you write it."),
                "22222",
                tag="+100",
            ),
            Note(
                _("Any box you like"), _("Those dice also fit Full house and both straights. No box is forced."), "🎁"
            ),
            Note(
                _("Only with the 50"), _("If that box is empty or holds 0: no 100, no full house, no straight."), "✋"
            ),
        ),
        topic(
            _("Tips and winning"),
            dice_note(
                _("Start on the bonus"), _("It takes three dice in each box. High numbers matter most."), "666", "14"
            ),
            Note(_("Save Chance"), _("It will rescue a bad turn near the end."), "🍀"),
            Note(_("Cheap zeros"), _("If you must write 0, Ones and 5 of a kind usually cost the least."), "💡"),
            full_card_wins(),
        ),
    ]
