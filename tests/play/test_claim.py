from dataclasses import replace

import pytest

from game.play.claim import Unplayable, claim, claim_newest
from game.store.store import Store
from positions import record

BEGUN = record("classic", "roll 1 2 3 4 6")


@pytest.fixture
def copies(tmp_path):
    stores = Store(tmp_path, inline=True), Store(tmp_path, inline=True)
    yield stores
    for store in stores:
        store.close()


def test_only_one_running_copy_has_a_match_at_a_time(copies):
    one, other = copies
    one.saves.write(BEGUN)
    match = claim(one, BEGUN)
    assert (claim(other, BEGUN), claim_newest(other, "classic")) == (Unplayable.ELSEWHERE, None)
    match.leave()
    assert claim_newest(other, "classic") == BEGUN


def test_a_save_that_was_ended_early_goes_to_the_history(copies):
    store, ended = copies[0], replace(BEGUN, abandoned=True)
    store.saves.write(ended)
    assert claim_newest(store, "classic") is None
    assert claim(store, ended) is Unplayable.ENDED
    assert (store.saves.unfinished(), store.history.count()) == ([], 1)
