"""A game's options. A house rule is declared once, on its field:

    pot: Annotated[bool, Switch(name=N_("Pot"))] = False

Checking a record, the set-up screen, the leaderboards, the reminder during play and `simulate` all follow from that.
"""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, get_args, get_type_hints

import msgspec


@dataclass(frozen=True, kw_only=True, eq=False)
class HouseRule:
    name: str
    """Beside its control on the set-up screen."""
    tag: str = ""
    """Its words on a leaderboard and during play, where its name and value will not do. May hold {value}."""
    splits_leaderboards: bool = True
    """False for a rule that leaves scores comparable."""
    shown_in_play: bool = True
    """False for a rule that the card shows anyway."""
    reminder: str = ""
    """Stands for the tag during play. May hold {state}, the position."""

    def checked(self, key: str, value: Any) -> Any:
        """The value as it is kept. Raises ValueError."""
        return value


@dataclass(frozen=True, kw_only=True, eq=False)
class Switch(HouseRule):
    """One that is on by default needs a `tag` that says it is off."""

    about: str = ""


@dataclass(frozen=True, kw_only=True, eq=False)
class OneOf(HouseRule):
    choices: Mapping[Any, str]
    """Each number or word that a record may give, with its name."""

    def checked(self, key: str, value: Any) -> Any:
        if value not in self.choices:
            *others, last = map(str, self.choices)
            raise ValueError(f"{key} must be {', '.join(others)} or {last}")
        return value


@dataclass(frozen=True, kw_only=True, eq=False)
class SomeOf(HouseRule):
    choices: Mapping[str, str]
    """Each word that a record may list, with its name."""

    def checked(self, key: str, value: Any) -> Any:
        # One order for one choice, so that equal choices compare equal.
        ordered = tuple(choice for choice in self.choices if choice in value)
        if not ordered or len(ordered) != len(value):
            raise ValueError(f"{key} must be one or more of {', '.join(self.choices)}, each once")
        return ordered


class Options(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A game's choices, as they stand in a record's `options`. A field with no house rule is for the program to set."""

    def __post_init__(self) -> None:
        for key, rule in self.house_rules().items():
            msgspec.structs.force_setattr(self, key, rule.checked(key, getattr(self, key)))

    @classmethod
    @cache
    def house_rules(cls) -> Mapping[str, HouseRule]:
        hints = get_type_hints(cls, include_extras=True)
        return {key: note for key, hint in hints.items() for note in get_args(hint) if isinstance(note, HouseRule)}

    @property
    def ranked(self) -> bool:
        """Whether a match played this way competes for high scores."""
        return True

    def ranked_on(self, day: datetime.date) -> bool:
        """Whether one that ends on that day does."""
        return self.ranked

    def unusual(self) -> list[tuple[str, HouseRule, Any]]:
        """The key, rule and value of each house rule that differs from its default."""
        usual = type(self)()
        values = ((key, rule, getattr(self, key)) for key, rule in self.house_rules().items())
        return [(key, rule, value) for key, rule, value in values if value != getattr(usual, key)]
