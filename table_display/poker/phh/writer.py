"""A finished hand as PHH: what happened is written down, with nothing asked of the rules."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import time
from decimal import Decimal

from table_display.poker.events import Events
from table_display.poker.hand import Hand
from table_display.poker.limits import fixed_bet
from table_display.poker.phh.games import bet_fields, variant_fields
from table_display.poker.play import Entry
from table_display.poker.streets import BOARD_SIZE, Street

_ACTION_CODES = {"fold": "f", "check": "cc", "call": "cc", "bet": "cbr {}", "raise": "cbr {}", "muck": "sm"}

_Writing = Callable[[int], Decimal]


def fields_of(
    entries: Sequence[Entry], trim_antes: bool, hand: Hand, events: Events, decimals: int = 0
) -> dict[str, object]:
    """Every card in `hand` is written, so any that is secret must already be unknown.

    With `decimals`, a chip is a currency's smallest unit, and the amounts are written in money.
    """

    def amount(chips: int) -> Decimal:
        return Decimal(chips).scaleb(-decimals)

    posts = entries[::-1] if len(entries) == 2 else entries
    game = variant_fields(hand.variant)
    bets = amount(hand.big_blind), amount(fixed_bet(hand, Street.RIVER))
    return {
        **game,
        "ante_trimming_status": trim_antes or hand.terms.bomb_boards > 0,
        "antes": [amount(entry.ante) for entry in posts],
        "blinds_or_straddles": [amount(-each.blind if each.out_of_turn else each.blind) for each in posts],
        **dict(zip(bet_fields(game["variant"]), bets, strict=False)),
        "starting_stacks": [amount(entry.stack) for entry in entries],
        "actions": list(_actions(hand, events, amount)),
        "finishing_stacks": [amount(player.stack) for player in hand.players],
        **({"_decimals": decimals} if decimals else {}),
        **dict(_own_fields(hand, amount)),
    }


def _own_fields(hand: Hand, amount: _Writing) -> Iterator[tuple[str, object]]:
    terms, limit = hand.terms, hand.variant.limit
    if terms.bomb_boards:
        yield "_bomb_pot_boards", terms.bomb_boards
    if hand.boards[1:]:
        yield "_second_board", "".join(hand.boards[1])
    if terms.seven_deuce:
        yield "_seven_deuce", amount(terms.seven_deuce)
    if (limit == "pot" or terms.bomb_boards) and terms.small_blind is not None:
        yield "_small_blind", amount(terms.small_blind)
    if limit == "fixed" and (len(hand.players) == 2 or terms.is_uncapped):
        yield "_capped", not terms.is_uncapped


def _actions(hand: Hand, events: Events, amount: _Writing) -> Iterator[str]:
    labels = {player.seat: f"p{number}" for number, player in enumerate(hand.players, 1)}
    for player in hand.players:
        yield f"d dh {labels[player.seat]} {''.join(player.cards)}"
    with_chips = [player.seat for player in hand.players if player.began_with > player.ante]
    if hand.terms.bomb_boards and len(with_chips) > 1:
        yield from (f"{labels[seat]} cc" for seat in with_chips)
    # A card that was turned up by itself once the hand was over is not a show.
    to_show = {player.seat: player.cards for player in hand.players if player.shown}
    on_board = 0
    for event in events:
        if event.kind == "board" and on_board < BOARD_SIZE:
            on_board += len(event.cards)
            yield f"d db {''.join(event.cards)}"
        elif event.seat and event.kind in _ACTION_CODES:
            yield f"{labels[event.seat]} {_ACTION_CODES[event.kind].format(amount(event.total))}"
        elif event.seat and event.kind == "show" and event.cards == to_show.get(event.seat):
            yield f"{labels[event.seat]} sm {''.join(to_show.pop(event.seat))}"


def written(heading: int, fields: Mapping[str, object]) -> str:
    """One hand of a .phhs file, a line to a field. TOML libraries would give each amount a line."""
    lines = (f"{name} = {_value(value)}\n" for name, value in fields.items())
    return f"[{heading}]\n{''.join(lines)}\n"


def _value(value: object) -> str:
    match value:
        case time():
            return f"{value:%H:%M:%S}"
        case Decimal():
            return f"{value:f}"
        case list():
            return f"[{', '.join(map(_value, value))}]"
    # JSON's numbers and strings of printable characters are TOML's too.
    return json.dumps(value, ensure_ascii=False)
