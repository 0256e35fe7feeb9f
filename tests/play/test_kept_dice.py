from game.play.kept_dice import KeptDice, Spread, dice_showing

VALUES = {0: 5, 1: 1, 2: 5, 3: 1, 4: 3}


def test_of_two_equal_dice_the_one_that_was_tapped_is_kept():
    kept = KeptDice()
    kept.toggle(2)
    kept.follow(Spread((1, 1, 3, 5), chosen=(5,)), VALUES)
    assert kept.chosen == [2]


def test_a_locked_die_is_never_taken_for_a_later_pick():
    kept = KeptDice()
    kept.toggle(3)
    kept.lock()
    kept.follow(Spread((3, 5, 5), chosen=(1,), locked=((1,),)), VALUES)
    assert kept.groups == [[3], [1]]
    assert kept.in_play(VALUES) == [1, 0, 2, 4]


def test_locking_nothing_adds_no_group():
    kept = KeptDice()
    kept.lock()
    assert kept.locked == []


def test_the_rail_is_laid_with_dice_that_are_not_in_flight():
    kept = KeptDice()
    values = kept.lay(Spread((2, 3, 4), chosen=(6,), locked=((1,),)), flying=[0, 1, 3])
    assert (kept.groups, values[2], values[4]) == ([[2], [4]], 1, 6)


def test_faces_are_found_among_the_dice_in_the_order_given():
    assert dice_showing((1, 5), VALUES, [4, 3, 2, 1, 0]) == [3, 2]
