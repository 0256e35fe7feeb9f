"""What the how-to-play pages say. The points shown beside an example come from the rules themselves."""

from dataclasses import dataclass

from game.rules.games import classic, yamb
from game.rules.moves import Faces
from game.rules.ziltch_scoring import pick_value
from game.ui.engine.i18n import _


@dataclass(frozen=True)
class Note:
    heading: str
    text: str
    picture: str = ""
    """An emoji, or the name of an icon. Unused if there are dice."""
    lit: Faces = ()
    unlit: Faces = ()
    tag: str = ""
    """Shown under the picture: the points, or a sum."""


@dataclass(frozen=True)
class Page:
    title: str
    notes: tuple[Note, ...]


def _page(title: str, *notes: Note) -> Page:
    return Page(title, notes)


def _faces(digits: str) -> Faces:
    return tuple(map(int, digits))


def _dice(heading: str, text: str, lit: str, unlit: str = "", tag: str = "") -> Note:
    return Note(heading, text, lit=_faces(lit), unlit=_faces(unlit), tag=tag)


def _points(points: int | None) -> str:
    return _("{points} points").format(points=points or 0)


def _a_turn() -> Page:
    return _page(
        _("Your turn"),
        _dice(_("1. Throw"), _("Flick the dice or tap the big button. You have up to three throws."), "", "52561"),
        _dice(
            _("2. Keep"),
            _("Tap the dice you like, and throw the others again. Tap a kept die to let it go."),
            "55",
            "261",
        ),
        Note(_("3. Write"), _("Choose one empty box on your card. Each box is used only once."), "✏"),
    )


def _winning() -> Note:
    return Note(_("Winning"), _("When all cards are full, the highest total wins. Equal totals share the win."), "🏆")


