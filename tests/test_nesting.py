import json
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.nesting import JSON_DEPTH, TOML_DEPTH, TooDeep, check_json, check_toml

awkward = st.text("[]{}.\"'\\#\n a", max_size=300)


def test_json_may_be_as_deep_as_the_limit_and_no_deeper():
    check_json("[" * JSON_DEPTH + "]" * JSON_DEPTH)
    with pytest.raises(TooDeep):
        check_json('{"a":' * JSON_DEPTH + "[")


@settings(derandomize=True, max_examples=100)
@given(awkward)
def test_text_in_json_neither_counts_as_depth_nor_hides_it(text):
    check_json(json.dumps({text: "[" * 200 + text}))
    with pytest.raises(TooDeep):
        check_json(f"[{json.dumps(text)}," + "[" * JSON_DEPTH)


@pytest.mark.parametrize(
    "text",
    [
        "a." * 30_000 + "a = 1",
        "[" + "a . " * TOML_DEPTH + "a]",
        "x = 1\n" + '"a".' * TOML_DEPTH + "a = 1",
        "x = {y = 1, " + "a." * TOML_DEPTH + "a = 1}",
        "x = " + "{a = " * (TOML_DEPTH + 1),
        "# it's\nx = " + "[" * (TOML_DEPTH + 1),
        'x = """a""""\n' + "a." * TOML_DEPTH + "a = 1",
    ],
    ids=range(7),
)
def test_deep_toml_is_refused(text):
    with pytest.raises(TooDeep):
        check_toml(text)


@pytest.mark.parametrize("quote", ['"', "'", '"""\n', "'''\n"])
def test_dots_and_brackets_in_toml_text_numbers_and_comments_are_not_depth(quote):
    noise = ".[" * 50
    text = f"a = {quote}{noise}{quote.strip()} # {noise}\nb = [{'[1.5, 2.5], ' * 50}]"
    check_toml(text)
    assert tomllib.loads(text)["a"] == noise
