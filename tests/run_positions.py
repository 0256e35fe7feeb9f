"""Short ways to write a position of a run with charms in a test."""

from game.rules.moves import parse_move
from game.rules.run.state import RunState
from game.rules.run.terms import RunOptions, Terms


def run(*items, way="full", players=1, stages=None, target=100_000, **terms):
    """The opening position, with those charms and dice already held."""
    stages = stages or (Terms("one", target, **terms), Terms("two", target))
    state = RunState.start(players, RunOptions(way, tuple(stages)))
    me = state.me
    for item in items:
        me = me.with_item(item)
    return RunState.begun(state.options, (me,) * players)


def played(state, *moves):
    """The position after the moves, and the last one's events."""
    events = ()
    for move in moves:
        state, events = state.play(parse_move(move, RunState.move_kinds))
    return state, events


def after(state, *moves):
    return played(state, *moves)[0]


def kinds(events):
    return [type(event).__name__ for event in events]
