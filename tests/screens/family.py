from dataclasses import replace
from functools import cache

import pygame

from driver import LONGEST_NAMES
from game.play.regulars import remember
from game.rules import Player, replay
from game.ui.screens.records.profiles import ProfilesScene
from game.ui.screens.shared.launch import open_match
from played_games import played
from playing import sit, tap_faces, wait_for_turn
from positions import record
from screens.records import records


def with_regulars(count, *taps, start=None):
    def screen(driver):
        remember(driver.store, [Player(name, colour=colour) for colour, name in enumerate(LONGEST_NAMES[:count])])
        if start:
            driver.open(start(driver.app))
        for tap in taps:
            driver.tap(tap)

    return screen


def ordering(count):
    return with_regulars(count, "classic", *(("join", name) for name in LONGEST_NAMES[1:count]), "order")


def thrown_for(driver):
    ordering(8)(driver)
    contest = driver.scene._contest
    for total in (12, 12, 11, 10, 9, 8, 7, 6, 10, 10, 12):
        contest.add(total)
    driver.scene.refresh()


def pausing(*taps):
    def screen(driver):
        sit(driver, record("classic", players=LONGEST_NAMES))
        for tap in ("menu", "Players", *taps):
            driver.tap(tap)

    return screen


@cache
def rematch(game, count, seed, **options):
    done = played(game, *["easy"] * count, names=LONGEST_NAMES, seed=seed, **options)
    players = [replace(player, wins=10 - seat, tokens=-12) for seat, player in enumerate(done.players)]
    players[0] = replace(players[0], hinted=True)
    players[1] = replace(players[1], computer="easy", handed_over=True)
    assert replay(done).over
    return replace(done, players=tuple(players), hints=True, id="rematch")


def renaming(driver):
    driver.store.finalise(rematch("classic", 3, 2))
    pausing(("seat", 0), "Rename")(driver)
    driver.key(pygame.K_BACKSPACE)
    driver.type("W")
    driver.key(pygame.K_RETURN)
    driver.until(lambda: driver.sees("the same person"))


def last_go(*taps):
    def screen(driver):
        lead = ["roll 1 2 3 4 5 6", "keep 1 2 3 4 5 6"] * 7
        moves = *lead, "stick", "roll 6 6 1 3 3 3"
        sit(driver, record("ziltch", *moves, players=LONGEST_NAMES[:3], goal=10000, pot=True, distinct_doubles=True))
        tap_faces(driver, (1,))
        wait_for_turn(driver)
        for tap in taps:
            driver.tap(tap)

    return screen


def results(*match, **options):
    def screen(driver):
        open_match(driver.app, rematch(*match, **options))
        driver.settle()
        driver.until(lambda: driver.sees("Best turn"))
        driver.scene.skip()

    return screen


SCREENS = {
    "set-up offers three": with_regulars(3, "classic"),
    "set-up offers eight": with_regulars(8, "yamb"),
    "a guest's seat": with_regulars(2, "classic", ("join", LONGEST_NAMES[1]), ("seat", 0)),
    "order of three": ordering(3),
    "order of eight": ordering(8),
    "order being thrown for": thrown_for,
    "players in mid-match": pausing(),
    "a seat in mid-match": pausing(("seat", 0)),
    "handing a seat over": pausing(("seat", 0), "Let a computer play"),
    "renaming a guest who has results": renaming,
    "the last go, with a triple left": last_go(),
    "throwing a triple away": last_go("roll"),
    "results of a rematch": results("classic", 3, 2),
    "results of eight": results("classic", 8, 2),
    "results of eight with a pot": results("ziltch", 8, 2, goal=2000, pot=True),
    "guests among the players": with_regulars(3, ("guest", LONGEST_NAMES[0]), start=ProfilesScene),
    "head to head": records("Head to head"),
    "head to head: none yet": records("Head to head", fill=False),
    "a high score's match": records(("place", 1)),
}
