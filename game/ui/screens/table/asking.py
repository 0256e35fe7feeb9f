"""The table's prompts that speak of a finger, and the same for a player with a stick or a switch."""

from game.ui.engine.i18n import N_, _

HOW_TO_THROW = N_("Drag the dice and let go to throw them!")
_BY_BUTTONS = {
    HOW_TO_THROW: N_("Throw the dice!"),
    "Tap {box} on your card!": N_("Choose {box} on your card!"),
    "Tap {box} for {points}!": N_("Choose {box} for {points}!"),
    "Now tap a box on your card.": N_("Now choose a box on your card."),
    "Throw the rest, or tap a box.": N_("Throw the rest, or choose a box."),
    "Tap the dice you want to keep, or tap a box.": N_("Choose dice to keep, or a box."),
    "{box} in {column}: tap it again to write.": N_("{box} in {column}: press again to write."),
    "Tap a box, or go back to the dice.": N_("Choose a box, or go back to the dice."),
    "You called {box}. Throw on, or tap it.": N_("You called {box}. Throw on, or write it."),
    "You called {box}. Tap it to write.": N_("You called {box}. Write it on the card."),
    "All the dice were thrown, so Hand is open. Tap a box, or go on.": N_(
        "All the dice were thrown, so Hand is open. Choose a box, or go on."
    ),
    "Tap a box, or make a call.": N_("Choose a box, or make a call."),
    "Keep dice, tap a box, or make a call.": N_("Keep dice, choose a box, or make a call."),
    "You are directed to {box}. Tap it to write.": N_("You are directed to {box}. Write it on the card."),
    "You are directed to {box}. Throw on, or tap it.": N_("You are directed to {box}. Throw on, or write it."),
    "Tap the scoring dice you want to set aside.": N_("Choose the scoring dice to set aside."),
}


def asked(words: str, by_buttons: bool) -> str:
    """Translates `words`, which `N_` has marked."""
    return _(_BY_BUTTONS.get(words, words) if by_buttons else words)
