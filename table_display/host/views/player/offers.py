"""What a player may bet on their turn, and choose ahead of it."""

from functools import lru_cache

from protocol import view
from table_display.host.views.player.status import is_automatic
from table_display.host.views.wording import numbers
from table_display.night.play import turns
from table_display.night.state.night import Night
from table_display.night.state.table import Table, Turn
from table_display.poker.betting import options
from table_display.poker.hand import Hand, InHand
from table_display.poker.streets import Street


def offer_for(night: Night, table: Table, hand: Hand, turn: Turn) -> view.Offer:
    legal, held = options(hand, turn.seat), hand.player(turn.seat)
    coin = night.settings.coin if night.settings.is_in_money else 1
    half_blind = hand.big_blind if hand.big_blind % 2 else hand.big_blind // 2
    return view.Offer(
        turn=turn.id,
        call=legal.call,
        raise_to=legal.raise_to,
        raise_label="Raise to" if hand.price else "Bet",
        call_is_all_in=legal.call == held.stack,
        most_is_all_in=legal.raise_to is not None and legal.raise_to[1] == held.all_in_total,
        presets=_presets(hand, held, legal.call, coin, *legal.raise_to) if legal.raise_to else [],
        step=coin if night.settings.is_in_money else half_blind,
        automatic=is_automatic(night, table, turn),
    )


def _presets(hand: Hand, held: InHand, call: int, coin: int, least: int, most: int) -> list[view.Preset]:
    if hand.variant.limit == "fixed":
        return []
    # A pot-sized raise is the call, and then the pot as the call leaves it.
    called_pot = hand.pot + hand.blinds_short + call
    if hand.variant.limit == "pot":
        sizes = {"½ pot": hand.price + called_pot // 2, "¾ pot": hand.price + 3 * called_pot // 4}
    elif hand.street > Street.PREFLOP:
        sizes = {"½ pot": hand.price + called_pot // 2, "Pot": hand.price + called_pot}
    else:
        multiples = (3, 4) if hand.price <= hand.big_blind else (2, 3)
        sizes = {f"{times}×": hand.price * times for times in multiples}
    # Rounding up keeps a pot-sized raise at the pot limit, which `most` then cuts to the cent.
    sizes = {label: -(-size // coin) * coin for label, size in sizes.items()}
    sizes = {"Min": least, **sizes, "All in" if most == held.all_in_total else "Pot": most}
    totals = {label: min(most, max(least, size)) for label, size in sizes.items()}
    return [view.Preset(label, total, total == held.all_in_total) for label, total in totals.items()]


def choices_ahead(night: Night, table: Table, hand: Hand, held: InHand) -> view.Ahead | None:
    owed = turns.owed_ahead(hand, held.seat)
    chosen = turns.chosen_ahead(table, held.seat)
    if owed is None or (table.is_turn_of(held.seat) and not chosen):
        return None
    choices = _choices_ahead(numbers.chips(night.settings, owed) if owed else "")
    return view.Ahead(turns.spot(table, hand), choices, chosen)


@lru_cache(maxsize=64)
def _choices_ahead(owed: str) -> list[view.Choice]:
    return [
        view.Choice("check_fold", "Fold" if owed else "Check / Fold"),
        view.Choice("call", f"Call {owed}") if owed else view.Choice("check", "Check"),
        view.Choice("call_any", "Call any"),
    ]
