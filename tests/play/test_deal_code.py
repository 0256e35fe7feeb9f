import base64
import datetime
import textwrap
import zlib
from dataclasses import replace
from pathlib import Path
from random import Random
from urllib.parse import quote

import pytest

from game.play.deal_code import MAX_TEXT, BadCode, Flaw, mentions_code, read_code, write_code
from game.play.deal_site import link_to, site_of
from game.rules import Player, Record, replay
from game.rules.deal import dealt_faces
from game.rules.games.classic import ClassicState
from game.rules.moves import Keep, Roll, Score
from game.rules.record import steps

DAY = datetime.date(2026, 3, 14)
LINK = (Path(__file__).parents[1] / "samples" / "deal-link-1.txt").read_text(encoding="utf-8").strip()
CODE = LINK.partition("=")[2]


def at_random(random):
    """With minds changed between throws, and keeps that lead nowhere."""
    date, state, moves = DAY + datetime.timedelta(random.randrange(999)), ClassicState.start(1), []
    while not state.over:
        choices = [random.choice(list(state.previews()))] if state.turn.throws else []
        if state.throws_left and state.dice_to_throw:
            choices += [Roll(dealt_faces(date, state))] * 3
        if state.throws_left and state.turn.throws:
            choices += [Keep(tuple(random.sample(state.turn.dice, random.randrange(6))))] * 3
        moves.append(random.choice(choices))
        state, _ = state.play(moves[-1])
    return Record("classic", (Player("Ana"),), tuple(moves), source="deal", date=date)


def forged(change):
    """The sample with other bytes, and a checksum to match."""
    data = bytearray(base64.b32decode(CODE[4:] + "=" * (-len(CODE[4:]) % 8))[:-4])
    change(data)
    return "DT1-" + base64.b32encode(data + zlib.crc32(data).to_bytes(4)).decode()


def flaw_of(text):
    with pytest.raises(BadCode) as bad:
        read_code(text)
    return bad.value.flaw


def test_a_link_of_version_1_opens():
    shared = read_code(LINK)
    assert (shared.sender, shared.name, shared.date, shared.score) == ("0123456789", "Đorđe", DAY, 264)
    assert write_code(shared.record(Player("Đorđe")), shared.sender) == CODE


def test_a_code_holds_every_throw_and_box_and_its_length_tells_nothing():
    def course(record):
        return [after for _, move, after, _ in steps(record) if isinstance(move, Roll | Score)]

    random = Random(1)
    for record in (at_random(random) for _ in range(60)):
        code = write_code(record, "00" * 5)
        shared = read_code(code)
        assert course(shared.record(Player("Ana"))) == course(record)
        assert (shared.score, len(code)) == (replay(record).totals[0], 75)


@pytest.mark.parametrize(
    "text",
    [
        CODE,
        f"Beat that ({LINK}).",
        f"{LINK}\nsee you at 7",
        f"<{LINK}>!",
        f"Stadt 2-1, DT1-0 then {LINK}",
        "\r\n> ".join(textwrap.wrap(LINK, 19)),
        "\u200b".join(LINK) + "\u200e",
        "-\n".join(textwrap.wrap(CODE, 20)),
        quote(LINK, safe=""),
        "https://example.com/out?to=" + quote(quote(LINK + "\n", safe=""), safe=""),
        LINK.lower(),
        LINK.replace("-", "\u2013"),
        LINK.replace("-", "\\-"),
    ],
)
def test_a_link_survives_chat_and_mail(text):
    assert mentions_code(text) and read_code(text) == read_code(LINK)


def test_every_cut_and_every_changed_letter_is_refused():
    assert {flaw_of(LINK[:end]) for end in range(LINK.index("=") + 1, len(LINK))} == {Flaw.CUT}
    # The last letter has bits to spare.
    changed = [CODE[:at] + "AB"[CODE[at] == "A"] + CODE[at + 1 :] for at in range(4, len(CODE) - 1)]
    assert set(map(flaw_of, changed)) <= {Flaw.DAMAGED, Flaw.CUT}


def test_other_texts_are_told_apart():
    assert flaw_of(LINK.replace("DT1", "DT2")) is Flaw.NEWER
    assert flaw_of(LINK + " " * MAX_TEXT) is Flaw.TOO_LONG
    assert flaw_of("hello \ud800") is Flaw.NO_CODE
    assert not mentions_code("https://example.org/dt1-games/?play=classic#top")


@pytest.mark.parametrize(
    ("place", "value"),
    [(slice(9, 11), (375).to_bytes(2)), (slice(3, 4), b"\0"), (slice(11, 15), bytes(4)), (slice(11, 13), b"\xff\xff")],
    ids=["a better score", "another day", "a box twice", "no such box"],
)
def test_moves_are_checked_against_the_days_dice(place, value):
    assert flaw_of(forged(lambda data: data.__setitem__(place, value))) is Flaw.NOT_THE_DEAL


def test_any_bytes_give_a_game_or_a_flaw():
    random, flaws = Random(2), set()
    for _ in range(300):
        try:
            shared = read_code(
                forged(lambda data: data.__setitem__(random.randrange(len(data)), random.randrange(256)))
            )
            assert replay(shared.record(Player(""))).totals == (shared.score,)
        except BadCode as bad:
            flaws.add(bad.flaw)
    assert {Flaw.DAMAGED, Flaw.NOT_THE_DEAL} <= flaws


@pytest.mark.parametrize(
    ("sent", "shown"),
    [("\u202eAna\0\x1b\n B\u2066", "Ana B"), ("W" * 255, "W" * 12), ("<b>{0}%s", "<b>{0}%s"), ("\u200b", "")],
)
def test_a_name_stays_one_short_line_of_text(sent, shown):
    def rename(data):
        data[0], data[37:] = len(sent.encode()), sent.encode()

    assert read_code(forged(rename)).name == shown


def test_a_long_name_is_cut_when_it_is_sent():
    record = replace(at_random(Random(3)), players=(Player("Ж" * 500),))
    assert read_code(write_code(record, "00" * 5)).name == "Ж" * 12


@pytest.mark.parametrize(
    ("typed", "site"),
    [
        (" Example.org/Dice ", "https://example.org/Dice"),
        ("http://example.org:8000", "http://example.org:8000/"),
        ("https://example.org/my dice/?kiosk#deal=x", "https://example.org/my%20dice/"),
        *((bad, None) for bad in ("", "dice", "two words.org", "ftp://example.org", "https://[", "a.b/" + "c" * 200)),
    ],
)
def test_a_sites_address_is_tidied_or_refused(typed, site):
    assert site_of(typed) == site
    assert link_to(CODE, typed) == (f"{site}#deal={CODE}" if site else CODE)
