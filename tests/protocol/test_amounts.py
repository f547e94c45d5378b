import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from protocol.amounts import read_chips, read_money

CASES = json.loads(Path(__file__).with_name("amounts.json").read_text())


@pytest.mark.parametrize(
    ("read", "text", "value"),
    [(read_chips, *case) for case in CASES["chips"]] + [(read_money, *case) for case in CASES["money"]],
)
def test_amounts_as_people_type_them(read, text, value):
    if value is None:
        with pytest.raises(ValueError, match=r"\.$"):
            read(text)
    else:
        assert read(text) == value


@pytest.mark.parametrize(
    ("text", "cause"),
    [("1,200k", "ambiguous"), ("-5", "negative"), ("1.5", "whole"), ("12 00", "grouped"), ("x", "figures")],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        read_chips(text)


@given(st.integers(0, 10**12), st.sampled_from(["", ",", ".", " ", "\u00a0", "'"]))
def test_any_grouping_of_thousands_reads_the_same(chips, mark):
    assert read_chips(f"{chips:,}".replace(",", mark)) == chips


@given(st.text() | st.text("0123456789.,' km$"))
def test_any_text_gives_an_amount_or_a_sentence(text):
    for read in (read_chips, read_money):
        with suppress(ValueError):
            assert read(text) >= 0
