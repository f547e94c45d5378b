"""Which game a table is playing, and what is special about this hand."""

from protocol.view import Line
from table_display.host.views.wording import numbers
from table_display.host.views.wording.variants import game_name
from table_display.night.money import prizes
from table_display.night.play import bomb_pots, rota
from table_display.night.seating.balancing import is_final_table
from table_display.night.state.night import Night
from table_display.night.state.settings import Settings
from table_display.night.state.table import Table
from table_display.poker.streets import Street
from table_display.poker.variant import Variant

_USUAL = set(Settings().variants)


def is_usual(settings: Settings, variant: Variant) -> bool:
    """A night of nothing but the usual game does not spend room on saying so."""
    return {variant, *settings.variants} == _USUAL


def name(night: Night, variant: Variant) -> str:
    return "" if is_usual(night.settings, variant) else game_name(variant)


def bomb_pot(night: Night, table: Table) -> Line | None:
    """From when it is announced, just before the deal, until the cards are cleared."""
    if hand := table.hand:
        boards = hand.terms.bomb_boards
        ante = max(each.ante for each in (table.in_play and table.in_play.entries) or hand.players)
    elif table.stage == "shuffle" and table.rota.is_bomb_pot and (seats := bomb_pots.seats_in(night, table)):
        boards, ante = bomb_pots.boards(night, table, len(seats)), bomb_pots.ante(night)
    else:
        return None
    each = f"{numbers.chips(night.settings, ante)} each"
    return Line("Bomb pot", f" · two boards · {each}" if boards > 1 else f" · {each}") if boards else None


def final_table(night: Night, table: Table) -> Line | None:
    """From when its seats are drawn until its first flop."""
    game, hand = night.game, table.hand
    is_early = table.hands_dealt - bool(hand) == table.hands_at_arrival
    if not (is_early and is_final_table(night)) or (hand and hand.street > Street.PREFLOP):
        return None
    text = f" · {game.players_left} left of {numbers.number(game.entrants)}"
    if prizes.are_certain(game):
        text += f" · {numbers.money(game.settings, prizes.on_offer(night)[0])} to the winner"
    return Line("The final table", text)


def announcement(night: Night, table: Table) -> Line | None:
    """A game's name and how it differs, before its first hand is dealt and until that hand's flop."""
    variant = rota.variant_at(night, table)
    is_early = table.stage in ("draw", "shuffle") or (table.hand and table.hand.street == Street.PREFLOP)
    if not (is_early and table.rota.is_new and name(night, variant)):
        return None
    facts = []
    if variant.hole_cards_used:
        facts.append(f"use exactly {variant.hole_cards_used} of your {variant.hole_cards} cards")
    if variant.pays_low:
        facts.append("the best low wins half")
    return Line(game_name(variant), "".join(f" · {each}" for each in facts))
