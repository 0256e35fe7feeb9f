"""Positions and whole games for the tests of the computer players and the coach."""

from dataclasses import replace
from random import Random

from game.players.selfplay import fair_dice, play_out, strategy
from game.rules import Player, Record
from game.rules.games.classic import BOXES, ClassicCard, ClassicState
from game.rules.games.ziltch import Racer, ZiltchOptions, ZiltchState
from game.rules.moves import parse_move
from game.rules.record import opening


def after(state, *moves):
    for move in moves:
        state = state.play(parse_move(move, state.move_kinds))[0]
    return state


def card(*open_boxes, **written):
    """A Classic card with only those boxes open; the others hold 0 unless given."""
    return ClassicCard(tuple(None if box in open_boxes else written.get(box, 0) for box in BOXES))


def classic(*cards, seat=0):
    cards = cards or (ClassicCard(),)
    return ClassicState(cards=cards, seat=seat, round=len(BOXES) - len(cards[seat].open_boxes))


def ziltch(*totals, run=0, leader=None, **options):
    """Seat 0 is to throw. With a `leader`, the last go is under way."""
    racers = tuple(Racer(total, run if seat == 0 else 0) for seat, total in enumerate(totals))
    return ZiltchState(options=ZiltchOptions(**options), racers=racers, finisher=leader, leader=leader)


def played(game, *levels, seed=1, names=None, **options):
    """The record of a finished game in which people happened to play like those levels."""
    record = Record(game, tuple(map(Player, (names or ["Ada", "Bo", "Cy", "Di"])[: len(levels)])), options=options)
    rng = Random(seed)
    _, moves = play_out(opening(record), [strategy(level, rng) for level in levels], fair_dice(rng))
    return replace(record, moves=tuple(moves))
