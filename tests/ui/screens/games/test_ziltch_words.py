"""Ziltch never advises a loss: its words, against what the solver makes of the same position."""

import re
from dataclasses import replace
from random import Random

import pytest

from game.play.ziltch_ends import End, leaves_much, may_hold_back, sticking
from game.players import advise
from game.rules.games.ziltch import Racer, ZiltchOptions, ZiltchState
from game.rules.moves import THROW, Keep, Roll, Stick
from game.rules.ziltch_scoring import picks
from game.ui.screens.games.ziltch import words


def races(rng, count):
    """Most are in the last go or near the goal."""
    for _ in range(count):
        seats = rng.choice((1, 2, 2, 3, 5))
        racers = [Racer(rng.choice((0, rng.randrange(600, 2000, 50))), rng.randrange(3)) for _ in range(seats)]
        leader = rng.randrange(1, seats) if seats > 1 and rng.random() < 0.6 else None
        if leader:
            racers[leader] = Racer(rng.randrange(2000, 2300, 50))
        options = ZiltchOptions(2000, rng.random() < 0.2, opening=rng.choice((0, 350, 500)))
        yield ZiltchState(options=options, racers=tuple(racers), finisher=leader, leader=leader)


def picked_positions(rng, count):
    """Each throw of some goes, with each pick that could be on the rail."""
    for race in races(rng, count):
        state = race
        for _ in range(4):
            state = state.play(Roll(tuple(rng.randint(1, 6) for _ in range(state.dice_to_throw))))[0]
            drafts = [state.play(Keep(pick))[0] for pick, _ in picks(state.go.thrown, state.options.distinct_doubles)]
            if not drafts:
                break
            yield from ((state, drafted) for drafted in drafts)
            state = rng.choice(drafts)


def test_every_prompt_and_button_agrees_with_the_solver():
    ends = set()
    for state, drafted in picked_positions(Random(1), 250):
        whole = sticking(state)
        ends.add(whole.end)
        label, prompt = words.stick_label(whole), words.prompt(state, drafted, hides_sums=False)
        said = f"{prompt} {words.hand_note(state, drafted)}"
        taken = state.play(Keep(whole.pick))[0]
        values = {choice.move: choice.value for choice in advise(taken).choices}
        solo, stick = len(state.racers) == 1, values.get(Stick())
        after = None if stick is None else taken.play(Stick())[0]
        wins = bool(after and after.winners == (0,))
        hopeless = stick is None or (not solo and stick == 0)

        assert (label == "Stick to win") == ("Stick to win" in prompt) == wins
        assert not wins or solo or stick == 1
        assert (label == "Stick to lead") == bool(after and after.leader == 0 and not after.over)
        assert ("throw again" in prompt) == (label == "Stick") == hopeless == ("tick" not in prompt)
        assert not hopeless or advise(taken).best.move == THROW
        assert hopeless or "You need" not in said
        if leaves_much(state, drafted):
            assert "More dice score" in prompt or "takes the other scoring dice" in prompt
        if state.needed_to_win and drafted.go.hand >= state.needed_to_win:
            assert "on the felt" not in said
        for more, aim in re.findall(r"You need (\d+) more to (win|lead|get)", said):
            enough, short = (with_hand(drafted, drafted.go.hand + int(more) - less) for less in (0, 50))
            assert sticking(short).end in (End.LOSES, End.REFUSED)
            assert sticking(enough).end is {"win": End.WINS, "lead": End.LEADS, "get": End.BANKS}[aim]
        # The dice that Stick takes unasked never cost anything.
        if not (drafted.refusal(Stick()) or may_hold_back(state, drafted) or solo):
            assert stick >= advise(drafted).value_of(Stick()) - 1e-6
    assert ends == set(End)


def with_hand(state, hand):
    return replace(state, go=replace(state.go, hand=hand))


@pytest.mark.parametrize(
    ("change", "brought", "text"),
    [
        (-1, 0, "Pays 1 token"),
        (3, 0, "Wins 3 tokens"),
        (0, 0, "Pays no tokens"),
        (-2, 5, "Pays 2 tokens, now has 3"),
        (1, -4, "Wins 1 token, now owes 3"),
        (2, -2, "Wins 2 tokens, now even"),
    ],
)
def test_the_pot_reads_as_words(change, brought, text):
    assert words.pot_result(change, brought) == text
