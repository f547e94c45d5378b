"""Hand histories in the shapes that sites, trackers and editors really give them."""

import pytest

from table_display.poker import phh
from tests.cli.output import lines
from tests.poker.histories import ALL_IN, BOARD, DEALT, SHOWS, WHOLE, history

UNSEEN = ["d dh p1 ????", "d dh p2 ????", "d dh p3 ????"]
SHOVED = [*UNSEEN, *ALL_IN[3:]]
BLANK = ["p1 sm ????", "p2 sm ????"]
STOLEN = [*UNSEEN, "p3 cbr 80", "p1 f", "p2 f"]


@pytest.mark.parametrize(
    "actions, stacks",
    [
        pytest.param([*SHOVED, *BOARD, BLANK[0], SHOWS[1]], [0, 1000, 500], id="never shown"),
        pytest.param([*SHOVED, *BOARD, "p1 sm As??", SHOWS[1]], [0, 1000, 500], id="half shown"),
        pytest.param(
            [*SHOVED, *(act for street in BOARD for act in (*BLANK, street)), *SHOWS],
            [1000, 0, 500],
            id="shown on each street",
        ),
        pytest.param([*SHOVED, *SHOWS, *BOARD, *SHOWS], [1000, 0, 500], id="shown again at the end"),
        pytest.param([*SHOVED, *BOARD, *BLANK, *SHOWS], [1000, 0, 500], id="shown blank, then in full"),
        pytest.param(
            [f"d dh p{seat} {rank}{suit}" for suit in "sh" for seat, rank in enumerate("AKQ", 1)] + WHOLE[3:],
            [1000, 0, 500],
            id="hole cards one at a time",
        ),
        pytest.param(
            [*ALL_IN, *SHOWS, "d db 2c", "d db Kd", "", "d db 9h", *BOARD[1:]],
            [0, 1000, 500],
            id="the flop one at a time",
        ),
    ],
)
def test_a_shape_that_public_files_have(run, actions, stacks):
    result = run("--json", hand=history(actions))
    assert (result.exit_code, lines(result)) == (0, [{"finishing_stacks": stacks}])


def test_a_second_show_cannot_change_the_cards(run):
    result = run("--json", hand=history([*SHOVED, *SHOWS, BOARD[0], "p1 sm 5c5d"]))
    assert lines(result) == [{"illegal_action": 9, "reason": "That player was dealt AsAh, not 5c5d."}]


def test_a_pot_between_hands_that_were_never_shown_cannot_be_judged(run):
    result = run(hand=history([*SHOVED, *BOARD, *BLANK]))
    assert result.exit_code == 2 and "unknown cards" in result.stderr


@pytest.mark.parametrize("stated", [None, "[490, inf, inf]"])
def test_stacks_that_were_not_recorded_give_only_gains_and_losses(run, stated):
    hand = history(STOLEN, starting_stacks="[500, inf, inf]", finishing_stacks=stated)
    result = run("--json", hand=hand)
    assert lines(result) == [{"finishing_stacks": [490, None, None], "net": [-10, -20, 30]}]
    assert result.exit_code == 0
    assert "p1 is down 10, p2 is down 20, p3 is up 30" in run(hand=hand).stdout


def test_what_the_winner_lacks_is_named_as_rake(run):
    hand = history(finishing_stacks=[996.5, 0, 500])
    result = run("--json", hand=hand)
    assert (result.exit_code, lines(result)) == (0, [{"finishing_stacks": [996.5, 0, 500], "rake": 3.5}])
    assert "after 3.5 of rake" in run(hand=hand).stdout


@pytest.mark.parametrize(
    "changes",
    [
        pytest.param({"finishing_stacks": [1000, 0, 497]}, id="from a player who folded"),
        pytest.param({"finishing_stacks": [990, 5, 500]}, id="some went to a loser"),
        pytest.param({"finishing_stacks": [700, 0, 500]}, id="more than any house takes"),
        pytest.param({"finishing_stacks": [1003, 0, 500]}, id="chips were made"),
        pytest.param({"finishing_stacks": [997, 0, 500], "_rules": "'house'"}, id="Cardroom takes none"),
    ],
)
def test_other_missing_chips_are_a_wrong_result(run, changes):
    result = run(hand=history(**changes))
    assert result.exit_code == 1 and "but the file says" in result.stdout


@pytest.mark.parametrize(
    "content, cause",
    [
        ("\ufeff\r\nPokerStars Hand #2417: Hold'em No Limit ($0.05/$0.10 USD)\r\n", "PokerStars"),
        ("PokerStars Home Game Hand #2417: {Zoë}".encode("cp1252"), "PokerStars"),
        ('entry,at,order\n"-- ending hand #1 --",2024-01-05T20:00:00.000Z,17\n', "Poker Now"),
        ('"player_nickname","player_id","session_start_at"\n', "Poker Now"),
        (history(variant="“NT”"), "Line 1 has curly quotes"),
        ("{\\rtf1\\ansi " + history(), "rich text"),
        ("a." * 40_000 + "a = 1", "dotted key"),
        ("[" + '"a" . ' * 40_000 + "a]", "dotted key"),
        ("x = {" + "'='." * 40_000 + "a = 1}", "dotted key"),
        ('x = """a\\""""\n' + "a." * 40_000 + "a = 1", "dotted key"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_a_file_that_is_not_phh_is_named_for_what_it_is(run, content, cause):
    result = run(hand=content)
    assert result.exit_code == 2 and cause in result.stderr


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_dots_and_curly_quotes_in_text_are_only_text(run, ending):
    fields = {"event": "'''\na.b.c.d.e.f “1”'''", "_a.b": '"#.a.b.c.d.e" # a.b.c.d.e.f'}
    assert run(hand=history([*DEALT], **fields).replace("\n", ending)).exit_code == 0


def test_a_hand_copied_from_a_web_page_has_no_break_spaces(run):
    assert lines(run("--json", hand=history().replace(" ", "\xa0"))) == [{"finishing_stacks": [1000, 0, 500]}]


def test_a_file_over_the_limit_is_refused_without_being_read_whole(run, tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(17 * 2**20)
    assert "over 16 MB" in run("huge").stderr
    with (tmp_path / "huge").open("rb") as file:
        with pytest.raises(phh.Unreadable):
            phh.hands_from(file)
        assert file.tell() == 16 * 2**20 + 1
