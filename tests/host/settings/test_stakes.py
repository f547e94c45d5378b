"""Stakes as people type them, and what follows from them."""

import pytest

from table_display.host.settings.reading import UnquotedDecimal, read
from table_display.host.views.wording.settings_text import as_configured, as_written, explained
from table_display.night.games.levels import Blinds, blinds_at
from table_display.night.state.declarations import BadSetting
from table_display.night.state.settings import Settings

QUARTERS = {"stakes": "25c/50c", "buy_in": 50}


def game(*changes):
    settings = Settings()
    for written in changes:
        settings = read(written, settings)
    return settings


def refusal(*changes):
    with pytest.raises(BadSetting) as raised:
        game(*changes)
    return explained(raised.value)


@pytest.mark.parametrize(
    ("typed", "blinds", "currency"),
    [
        *(
            (each, (25, 50), "$")
            for each in ("25c/50c", "25C / 50C", "25/50c", "25c/50", "25¢-50¢", "25c 50c")
        ),
        *((each, (25, 50), "$") for each in ("25 cents / 50 cents", "$.25/.50", "$0.25–$0.50", "25c, 50c")),
        *((each, (25, 50), "") for each in ("0.25/0.50", ".25/.5", "0,25/0,50", "0,25 0,50", [0.25, 0.5])),
        *(
            (each, (25, 50), "€")
            for each in ("0,25/0,50 €", "€0.25/€0.50", "25ct/50ct", "0,25\u00a0€/0,50\u00a0€")
        ),
        *(
            (each, (100, 200), "$")
            for each in ("$1/$2", "$1/2", "1/2$", "＄１／＄２", "1/2 dollars", "$1-$2")
        ),
        ("1/2", (100, 200), ""),
        ("25c/50c €", (25, 50), "€"),
        ("25c to 50c", (25, 50), "$"),
        ("1/1", (100, 100), ""),
        ("50c/$1", (50, 100), "$"),
        ("50c/1", (50, 100), "$"),
        ("10p/20p", (10, 20), "£"),
        ("50p/£1", (50, 100), "£"),
        ("5,-/10,- kr", (500, 1000), "kr"),
        ("0.50/1 CHF", (50, 100), "CHF"),
        ("¥100/¥200", (100, 200), "¥"),
        ("100/200円", (100, 200), "円"),
        ("500/1,000 yen", (500, 1000), "¥"),
        ("0.25/0.50 KWD", (250, 500), "KWD"),
    ],
)
def test_stakes_are_read_as_typed_and_a_chip_is_the_smallest_unit(typed, blinds, currency):
    settings = game({"stakes": typed})
    assert (blinds_at(settings, 1), settings.currency) == (Blinds(*blinds), currency)
    assert settings.is_cash and settings.stack == settings.price == 100 * blinds[1]
    assert as_written(game(as_written(settings))) == as_written(settings)
    assert game(as_configured(settings)) == settings


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ({"stakes": "25/50"}, 'may be small change or not. Write "25c/50c" or "25.00/50.00"'),
        ({"stakes": "25/50", "buy_in": 50}, "may be small change or not"),
        ({"stakes": "0.25c/0.50c"}, "Write 25c or 0.25"),
        *(
            ({"stakes": each}, "the small blind and the big")
            for each in ("50c", "1/2/5", "NL50", "low", "1/")
        ),
        ({"stakes": "50c/25c"}, "the small blind first"),
        ({"stakes": "0/0"}, "a big blind above 0"),
        ({"stakes": "$1/€2"}, "one currency"),
        ({"stakes": "10p/20p", "currency": "€"}, "stakes is in £, but currency is €"),
        ({"stakes": "€1/€2", "buy_in": "$200"}, "stakes is in €, but currency is $"),
        ({"stakes": "25c/50c", "currency": "¥"}, "no cents"),
        ({"stakes": "¥0.5/¥1"}, "stakes must be whole in ¥"),
        ({"stakes": "$1/$2", "buy_in": 0}, "buy_in must cover the big blind of stakes"),
        (QUARTERS | {"big_blind": 20}, "big_blind is 20, but stakes make it 50"),
        (QUARTERS | {"small_blind": "$0.10"}, "small_blind is $0.10, but stakes make it 25"),
        (
            QUARTERS | {"starting_stack": 2000},
            "starting_stack is 2000, but with stakes a stack is the buy_in",
        ),
        (QUARTERS | {"min_stack": 20}, "give min_buy_in instead"),
        (QUARTERS | {"max_stack": 100}, "give max_buy_in instead"),
        (QUARTERS | {"min_stack": 2000, "min_buy_in": 30}, "min_stack and min_buy_in differ"),
        (QUARTERS | {"min_buy_in": 60}, "min_buy_in must be from the big blind of stakes up to buy_in"),
        (QUARTERS | {"max_buy_in": 40}, "max_buy_in must be buy_in or more"),
        ({"big_blind": "$0.50"}, 'give stakes instead, such as "25c/50c"'),
    ],
)
def test_what_is_doubtful_or_contradictory_is_refused_with_its_cause(written, words):
    assert words in refusal(written)


