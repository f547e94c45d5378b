"""The closing reel's slides."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from protocol.view import CHIPS, Amounts, Holding, Line, Series, Slide
from table_display.host.store.reader import StoreReader
from table_display.host.views.table.table_view import percent
from table_display.host.views.wording import numbers
from table_display.host.views.wording.hand_names import hand_name, holding_name
from table_display.host.views.wording.phrases import hand_label, settings_of
from table_display.night.state.night import Night
from table_display.night.state.player import COLOURS
from table_display.night.stats.bluffs import Bluff, bluff_in
from table_display.night.stats.chart import MOST_GAMES_JOINED, Chart, joined
from table_display.night.stats.hand_record import HandRecord
from table_display.night.stats.highlights import Beat, Highlights, Luck, MadeHand
from table_display.night.stats.picks import Tally
from table_display.night.stats.records import chief_winner, pot_size
from table_display.poker.hand import Hand
from table_display.poker.ranking import strength
from table_display.poker.streets import Street

_MOST_CHARTS = 5
_MOST_HOLDINGS = 3
_MOST_PICKERS = 3
_WHEN = {Street.PREFLOP: "before the flop", Street.FLOP: "on the flop", Street.TURN: "on the turn"}


class Reel(Struct, frozen=True):
    slides: list[Slide]
    bluffs: dict[int, Bluff]
    """Each player's biggest, if it beats the one that is revealed. These hold hidden cards."""
    revealed: Bluff | None = None
    peaks: dict[Amounts, dict[int, int]] = {}
    """The most that each player held. Games in money are kept apart from games in chips."""

    def showing(self, night: Night) -> list[Slide]:
        return [*self.slides, *([_bluff_slide(night, self.revealed)] if self.revealed else [])]


def with_faces(slides: list[Slide], night: Night) -> list[Slide]:
    """Faces are put in as the reel is sent, since one may be changed or removed while it runs."""
    faces = {player.name: player.face for player in night.players.values()}
    return [
        replace(
            slide,
            face=faces.get(slide.line.lead, "") if slide.line else "",
            holdings=[replace(each, face=faces.get(each.name, "")) for each in slide.holdings],
        )
        for slide in slides
    ]


def reel_of(store: StoreReader, night: Night) -> Reel:
    revealed, tally = None, Tally()
    # Amounts of money and of chips are never compared, added up or drawn to one scale.
    highlights: defaultdict[Amounts, Highlights] = defaultdict(Highlights)
    charts: defaultdict[Amounts, defaultdict[int, Chart]] = defaultdict(lambda: defaultdict(Chart))
    bluffs: dict[int, Bluff] = {}
    size = partial(bluff_size, night)

    for stored in store.hands(night.id):
        record, seen = stored.record, stored.record.as_seen_by(None)
        amounts = _amounts(night, record)
        highlights[amounts].take(seen)
        tally.take(seen.hand, seen.picks)
        charts[amounts][record.game].take(seen)
        if bluff := bluff_in(record):
            bluffer = record.players[bluff.seat]
            revealed = bluff if record.key == night.revealed_bluff else revealed
            is_biggest = bluffer.player not in bluffs or size(bluff) > size(bluffs[bluffer.player])
            if is_biggest and bluffer.is_for(night.players[bluffer.player]):
                bluffs[bluffer.player] = bluff
    bigger = {player: each for player, each in bluffs.items() if not revealed or size(each) > size(revealed)}
    peaks = {amounts: _peaks(games.values()) for amounts, games in charts.items()}
    slides = [
        slide
        for amounts, games in charts.items()
        for first in range(0, len(games), MOST_GAMES_JOINED)
        for slide in _charts(night, dict(list(games.items())[first : first + MOST_GAMES_JOINED]), amounts)
    ]
    pickers = [_best_picker(night, tally)] if tally.right else []
    return Reel([*slides, *_highlights(night, highlights), *pickers], bigger, revealed, peaks)


def bluff_size(night: Night, bluff: Bluff) -> tuple[bool, int]:
    """Chips and money cannot be compared, so any bluff in money counts for more."""
    return settings_of(night, bluff.record).is_in_money, bluff.pot


def _amounts(night: Night, record: HandRecord) -> Amounts:
    return numbers.amounts_at(settings_of(night, record))


def _peaks(charts: Iterable[Chart]) -> dict[int, int]:
    return dict(
        sorted((each for chart in charts for each in chart.peaks().items()), key=lambda each: each[1])
    )


def _charts(night: Night, charts: dict[int, Chart], amounts: Amounts) -> Iterator[Slide]:
    places = {each.player: each.place for each in night.game.finishes}
    charted = dict.fromkeys(player for chart in charts.values() for player in chart.peaks())
    players = sorted(charted, key=lambda player: places.get(player, len(places) + 1))
    seated = night.stacks()
    span = numbers.counted(sum(chart.hands for chart in charts.values()), "hand")
    span += f" in {len(charts)} games" * (len(charts) > 1)
    for first in range(0, len(players), COLOURS)[:_MOST_CHARTS]:
        group = players[first : first + COLOURS]
        colours = [night.players[player].colour for player in group]
        if len(set(colours)) < len(colours):
            colours = list(range(len(group)))
        lines = (joined(charts, player, [night.game.number] * (player in seated)) for player in group)
        series = list(map(Series, map(night.name_of, group), colours, lines))
        which = f" · the {'next' if first else 'top'} {len(group)}" if len(players) > COLOURS else ""
        title = f"{'Chips' if amounts == CHIPS else 'Money'} through the night"
        yield Slide(title, text=span + which, series=series, amounts=amounts)


