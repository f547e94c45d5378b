"""Places and bounties: who goes out, in what order, and the end of a tournament."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from table_display.facts import Fact, fact
from table_display.night.money import prizes, purchases
from table_display.night.state.cents import apportion
from table_display.night.state.game import Bounty, CashOut, Finish, PrizeSplit
from table_display.night.state.night import Ballot, Night
from table_display.night.state.table import Table
from table_display.night.votes import ballots
from table_display.poker.events import Event
from table_display.poker.hand import Hand

# Removals this close count as one. It is long enough for a vote and the hand that it waits for.
REMOVED_TOGETHER_MS = 3 * 60_000


def pay_bounties(night: Night, table: Table, hand: Hand, busted: Iterable[int]) -> Night:
    """All who win any board or share of the last pot that a busted seat was in share its bounty equally."""
    if not night.settings.price_on_head:
        return night
    heads: dict[tuple[int, ...], list[str]] = defaultdict(list)
    for seat in busted:
        last_pot = max(each.index for each in hand.awards if seat in each.pot.seats)
        seats = (winner for each in hand.awards if each.index == last_pot for winner, _ in each.winnings)
        winners = tuple(table.seats[winner].player for winner in dict.fromkeys(seats))
        amounts = apportion(night.settings.price_on_head, [1] * len(winners))
        night = night.with_game(bounties=(*night.game.bounties, *map(Bounty, winners, amounts)))
        heads[winners].append(night.sitting_at(table, seat).name)
    news = tuple(
        fact("bounties_go" if out[1:] else "bounty_goes", out=tuple(out), to=tuple(map(night.name_of, won)))
        for won, out in heads.items()
    )
    return night.recording("bounties_paid", each=news) if news else night


def awaits_rebuy(night: Night, table: Table) -> bool:
    return any(purchases.is_rebuying(night, table.seats[seat].player) for seat in table.busted)


def knock_out(night: Night) -> Night:
    """Unseat those with no chips, by what they began the hand with, and then those who are leaving."""
    ready = [table.id for table in night.tables.values() if table.is_free and not awaits_rebuy(night, table)]
    if not prizes.is_hand_for_hand(night):
        rounds = [[table] for table in ready]
    else:
        is_round_over = len(ready) == len(night.tables) and all(t.is_held for t in night.tables.values())
        rounds = [ready] if is_round_over else []
    for tables in rounds:
        night = _unseat(night, _busted([night.tables[table] for table in tables]))
        # Whoever leaves in the last hand has played them all, and is paid with the rest.
        if night.game.ending:
            continue
        seats = [seat for table in tables for seat in night.tables[table].seats.values()]
        leavers = {seat.player: seat.stack for seat in seats if night.players[seat.player].leaving}
        # If everyone with chips left at once, nobody would be there to win: their chips decide it instead.
        if leavers and len(leavers) == sum(map(bool, night.stacks().values())):
            return night.with_game(ending=True)
        night = _unseat(night, leavers)
    return night


def _busted(tables: list[Table]) -> dict[int, int]:
    """Each player's standing among those out at their own table, so that different tables tie."""
    return {
        table.seats[seat].player: -sum(other > own for other in table.busted.values())
        for table in tables
        for seat, own in table.busted.items()
    }


def finish(night: Night, by: PrizeSplit = "icm") -> Night:
    """Those who remain are placed by their chips."""
    stacks = night.stacks()
    paid = prizes.payouts(night.game, stacks, by)
    finishes = (*night.game.finishes, *placed(night, stacks, night.game.players_left))
    return close_game(night, tuple(replace(each, prize=paid[each.player]) for each in finishes))


def close_game(night: Night, finishes: tuple[Finish, ...]) -> Night:
    for table in night.tables.values():
        closed = replace(table.held(), stage="idle", notices=())
        night = night.with_table(closed.telling(Event("finish")))
    night = ballots.withdraw_each(night, Ballot, lambda ballot: not ballot.outlasts_game)
    return replace(night, notices=(), stoppages=()).with_game(
        phase="finished", finishes=finishes, ending=False, orders=(), proposed_split=None, on_break=None
    )


def placed(night: Night, scores: Mapping[int, int], last_place: int) -> list[Finish]:
    """Give these players the places up from the last, lowest score first. Equal scores share a place."""
    above = last_place - len(scores)
    return [
        Finish(player, night.name_of(player), above + 1 + sum(other > own for other in scores.values()))
        for player, own in sorted(scores.items(), key=lambda item: item[1])
    ]


def _unseat(night: Night, scores: Mapping[int, int]) -> Night:
    if not scores:
        return night
    game = night.game
    removed = {p: chips for p in scores if night.players[p].removal and (chips := night.stack_of(p))}
    together = _just_removed(night) if removed else []
    ranked = {each.player: each.removed_with or 0 for each in together} | dict(scores)
    stamps = {each.player: (each.removed_with, each.play_ms) for each in together}
    finishes = []
    for each in placed(night, ranked, game.players_left + len(together)):
        chips_then, play_ms = stamps.get(each.player, (removed.get(each.player), night.play_ms))
        finishes.append(replace(each, removed_with=chips_then, play_ms=play_ms))
    forfeits = [CashOut(player, chips) for player in scores if (chips := night.stack_of(player))]
    for player in sorted(scores, key=scores.__getitem__):
        table, seat = night.seat_of(player)
        night = purchases.cancel(night.with_table(table.vacated(seat)), player)
    earlier = game.finishes[: len(game.finishes) - len(together)]
    night = night.with_game(finishes=(*earlier, *finishes), cash_outs=(*game.cash_outs, *forfeits))
    return night.announcing("knocked_out", each=tuple(_news_of(night, each) for each in finishes))


def _news_of(night: Night, finish: Finish) -> Fact:
    if prize := prizes.won_by(night, finish.player):
        return fact("finishes_with_prize", name=finish.name, place=finish.place, prize=prize)
    return fact("finishes_in_place", name=finish.name, place=finish.place)


def _just_removed(night: Night) -> list[Finish]:
    """The latest to go, if they were removed one after another. Their chips place them, not their order."""
    run: list[Finish] = []
    for each in reversed(night.game.finishes):
        following_ms = min(other.play_ms for other in run) if run else night.play_ms
        if each.removed_with is None or each.play_ms + REMOVED_TOGETHER_MS < following_ms:
            break
        run.append(each)
    return run