@pytest.mark.parametrize(
    "written",
    [
        QUARTERS | {"small_blind": 25, "big_blind": 50, "starting_stack": "5,000"},
        QUARTERS | {"small_blind": "25c", "big_blind": UnquotedDecimal("0.50"), "starting_stack": "$50"},
        QUARTERS | {"min_stack": 2000, "max_stack": "$100"},
        QUARTERS | {"preset": "cash_game", "min_buy_in": "$20", "max_buy_in": 100},
        {"game": "cash", "big_blind": "$0.50", "buy_in": 50},
        {"game": "cash", "small_blind": UnquotedDecimal("0.25"), "big_blind": UnquotedDecimal("0.5")},
    ],
)
def test_other_ways_to_say_the_same_game(written):
    settings = game(written)
    assert (blinds_at(settings, 1), settings.stack, settings.stack_limits) == (
        Blinds(25, 50),
        5000,
        (2000, 10_000),
    )


@pytest.mark.parametrize(
    ("changes", "buy_ins"),
    [
        ([{"stakes": "25/50", "buy_in": 5000}], (2000, 5000, 10_000)),
        ([QUARTERS, {"stakes": "10c/20c"}], (8, 20, 40)),
        ([{"buy_in": 40}, {"stakes": "25c/50c"}], (16, 40, 80)),
        ([{"buy_in": 5}, {"stakes": "$1/$2"}], (80, 200, 400)),
        ([QUARTERS, {"min_buy_in": 60}], (60, 60, 120)),
        ([QUARTERS, {"max_buy_in": 30}], (12, 30, 30)),
        ([QUARTERS, {"min_buy_in": 40}, {"max_buy_in": 30}], (12, 30, 30)),
        ([QUARTERS, {"max_buy_in": 60}, {"buy_in": 80}], (32, 80, 160)),
        ([QUARTERS, {"max_buy_in": 60}, {"stakes": "25c/50c"}], (20, 50, 60)),
    ],
)
def test_the_buy_ins_follow_the_stakes_unless_they_were_chosen_and_still_fit(changes, buy_ins):
    settings = game(*changes)
    least, most = settings.stack_limits
    assert (least, settings.stack, most) == tuple(100 * each for each in buy_ins)


def test_stakes_leave_a_tournaments_chips_alone_and_never_charge_for_a_free_game():
    tournament = game({"starting_stack": 6000}, QUARTERS, {"game": "tournament"})
    assert (tournament.stack, blinds_at(tournament, 1), tournament.is_in_money) == (
        6000,
        Blinds(10, 20),
        False,
    )
    for settings in (
        game(QUARTERS, {"buy_in": 0}),
        game(QUARTERS, {"game": "tournament", "buy_in": 0}, {"game": "cash"}),
    ):
        assert (settings.stakes, settings.price, settings.stack) == (None, 0, 2000)


def test_a_big_blind_alone_gets_a_small_blind_that_people_play():
    assert blinds_at(game({"game": "cash", "big_blind": "25c"}), 1) == Blinds(10, 25)


def test_a_cash_game_in_chips_is_as_it_was():
    settings = game({"game": "cash", "buy_in": "$50", "big_blind": "$50"})
    assert (blinds_at(settings, 1), settings.stack, settings.is_in_money) == (Blinds(25, 50), 2000, False)
