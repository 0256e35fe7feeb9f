from game.play.draft import Draft
from game.play.match import Match
from game.rules.moves import Keep
from positions import record


def drafting(*faces):
    match = Match(record("ziltch", "roll 1 5 2 3 3 4"), None)
    draft = Draft(match)
    draft.choose(faces)
    return match, draft


def test_a_legal_pick_counts_in_the_hand_but_is_not_yet_a_move():
    match, draft = drafting(5, 1)
    assert (draft.moves(match.state), draft.applied(match.state).go.hand) == ((Keep((1, 5)),), 150)
    assert len(match.record.moves) == 1


def test_a_pick_that_does_not_score_stands_but_changes_nothing():
    match, draft = drafting(1, 2)
    assert (draft.faces, draft.moves(match.state), draft.applied(match.state)) == ((1, 2), (), match.state)


def test_a_saved_pick_returns_only_if_the_throw_shows_it():
    match, _ = drafting(1, 5)
    again = Draft(match)
    again.restore(match.state.go.thrown)
    assert again.faces == (1, 5)
    again.restore((1, 2, 2))
    assert again.faces == ()
