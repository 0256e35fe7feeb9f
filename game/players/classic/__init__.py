"""The computer players of Classic."""

from random import Random

from game.players.advice import Advice, Measure
from game.players.classic import habits
from game.players.classic.last_round import turn_for_win
from game.players.classic.values import Position, SolvedTurn, turn_for_points
from game.players.hands import hands_of, keeps_from
from game.rules.games.classic import BOXES, ClassicState
from game.rules.moves import THROW, Keep, Move, Score

# Sums of many terms differ in their last bits. Rounded, equal moves tie and the natural one comes first.
_DIGITS = 12


def plan(state: ClassicState, level: str, rng: Random) -> tuple[Move, ...]:
    if not state.turn.throws:
        return (THROW,)
    move = advise(state).best.move if level == "sharp" else _habit(state, level)
    return (move, THROW) if isinstance(move, Keep) else (move,)


def advise(state: ClassicState) -> Advice:
    """Values are the expected final total, or in the last round against rivals the mover's share of the win."""
    if len(state.cards) == 1 or state.round < state.rounds - 1:
        values = _move_values(state, turn_for_points(Position.of(state.card)), state.card.total)
        return Advice.ranked(values, Measure.POINTS, exact=True)
    values = _move_values(state, turn_for_win(state.cards, state.seat), 0)
    return Advice.ranked(values, Measure.WIN_CHANCE, exact=len(state.cards) - state.seat <= 2)


def _move_values(state: ClassicState, solved: SolvedTurn, so_far: int) -> list[tuple[Move, float]]:
    turn, hands = state.turn, hands_of(5)
    if not turn.throws:
        return [(THROW, so_far + solved.before_first_throw())]
    moves: list[Move] = [Score(BOXES[box]) for box in solved.boxes]
    values = solved.writing[:, hands.hand_index[turn.dice]].round(_DIGITS).tolist()
    if state.throws_left:
        keeps = keeps_from(turn.dice)
        moves += [THROW if keep == turn.kept else Keep(keep) for keep in keeps]
        values += solved.keeping[turn.throws - 1][[hands.keep_index[keep] for keep in keeps]].round(_DIGITS).tolist()
    return [(move, so_far + value) for move, value in zip(moves, values, strict=True)]


def _habit(state: ClassicState, level: str) -> Move:
    keep = habits.keep(state, level) if state.throws_left else state.turn.dice
    if keep == state.turn.dice:
        return habits.box(state, level)
    return THROW if keep == state.turn.kept else Keep(keep)
