from dataclasses import replace
from functools import cache, partial

from driver import LONGEST_NAMES, PHONES
from game.store.profiles import PICTURES
from game.ui.screens.menus.styles import StylesScene
from game.ui.screens.records.profiles import ProfilesScene
from game.ui.screens.records.scene import RecordsScene
from game.ui.screens.shared.profile_picker import ProfilePicker
from tests.store.matches import sprint


def crowd(driver, count):
    names = [*LONGEST_NAMES, *(f"Child {number}" for number in range(len(PICTURES)))]
    return [driver.store.profiles.create(name) for name in names[:count]]


@cache
def wordy_match():
    return sprint(options={"goal": 2000, "distinct_doubles": True}, hints=True, players=[{"name": "x"}] * 8)


def busy(driver):
    """Eight players with long names, on the table with the longest name."""
    profiles, record = crowd(driver, 8), wordy_match()
    players = [replace(record.players[0], name=each.name, profile=each.id) for each in profiles]
    driver.store.finalise(sprint(id="plain", players=[{"name": profiles[0].name, "profile": profiles[0].id}]))
    for number in range(4):
        driver.store.finalise(replace(record, id=str(number), players=(*players[number:], *players[:number])))
    return profiles


def records(*taps, fill=True):
    def screen(driver):
        if fill:
            busy(driver)
        driver.open(RecordsScene(driver.app))
        for tap in taps:
            driver.tap(tap)

    return screen


def fair_reasons(driver):
    records("Fair dice")(driver)
    driver.screen.is_handheld = True
    driver.resize(PHONES[0])
    driver.tap("caret-right")


def player(*taps):
    def screen(driver):
        profile = busy(driver)[0]
        driver.open(ProfilesScene(driver.app))
        for tap in (profile.id, *taps):
            driver.tap(tap)

    return screen


def picker(count, driver):
    crowd(driver, count)
    driver.open(ProfilePicker(driver.app, print, print))


SCREENS = {
    "high scores": records(),
    "high scores: none yet": records(fill=False),
    "high scores: which table": records("table"),
    "history": records("History"),
    "history: a match": records("History", "3"),
    "fair dice": records("Fair dice"),
    "fair dice: the reasons on a phone": fair_reasons,
    "players: none yet": lambda driver: driver.open(ProfilesScene(driver.app)),
    "players: one player": player(),
    "players: picture": player("Change"),
    "players: delete": player("trash"),
    "who is playing": partial(picker, 30),
    "dice and felt": lambda driver: driver.open(StylesScene(driver.app)),
}
