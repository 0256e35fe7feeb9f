"""The people who played here last, guests among them, and what becomes of a guest who is saved or forgotten."""

import contextlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

import msgspec

from game.rules.record import Player, Record, identity
from game.store.profiles import MAX_NAME, MAX_SHORT_NAME, BadName, Profile, clean_name
from game.store.settings import Regular, Settings
from game.store.store import Store

MOST = 24


def regulars(settings: Settings) -> list[Player]:
    """The latest first. Until anyone has been remembered, they are the people in each game's last set-up."""
    entries = settings.regulars
    if entries is None:
        seats = [seat for game, setup in settings.last_setup.items() for seat in _seats_in(game, setup)]
        entries = tuple(filter(None, map(_regular_in, seats)))
    people = []
    for each in entries:
        with contextlib.suppress(BadName):  # The file may have been edited.
            name = clean_name(each.name, MAX_SHORT_NAME if each.profile else MAX_NAME)
            people.append(Player(name, profile=each.profile, colour=each.colour))
    return distinct(people)


def distinct(players: Iterable[Player]) -> list[Player]:
    """Each person's first mention."""
    found: dict[str, Player] = {}
    for player in players:
        found.setdefault(identity(player), player)
    return list(found.values())


def remember(store: Store, people: Sequence[Player]) -> None:
    if people:
        _keep(store, distinct([*people, *regulars(store.settings)])[:MOST])


def remembered_guest(settings: Settings, name: str) -> Player | None:
    return next((each for each in regulars(settings) if identity(each) == identity(Player(name))), None)


def save_player(store: Store, name: str) -> tuple[Profile, int]:
    """Makes a profile, which takes over the colour and results of any guest of that name.

    Also returns how many results those were. Raises BadName.
    """
    guest = remembered_guest(store.settings, name) or Player(name)
    profile = store.profiles.create(name, guest.colour)
    _replace_guest(store, guest.name, profile.name, profile.id)
    return profile, store.history.adopt(guest.name, profile.id)


def rename_guest(store: Store, name: str, new_name: str) -> None:
    """Wherever the guest is remembered, and in their results."""
    store.history.rename_guest(name, new_name)
    _replace_guest(store, name, new_name, None)


def forget(store: Store, person: Player) -> None:
    """Deletes a saved player, or forgets a guest. Their past matches and high scores stay."""
    if person.profile:
        store.profiles.delete(person.profile)
    else:
        store.history.forget_guest(person.name)
    _change_memory(store, lambda player: None if identity(player) == identity(person) else player)


def forget_if_unplayed(store: Store, name: str) -> None:
    """A guest's name that is typed over before they have played was a slip of the finger."""
    guest = identity(Player(name))
    is_seated = any(identity(player) == guest for record in store.saves.unfinished() for player in record.players)
    if not (is_seated or store.history.knows_guest(name)):
        forget(store, Player(name))


def _replace_guest(store: Store, name: str, new_name: str, profile_id: str | None) -> None:
    """In unfinished matches and in what is remembered."""

    def changed(player: Player) -> Player:
        is_guest = (player.handed_over or not player.computer) and identity(player) == identity(Player(name))
        return replace(player, name=new_name, profile=profile_id) if is_guest else player

    def reseated(record: Record) -> Record:
        return replace(record, players=tuple(map(changed, record.players)))

    store.saves.amend(reseated)
    _change_memory(store, changed)


def _keep(store: Store, people: Iterable[Player]) -> None:
    store.change_settings(regulars=tuple(Regular(each.name, each.colour, each.profile) for each in people))


def _change_memory(store: Store, change: Callable[[Player], Player | None]) -> None:
    """In the regulars and in each game's last set-up."""

    def changed_seat(seat: Any) -> Any:
        if not (entry := _regular_in(seat)):
            return seat
        person = Player(entry.name, profile=entry.profile)
        after = change(person)
        return seat if after == person else after and seat | {"name": after.name, "profile": after.profile}

    before = regulars(store.settings)
    setups = {
        game: setup | {"players": list(filter(None, map(changed_seat, seats)))}
        if (seats := _seats_in(game, setup))
        else setup
        for game, setup in store.settings.last_setup.items()
    }
    if setups != store.settings.last_setup:
        store.change_settings(last_setup=setups)
    if (after := list(filter(None, map(change, before)))) != before:
        _keep(store, after)


def _seats_in(game: str, setup: Any) -> list[Any]:
    seats = setup.get("players") if isinstance(setup, dict) and setup.get("game", game) == game else None
    return seats if isinstance(seats, list) else []


def _regular_in(seat: Any) -> Regular | None:
    try:
        entry = msgspec.convert(seat, Regular)
    except msgspec.ValidationError:
        return None
    return None if seat.get("computer") else entry
