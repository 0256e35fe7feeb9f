from game.play.starting_order import StartingOrder


def test_only_those_who_tie_throw_again_and_only_for_their_own_places():
    contest, throwers = StartingOrder(5), []
    for total in (7, 9, 7, 4, 9, 12, 2, 12, 3, 5, 6):
        throwers.append(contest.thrower)
        contest.add(total)
    assert throwers == [0, 1, 2, 3, 4, 0, 1, 2, 4, 0, 2]
    assert (contest.thrower, contest.order) == (None, [4, 1, 2, 0, 3])
