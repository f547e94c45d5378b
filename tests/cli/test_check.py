from tests.cli.output import lines
from tests.poker.histories import ALL_IN, DEALT, history

SMALL_RERAISE = history([*DEALT, "p3 cbr 100", "p1 cbr 120", "p2 f", "p3 f"])


def test_json_is_a_line_a_hand_in_the_files_order(run):
    result = run("--json", night=f"[10]\n{history()}[2]\n{history(ALL_IN)}", last=SMALL_RERAISE)
    assert result.stdout.splitlines() == [
        '{"finishing_stacks": [1000, 0, 500]}',
        '{"unfinished": true}',
        '{"finishing_stacks": [620, 480, 400]}',
    ]
    assert (result.exit_code, result.stderr) == (0, "")


def test_an_illegal_hand_exits_1(run):
    result = run("--json", "--rules", "casino", hand=SMALL_RERAISE)
    assert lines(result) == [{"illegal_action": 4, "reason": "The least raise is to 180."}]
    assert result.exit_code == 1


def test_a_wrong_recorded_result_exits_1_and_ours_is_printed(run):
    result = run("--json", hand=history(finishing_stacks=[0, 1000, 500]))
    assert lines(result) == [{"finishing_stacks": [1000, 0, 500]}]
    assert "hand: The stacks finish at [1000, 0, 500], but the file says [0, 1000, 500]." in result.stderr
    assert result.exit_code == 1


def test_decimals_come_out_as_they_went_in(run):
    cents = {"blinds_or_straddles": [0.1, 0.2, 0], "min_bet": 0.2, "starting_stacks": [1.1, 0.2, 3]}
    result = run(
        "--json", hand=history([*DEALT, "p3 f", "p1 f"], **cents, finishing_stacks=[1, 0.1 + 0.2, 3])
    )
    assert (result.exit_code, lines(result)) == (0, [{"finishing_stacks": [1, 0.3, 3]}])


def test_what_cannot_be_read_is_named_and_the_rest_is_still_checked(run):
    night = "[1]\n" + history(variant="'F7S'") + "[2]\n" + history()
    result = run("--json", "absent.phh", ".", night=night, wide=history().encode("utf-16"))
    errors = result.stderr.splitlines()
    assert errors[0].startswith("night, hand 1: The variant is 'F7S'")
    assert errors[1].startswith("wide: This is not UTF-8")
    assert [error.split(":")[0] for error in errors[2:]] == ["absent.phh", "."]
    assert [line.get("error") for line in lines(result)] == [errors[0], None, *errors[1:]]
    assert result.exit_code == 2


def test_people_get_a_sentence_a_hand_and_a_tally(run):
    result = run(night=f"[1]\n{history()}[2]\n{history([*DEALT, 'p1 f'])}[3]\n{history(ALL_IN)}")
    assert result.stdout.splitlines() == [
        "night, hand 1: The stacks finish at [1000, 0, 500].",
        "night, hand 2: Action 3, 'p1 f', is illegal. It is another player's turn.",
        "night, hand 3: The hand is unfinished.",
        "1 legal, 1 unfinished, 1 illegal.",
    ]


def test_hands_can_be_piped_in(run):
    assert lines(run("-", "--json", stdin=history())) == [{"finishing_stacks": [1000, 0, 500]}]


def test_a_heading_cannot_steer_the_terminal(run):
    assert run(night='["\\u001b[2J\\n"]\n' + history()).stdout.startswith(r"night, hand \x1b[2J\n: ")
