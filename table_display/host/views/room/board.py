"""The room board."""

from functools import partial

from protocol.board import Board, Figure, Sitter, TablePlan
from table_display.host.views.wording import numbers
from table_display.night.games import levels
from table_display.night.money import prizes
from table_display.night.state.night import Night
from table_display.night.state.table import Table

_LEADERS = 10
_PRIZES = 10


def board(night: Night) -> Board:
    game, settings = night.game, night.settings
    stacks = night.stacks()
    is_prize_game = game.phase == "playing" and settings.buy_in and not settings.is_cash
    by_place = prizes.on_offer(night) if is_prize_game else []
    chips, money = partial(numbers.chips, settings), partial(numbers.money, settings)
    of_entrants = f" of {game.entrants}" if game.finishes and not settings.is_cash else ""
    figures = [
        Figure("Players left" if game.finishes else "Players", f"{len(stacks)}{of_entrants}"),
        Figure("Average stack", chips(sum(stacks.values()) // max(1, len(stacks)))),
        *([Figure("Prize pool", money(sum(by_place)))] if by_place else []),
        *([Figure("Next break", when)] if (when := _next_break(night)) else []),
    ]
    paid = [Figure(numbers.ordinal(place), money(prize)) for place, prize in enumerate(by_place, 1)]
    # Without the bounty, the pool looks short of what everyone paid.
    bounty = [Figure("Bounty", money(settings.price_on_head))] if by_place and settings.bounty else []
    leaders = sorted(stacks, key=lambda player: -stacks[player])[:_LEADERS] if game.phase == "playing" else []
    return Board(
        figures,
        [*paid[: _PRIZES - len(bounty)], *bounty],
        [
            Figure(night.name_of(player), chips(stacks[player]), night.players[player].face)
            for player in leaders
        ],
        [_plan(night, table) for table in night.tables.values()],
        "Hand for hand" if game.phase == "playing" and prizes.is_hand_for_hand(night) else "",
    )


def _next_break(night: Night) -> str:
    game, settings = night.game, night.settings
    if game.phase != "playing" or not settings.break_every or not levels.will_rise(game):
        return ""
    if game.on_break:
        return "Now"
    later_levels = -game.level % settings.break_every
    if settings.level_hands:
        return f"After level {game.level + later_levels}"
    ms_left = max(0, game.level_ends_ms - night.play_ms) + later_levels * levels.level_ms(game)
    return f"In {-(-ms_left // 60_000)} min"


def _plan(night: Night, table: Table) -> TablePlan:
    hand = table.hand
    is_all_in = bool(
        hand
        and table.stage == "hand"
        and hand.betting_is_over
        and len(hand.contenders) > 1
        and any(map(hand.is_all_in, hand.contenders))
    )
    seated = {seat: night.sitting_at(table, seat) for seat in sorted(table.seats)}
    sitters = [Sitter(seat, player.name, player.face) for seat, player in seated.items()]
    return TablePlan(table.id, sitters, is_all_in)
