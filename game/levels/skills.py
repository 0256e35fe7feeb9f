"""The ladder of skills, apart from the level loader, which start-up does not need."""

from enum import StrEnum


class Skill(StrEnum):
    """The ladder, from the bottom."""

    GLANCE = "glance"
    COUNT = "count"
    COMPARE = "compare"
    ADD_10 = "add_10"
    DOUBLES = "doubles"
    MAKE_TEN = "make_ten"
    SUBTRACT = "subtract"
    ADD_20 = "add_20"
    SEVERAL = "several"
    PLACE_VALUE = "place_value"
    MULTIPLY = "multiply"
    HUNDREDS = "hundreds"
    TARGET = "target"