def _classic() -> list[Page]:
    def box(name: str, heading: str, text: str, lit: str, unlit: str = "") -> Note:
        return _dice(heading, text, lit, unlit, _points(classic.points(name, _faces(lit + unlit))))

    return [
        _a_turn(),
        _page(
            _("Ones to Sixes"),
            box(
                "fours", _("One number"), _("In Fours, add up only the 4s. The other numbers work alike."), "444", "26"
            ),
            Note(_("The bonus"), _("Reach 63 in these six boxes, and you get 35 more at once."), "⭐", tag="63 → +35"),
            box("sixes", _("Nothing fits?"), _("You must still choose a box, and write 0 in it."), "", "12245"),
        ),
        _page(
            _("The other boxes"),
            box("three_of_a_kind", _("3 of a kind"), _("At least three the same. Add all five dice."), "555", "23"),
            box("four_of_a_kind", _("4 of a kind"), _("At least four the same. Add all five dice."), "3333", "6"),
            box("full_house", _("Full house"), _("Three of one number and two of another."), "22266"),
            box("small_straight", _("Small straight"), _("Four numbers in a row."), "1234", "6"),
            box("large_straight", _("Large straight"), _("Five numbers in a row."), "23456"),
            box("chance", _("Chance"), _("Any dice. Add all five."), "13466"),
        ),
        _page(
            _("Five the same"),
            box("five_of_a_kind", _("5 of a kind"), _("The best throw of all."), "66666"),
            _dice(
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
        _page(
            _("Tips and winning"),
            _dice(
                _("Start on the bonus"), _("It takes three dice in each box. High numbers matter most."), "666", "14"
            ),
            Note(_("Save Chance"), _("It will rescue a bad turn near the end."), "🍀"),
            Note(_("Cheap zeros"), _("If you must write 0, Ones and 5 of a kind usually cost the least."), "💡"),
            _winning(),
        ),
    ]


def _yamb() -> list[Page]:
    def box(name: str, heading: str, text: str, lit: str, unlit: str = "") -> Note:
        return _dice(heading, text, lit, unlit, _points(yamb.points(name, _faces(lit + unlit), 1)))

    return [
        _a_turn(),
        _page(
            _("The columns"),
            Note(_("Down"), _("Fill it in order, from the top."), "arrow-down"),
            Note(_("Up"), _("Fill it in order, from the bottom."), "arrow-up"),
            Note(_("Free"), _("Any box, at any time."), "arrows-down-up"),
            Note(_("Call"), _("Only the box that you called."), "megaphone"),
            Note(_("Hand"), _("Any box, but only with your first throw."), "hand"),
            Note(_("Two taps"), _("Tap a bright box to choose it, and again to write."), "👆"),
        ),
        _page(
            _("Calling"),
            Note(
                _("Call a box"), _("After your first throw, tap a box in Call. You may keep dice first."), "megaphone"
            ),
            Note(_("It is a promise"), _("Write it now or throw on. No other box will do this turn."), "🎯"),
            Note(_("Changed your mind?"), _("You can take the call back until your second throw."), "🤔"),
            Note(_("Near the end"), _("Once Down, Up and Free are full, a second throw needs a call."), "⏰"),
        ),
        _page(
            _("Ones to Sixes"),
            box(
                "fives", _("One number"), _("In Fives, add up only the 5s. The other numbers work alike."), "555", "13"
            ),
            Note(_("The bonus"), _("Reach 60 in a column's top six boxes, and you get 30 more."), "⭐", tag="60 → +30"),
            box("twos", _("Nothing fits?"), _("You must still choose a box, and write 0 in it."), "", "13446"),
        ),
        _page(
            _("Max and Min"),
            _dice(_("Max"), _("Add all five dice. Make it big."), "45566", tag="26"),
            _dice(_("Min"), _("Add all five dice. Make it small."), "11223", tag="9"),
            _dice(
                _("(Max − Min) × Ones"),
                _("Only this counts, once all three boxes are written."),
                "1111",
                "5",
                "(26 − 9) × 4 = 68",
            ),
            Note(_("Careful!"), _("If Min beats Max you lose points, unless the house rule stops it at 0."), "⚠"),
        ),
        _page(
            _("The other boxes"),
            box("straight", _("Straight"), _("Five in a row: 66, 56 or 46 after one, two or three throws."), "12345"),
            box("three_of_a_kind", _("3 of a kind"), _("Those three dice, plus 10."), "444", "16"),
            box("full_house", _("Full house"), _("Three of one number and two of another, plus 30."), "55522"),
            box("four_of_a_kind", _("4 of a kind"), _("Those four dice, plus 40."), "3333", "6"),
            box("yamb", _("Yamb"), _("Five the same, plus 50."), "66666"),
            box("max", _("With six dice"), _("The best five for the box count, as here for Max."), "45566", "1"),
        ),
        _page(
            _("Tips and winning"),
            Note(_("Down and Up first"), _("They can rarely wait. Save Free and Call for the hard boxes."), "💡"),
            _dice(_("Call on a strong start"), _("Call when the first throw is already good."), "666", "23"),
            _dice(_("Three boxes, one score"), _("Max, Min and Ones multiply, so look after all three."), "1111", "4"),
            _winning(),
        ),
    ]


def _pick(heading: str, text: str, lit: str, unlit: str = "") -> Note:
    return _dice(heading, text, lit, unlit, _points(pick_value(_faces(lit))))


def _what_scores() -> Page:
    return _page(
        _("What scores"),
        _pick(_("1s and 5s"), _("Each 1 is 100. Each 5 is 50."), "15", "2344"),
        _pick(_("Three the same"), _("100 times the number."), "444", "236"),
        _pick(_("Three 1s"), _("The best triple."), "111", "236"),
        _pick(_("Three doubles"), _("Four the same with a pair counts too."), "224466"),
        _pick(_("Two triples"), _("Six the same counts too."), "333666"),
        _pick(_("All in a row"), _("A shorter run earns no extra."), "123456"),
    )


def _ziltch() -> list[Page]:
    return [
        _page(
            _("Your go"),
            _dice(_("1. Throw"), _("Start with all six dice."), "", "314623"),
            _pick(_("2. Set aside"), _("Tap at least one die that scores. Its points go in your hand."), "1", "34623"),
            Note(_("3. Throw or stick"), _("Throw the rest for more, or stick and add the hand to your total."), "🤔"),
            _dice(_("Ziltch!"), _("If nothing scores, your go ends and the hand is lost."), "", "23446", _points(0)),
        ),
        _what_scores(),
        _page(
            _("The small print"),
            _pick(_("Four 1s"), _("A triple and a single simply add up."), "1111", "36"),
            _pick(_("A fourth 2"), _("It scores nothing, so it cannot be set aside."), "222", "246"),
            _pick(_("1500 is 1500"), _("Exactly that, on any throw of six dice."), "111666"),
            Note(_("One throw at a time"), _("Dice from different throws never join up."), "✋"),
        ),
        _page(
            _("Good and bad luck"),
            Note(_("All Scoring"), _("All six set aside? Stick, or throw all six again and risk the hand."), "🔥"),
            Note(_("Getting started"), _("While your total is 0, you need 350 in hand to stick."), "🔑", tag="350"),
            Note(_("Three ziltches in a row"), _("Your total drops to 0, and you need 350 again."), "💥"),
            Note(_("A clean slate"), _("Sticking clears your run of ziltches. So does dropping to 0."), "✨"),
        ),
        _page(
            _("The finish"),
            Note(_("The last go"), _("Stick on 5000 or more, and everyone else has one more go."), "🏁", tag="5000"),
            Note(_("Winning"), _("The highest total wins. In a tie, whoever got there first."), "🏆"),
            Note(_("Ziltching on purpose"), _("Allowed after your first throw. It counts like any ziltch."), "🙈"),
            Note(_("Playing alone"), _("The game ends when you stick at the goal."), "🎯"),
        ),
        _page(
            _("House rules"),
            Note(_("The goal"), _("Play to 2000 for a quick game, or 10000 for a long one."), "🏁"),
            _dice(_("Different doubles"), _("Three doubles must be three different numbers."), "", "222266"),
            Note(_("The pot"), _("Each ziltch puts a token in. The winner takes them. Never money!"), "🍯"),
        ),
        _page(
            _("Tips"),
            _pick(_("More dice are safer"), _("From this throw, set aside only the 1."), "1", "23556"),
            _dice(_("One or two dice left"), _("Seldom worth throwing, except to try for All Scoring."), "", "36"),
            Note(_("Behind?"), _("Keep sticking on small hands. The last go is yours."), "🐢"),
            Note(_("Win by plenty"), _("Just past the goal invites a steal. Some call this game Greed!"), "🦊"),
        ),
    ]


def _arcade() -> list[Page]:
    return [
        _page(
            _("Your go"),
            Note(_("1. Aim"), _("Drag the dice off the pad and let go. Or tap a spot, then Throw."), "🎯"),
            _dice(_("2. Score"), _("Scoring dice go to the rail. Tap one to throw it again."), "15", "2344"),
            Note(_("3. Throw or stick"), _("Stick to bank the hand. If a throw scores nothing, it is lost."), "🤔"),
        ),
        _page(
            _("The target"),
            Note(_("Three goes"), _("Reach the target in three goes, or lose one of your three lives."), "❤"),
            Note(_("Be quick"), _("Each go that you do not need earns 500 and a star."), "⭐", tag="+500"),
            Note(_("The last go"), _("You can stick only when you have enough."), "🏁"),
        ),
        _what_scores(),
        _page(
            _("The tray"),
            _dice(_("Zones"), _("A scoring die that stops in one counts double or triple."), "5", tag="×2  ×3"),
            Note(_("Stars"), _("Roll over one. They come back for every throw."), "⭐", tag="+100"),
            Note(_("Bumpers"), _("Points for every hit."), "💥", tag="+25"),
            Note(_("At risk"), _("What you pick up joins the hand, and is lost with it."), "⚠"),
            Note(_("Strange ground"), _("Ice slides, snow stops, wind pushes, wells pull, portals carry."), "🌀"),
            Note(_("Always fair"), _("You choose where the dice go. Their faces are pure chance."), "🎲"),
        ),
    ]


PAGES = {"classic": _classic, "yamb": _yamb, "ziltch": _ziltch, "arcade": _arcade}
"""Functions, so that the text is translated when it is shown."""
