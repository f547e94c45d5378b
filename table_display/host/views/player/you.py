"""The part of a view that is one player's alone."""

from functools import lru_cache

from msgspec.structs import replace

from protocol import view
from table_display.host.views.player.help import help_for
from table_display.host.views.player.offers import choices_ahead, offer_for
from table_display.host.views.player.prompts import companion_prompt, prompt_for
from table_display.host.views.player.status import net, status
from table_display.host.views.table.commentary import board_in_view
from table_display.host.views.wording.hand_names import holding_name
from table_display.night.state.night import Night
from table_display.night.state.player import Player
from table_display.night.state.table import Table
from table_display.poker.cards import Cards
from table_display.poker.hand import Hand, InHand
from table_display.poker.variant import Variant


def _boards_in_view(hand: Hand) -> tuple[Cards, ...]:
    """A bomb pot's boards are played side by side. Before the flop they are all the same."""
    return hand.boards if hand.terms.bomb_boards and hand.boards[0] else (board_in_view(hand),)


@lru_cache(maxsize=1024)
def _holding(variant: Variant, hole: Cards, boards: tuple[Cards, ...]) -> tuple[str, list[str]]:
    """The hand's name, and the hole cards to mark. Every action's views ask again, so it is cached."""
    parts = [
        (board, share) for board in boards for share in variant.shares if board and variant.hole_cards_used
    ]
    playing = {card for part in parts for card in variant.hole_cards_playing(hole, *part)}
    name = " / ".join(holding_name(variant, hole, board) for board in boards)
    return name, [card for card in hole if card in playing]


def companion_view(night: Night, player: Player) -> view.You:
    """A browser that a laptop opened is told who its player is, and nothing of the hand."""
    in_charge, prompt = player.id in night.in_charge(), companion_prompt(night, player.id)
    return view.You(
        None, [], None, player.name, organiser=in_charge, prompt=prompt, companion=True, face=player.face
    )


def you_view(night: Night, player: Player, has_tv: bool, picking: view.Picking | None) -> view.You:
    table = night.tables[player.table]
    seat = table.seat_of(player.id)
    hand, turn = table.hand, table.turn
    held = table.dealt_in(seat)
    is_own_turn = night.is_running and table.is_turn_of(seat)
    offer = offer_for(night, table, hand, turn) if hand and turn and is_own_turn else None
    hand_name, playing = (
        _holding(hand.variant, held.cards, _boards_in_view(hand)) if hand and held else ("", [])
    )
    banner, is_about_turn = status(night, table, player, held)
    return view.You(
        seat=seat,
        cards=list(held.cards) if held else [],
        offer=offer,
        name=player.name,
        stack=0 if seat is None else table.stack(seat),
        folded=bool(held and held.folded),
        hand_name=hand_name,
        playing=playing,
        status=banner,
        status_is_turn=is_about_turn,
        organiser=player.id in night.in_charge(),
        ahead=_ahead(night, table, player, held),
        prompt=prompt_for(night, player.id, is_own_turn),
        moved=f"Move to table {table.id}, seat {seat}" if seat and _has_yet_to_arrive(night, player) else "",
        no_tv=not has_tv,
        help=help_for(night, player, offer),
        picking=picking,
        face=player.face,
        place=0 if seat or night.settings.is_cash else night.game.places.get(player.id, 0),
        net=net(held) if hand and held and hand.awards else 0,
    )


def after_anothers_move(
    you: view.You, night: Night, player: Player, picking: view.Picking | None
) -> view.You:
    """Only these parts change while a player waits on one street, or watches."""
    if you.seat is None:
        return replace(you, picking=picking)
    table = night.tables[player.table]
    held = table.dealt_in(you.seat)
    banner, is_about_turn = status(night, table, player, held)
    return replace(
        you,
        status=banner,
        status_is_turn=is_about_turn,
        ahead=_ahead(night, table, player, held),
        prompt=prompt_for(night, player.id, is_own_turn=False),
        help=help_for(night, player, None),
        picking=picking,
    )


def _ahead(night: Night, table: Table, player: Player, held: InHand | None) -> view.Ahead | None:
    # In a lesson each turn is explained when it comes, so nothing is chosen ahead of it.
    may_choose = night.is_running and not (player.away or player.leaving or night.game.is_lesson)
    return choices_ahead(night, table, table.hand, held) if table.hand and held and may_choose else None


def _has_yet_to_arrive(night: Night, player: Player) -> bool:
    """Their first action clears the time to walk. Until then they may not have looked at their phone."""
    return night.game.phase == "playing" and player.walking_until_ms > 0
