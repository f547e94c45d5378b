"""Picks: those with no cards guess who takes the hand. They move no chips, and nobody waits for them."""

from collections import Counter

from table_display.night.state.night import Night, require
from table_display.night.state.table import HandInPlay, Table
from table_display.poker.hand import Hand


def may_take_part(table: Table, player: int) -> bool:
    """They are at a hand in which they have no cards, or have folded them."""
    held = table.dealt_in(table.seat_of(player))
    return table.in_play is not None and (held is None or held.folded)


def open_seats(hand: Hand) -> list[int]:
    """Picks close with the betting, before any card is turned up."""
    contenders = hand.contenders
    is_open = len(contenders) > 1 and not hand.betting_is_over and not any(each.shown for each in contenders)
    return sorted(each.seat for each in contenders) if is_open else []


def pick(night: Night, by: int, table_id: int, hand: int, seat: int) -> Night:
    """It takes the place of any that they made earlier in the hand."""
    table = night.table_of(by)
    in_play = table.in_play
    is_open = in_play and (table.id, table.hands_dealt) == (table_id, hand) and open_seats(in_play.hand)
    require(is_open, "picks_closed", "stale")
    assert in_play
    require(may_take_part(table, by), "picks_need_no_cards")
    require(seat in open_seats(in_play.hand), "pick_is_out", "stale")
    return night.with_table(table.with_play(picks=in_play.picks | {by: seat}))


def came_true(hand: Hand, picks: dict[int, int]) -> list[int]:
    """The players who were right. Any share of the main pot counts, and a side pot alone does not."""
    winners = hand.main_pot_winners
    return [player for player, seat in picks.items() if seat in winners]


def called_it(night: Night, in_play: HandInPlay) -> tuple[str, ...] | None:
    """The names of those who were right. None if nobody picked."""
    return tuple(map(night.name_of, came_true(in_play.hand, in_play.picks))) if in_play.picks else None


def score(night: Night, hand: Hand, picks: dict[int, int]) -> Night:
    right = came_true(hand, picks)
    for player in (night.players[each] for each in picks):
        made, were_right = player.picks_made + 1, player.picks_right + (player.id in right)
        night = night.with_player(player.id, picks_made=made, picks_right=were_right)
    return night


class Tally:
    """The picks of many hands, by player."""

    def __init__(self) -> None:
        self.made: Counter[int] = Counter()
        self.right: Counter[int] = Counter()

    def take(self, hand: Hand, picks: dict[int, int]) -> None:
        self.made.update(picks.keys())
        self.right.update(came_true(hand, picks))

    def best(self) -> list[int]:
        """Those who were ever right, by how often, and then by how few tries it took."""
        return sorted(self.right, key=lambda player: (-self.right[player], self.made[player]))