def _highlights(night: Night, found: dict[Amounts, Highlights]) -> Iterator[Slide]:
    def titled(title: str, amounts: Amounts) -> str:
        return title + (" in chips" if amounts == CHIPS else " in money") * (len(found) > 1)

    for amounts, each in found.items():
        if each.biggest_pot:
            yield _biggest_pot(night, titled("The biggest pot", amounts), each.biggest_pot)
    if beats := [each.worst_beat for each in found.values() if each.worst_beat]:
        yield _worst_beat(night, max(beats, key=lambda beat: beat.loser.share))
    if hands := [each.best_hand for each in found.values() if each.best_hand]:
        yield _best_hand(night, max(hands, key=lambda made: strength(made.five)))
    for amounts, each in found.items():
        for title, player in {"The luckiest": each.luckiest(), "The unluckiest": each.unluckiest()}.items():
            if player is not None:
                yield _luck(amounts, titled(title, amounts), night.name_of(player), each.luck[player])


def _best_picker(night: Night, tally: Tally) -> Slide:
    best = tally.best()[:_MOST_PICKERS]
    (name, score), *others = (
        (night.name_of(each), f"{tally.right[each]} of {tally.made[each]}") for each in best
    )
    behind = " · ".join(f"{other}, {theirs}" for other, theirs in others)
    return Slide("The best judge of a hand", Line(name, f" called {score} right"), behind)


def _holding(record: HandRecord, seat: int, text: str) -> Holding:
    return Holding(record.players[seat].name, list(record.hand.player(seat).cards), text)


def _where(night: Night, record: HandRecord, board: int = 0) -> str:
    """A slide has room for one board, so it says which."""
    hand, label = record.hand, hand_label(night, record).capitalize()
    if hand.parted_on is not None:
        return f"{label}, run twice" + " · the second run" * board
    return label + f", the {('first', 'second')[board]} of two boards" * (len(hand.boards) > 1)


def _best_board(hand: Hand, seat: int) -> int:
    """The board on which they won most."""
    won = Counter({0: 0})
    for award in hand.awards:
        won[award.board or 0] += dict(award.winnings).get(seat, 0)
    return max(won, key=won.__getitem__)


def _biggest_pot(night: Night, title: str, record: HandRecord) -> Slide:
    hand = record.hand
    winner, pot = chief_winner(hand).seat, pot_size(hand)
    shown = sorted((each for each in hand.players if each.shown), key=lambda each: -hand.won(each.seat))
    chips = partial(numbers.chips, settings_of(night, record))
    won = f" won {chips(hand.won(winner))}" + f" of {chips(pot)}" * (hand.won(winner) != pot)
    board = _best_board(hand, winner)
    names = {each.seat: holding_name(hand.variant, each.cards, hand.boards[board]) for each in shown}
    return Slide(
        title,
        Line(record.players[winner].name, won),
        _where(night, record, board) + " · no cards were shown" * (not shown),
        [_holding(record, each.seat, names[each.seat]) for each in shown[:_MOST_HOLDINGS]],
        list(hand.boards[board]),
    )


def _worst_beat(night: Night, beat: Beat) -> Slide:
    record, pot, loser = beat.record, beat.pot, beat.loser
    others = sorted((stake for stake in pot.stakes if stake != loser), key=lambda stake: -stake.won)
    share, amount = percent(loser.share), numbers.chips(settings_of(night, record), pot.amount)
    is_split = record.hand.variant.pays_low or record.hand.terms.bomb_boards > 1
    chance = f" was due {share}% of {amount}" if is_split else f" was {share}% to win {amount}"
    return Slide(
        "The worst beat",
        Line(record.players[loser.seat].name, chance),
        f"{_where(night, record)} · all in {_WHEN[pot.street]}",
        [
            _holding(record, stake.seat, f"{percent(stake.share)}%, and {'won' if stake.won else 'lost'}")
            for stake in (loser, *others)[:_MOST_HOLDINGS]
        ],
        list(record.hand.boards[0]),
    )


def _best_hand(night: Night, made: MadeHand) -> Slide:
    record, hand = made.record, made.record.hand
    board = next(each for each in hand.boards if set(made.five) <= {*hand.player(made.seat).cards, *each})
    outcome = f"Won {numbers.chips(settings_of(night, record), won)}" if (won := hand.won(made.seat)) else ""
    return Slide(
        "The best hand",
        Line(record.players[made.seat].name, f" · {hand_name(made.five)}"),
        _where(night, record, hand.boards.index(board)),
        [_holding(record, made.seat, outcome)],
        list(board),
    )


def _luck(amounts: Amounts, title: str, name: str, luck: Luck) -> Slide:
    figures = abs(luck.surplus), luck.won, round(luck.expected)
    gap, won, worth = (numbers.written(amounts, each) for each in figures)
    outcome = f" beat the odds by {gap}" if luck.surplus > 0 else f" fell {gap} short of the odds"
    return Slide(title, Line(name, outcome), f"Won {won} from all-ins that were worth {worth}")


def _bluff_slide(night: Night, bluff: Bluff) -> Slide:
    record, hand = bluff.record, bluff.record.hand
    # With the board, a pair that everyone shared would be named as the bluffer's.
    held = hand_name(hand.variant.best_hand(hand.player(bluff.seat).cards, ()))
    bet, pot = (numbers.chips(settings_of(night, record), each) for each in (bluff.bet, bluff.pot))
    return Slide(
        "The bluff of the night",
        Line(record.players[bluff.seat].name, f" bet {bet}, and everyone folded"),
        f"{_where(night, record)} · a pot of {pot}",
        [_holding(record, bluff.seat, held)],
        list(hand.boards[0]),
    )
