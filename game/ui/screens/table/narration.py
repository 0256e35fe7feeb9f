"""A match told in words, for a screen reader and the line over the prompt. The tray itself says each throw's faces."""

from collections.abc import Sequence

from game.rules.events import (
    BonusEarned,
    Event,
    ExtraFiveOfAKind,
    GoalReached,
    LeadStolen,
    Scored,
    SetAside,
    Stuck,
    Wiped,
    Ziltched,
)
from game.rules.moves import Call, Faces, Move, Score
from game.rules.state import Events, State
from game.ui.engine.i18n import _, ngettext
from game.ui.screens.shared.coach.phrases import place_name
from game.ui.screens.shared.seats import Seat
from game.ui.screens.shared.wording import box_name


def listed(faces: Faces) -> str:
    return ", ".join(map(str, sorted(faces)))


def kept_text(name: str, faces: Faces) -> str:
    return _("{name} keeps {faces}.").format(name=name, faces=listed(faces)) if faces else ""


def throws_left_text(used: int, throws: int) -> str:
    left = throws - used
    return ngettext("{count} throw left.", "{count} throws left.", left).format(count=left) if left else ""


def move_text(name: str, move: Move) -> str:
    """For a move that causes no event."""
    return _("{name} calls {box}.").format(name=name, box=box_name(move.box)) if isinstance(move, Call) else ""


def event_text(name: str, event: Event, after: State) -> str:
    total = after.totals[event.seat]
    match event:
        case Scored(box=box, column=column, points=points):
            words = _("{name} writes {points} in {box}, and has {total}.")
            return words.format(name=name, points=points, box=place_name(Score(box, column)), total=total)
        case BonusEarned(points=points) | ExtraFiveOfAKind(points=points):
            return _("That includes a bonus of {points}.").format(points=points)
        case SetAside(faces=faces):
            return kept_text(name, faces)
        case Stuck(points=points):
            return _("{name} sticks on {points}, and has {total}.").format(name=name, points=points, total=total)
        case Ziltched(lost=lost):
            words = _("Ziltch! {name} loses a hand of {points}.") if lost else _("Ziltch! {name} scores nothing.")
            return words.format(name=name, points=lost)
        case Wiped(lost=lost) if lost:
            return _("Three in a row: {name} goes back to 0.").format(name=name)
        case GoalReached() if not after.over:
            return _("{name} has reached the goal. Everyone else has one last go.").format(name=name)
        case LeadStolen():
            return _("{name} steals the lead!").format(name=name)
    return ""


def last_turn_texts(seats: Sequence[Seat], events: Events) -> list[str]:
    """How a turn ended, in full and then for a narrow line."""
    for event in reversed(events):
        name = seats[event.seat].name
        match event:
            case Scored(box=box, column=column, points=points):
                words = _("{name} wrote {points} in {box}")
                places = place_name(Score(box, column)), box_name(box)
                return [words.format(name=name, points=points, box=place) for place in places]
            case Stuck(points=points):
                return [_("{name} stuck and scored {points}").format(name=name, points=points)]
            case Wiped(lost=lost) if lost:
                return [_("{name} ziltched and went back to 0").format(name=name)]
            case Ziltched(lost=lost):
                words = _("{name} ziltched and lost {points}") if lost else _("{name} ziltched")
                return [words.format(name=name, points=lost)]
    return []
