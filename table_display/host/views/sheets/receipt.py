"""One player's night, as a sheet that the page can also turn into a picture to keep."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from protocol.sheet import Row, Section, Sheet
from table_display.host.store.reader import StoreReader
from table_display.host.views.sheets import history
from table_display.host.views.sheets.payments import caveat
from table_display.host.views.sheets.reader import Reader
from table_display.host.views.wording import numbers
from table_display.host.views.wording.hand_names import hand_name
from table_display.host.views.wording.phrases import day, file_name, hand_label, settings_of
from table_display.night.money import ledger
from table_display.night.state.game import Game
from table_display.night.state.night import Night, require
from table_display.night.stats.chart import Chart
from table_display.night.stats.highlights import MadeHand
from table_display.night.stats.player_stats import PlayerStats

_HANDS_TO_TELL_A_STYLE = 10
_KINDS_OF_PLAYER = {
    (False, True): "Choosy and bold. You waited for your hands, and then you bet them.",
    (False, False): "Choosy and patient. You waited for your hands, and let others do the betting.",
    (True, True): "Busy and bold. You played a lot of hands, and you did the betting.",
    (True, False): "Busy and curious. You played a lot of hands, and liked to call and see.",
}


def sheet(store: StoreReader, reader: Reader, page: str) -> Sheet:
    night, viewer = reader.night, reader.player
    require(ledger.has_played(night, viewer.id), "no_receipt")
    stats = PlayerStats()
    charts: defaultdict[int, Chart] = defaultdict(Chart)
    for stored in store.hands(night.id, viewer.id):
        record = stored.record.as_seen_by(viewer)
        charts[record.game].take(record)
        stats.take(record, record.seat_of(viewer.id) or 0)
    began = store.began(night.id)
    sections = [
        Section(
            f"Poker night · {day(began)}", rows=[Row([viewer.name], face=viewer.face), *_results(reader)]
        ),
        *_money(reader),
        *(_chart(night.games[game - 1], chart, viewer.id, len(charts) > 1) for game, chart in charts.items()),
        *([_style(stats)] if stats.dealt else []),
        *(
            [Section("Your best hands", rows=rows)]
            if (rows := [_hand(night, h) for h in stats.best_hands])
            else []
        ),
    ]
    hands = history.hand_files(reader, reader.opener("Read the hands", "history"))
    return Sheet(page, "Receipt", [*sections, hands], picture=file_name(night, began, "receipt.png"))


def _results(reader: Reader) -> Iterator[Row]:
    viewer = reader.player.id
    games = [game for game in reader.night.games if any(each.player == viewer for each in game.bought)]
    unfinished = "Not finished" if reader.is_past else "Still on"
    if ledger.has_cashed_out(reader.night, viewer):
        unfinished = "Cashed out"
    for game in games:
        kind = "Cash game" if game.settings.is_cash else "Tournament"
        yield Row([kind + f" · game {game.number}" * (len(games) > 1), _result(game, viewer) or unfinished])


def _result(game: Game, viewer: int) -> str | None:
    place = next((each.place for each in game.finishes if each.player == viewer), None)
    if place is None:
        return None
    if game.settings.is_cash:
        out = sum(each.chips for each in game.cash_outs if each.player == viewer)
        won = out - sum(each.chips for each in game.bought if each.player == viewer)
        net = "+" * (won > 0) + numbers.some_chips(game.settings, won)
        return f"{net} · {numbers.ordinal(place)} of {len(game.finishes)}"
    is_shared = sum(each.place == place for each in game.finishes) > 1
    title = "Joint " if is_shared else "Winner · " if place == 1 else ""
    return f"{title}{numbers.ordinal(place)} of {game.entrants}"


def _money(reader: Reader) -> Iterator[Section]:
    """With what has changed hands already, the lines add up to what is still to settle."""
    night, viewer = reader.night, reader.player.id
    account = next((each for each in ledger.accounts(night) if each.player == viewer), None)
    if account is None or not ledger.is_for_money(night):
        return
    money, name = partial(numbers.money, night.settings), night.name_of
    rows = [
        Row(["Paid in", money(account.paid_in)]),
        Row(["Got back", money(account.paid_out)]),
        Row(["For the night", numbers.net(night.settings, account.net)]),
    ]
    for each in ledger.paid_up_front(night):
        if each.payer == viewer:
            rows.append(Row([f"Paid up front to {name(each.payee)}", money(each.amount)]))
        elif each.payee == viewer:
            rows.append(Row([f"Collected up front from {name(each.payer)}", money(each.amount)]))
    for made in night.transfers:
        if made.payer == viewer:
            rows.append(Row([f"Paid to {name(made.payee)}", money(made.amount)]))
        elif made.payee == viewer:
            rows.append(Row([f"Collected from {name(made.payer)}", money(made.amount)]))
    yield Section("Money", "" if ledger.has_cashed_out(night, viewer) else caveat(reader), rows=rows)
    dues = [
        Row(
            [
                f"Pay {name(due.payee)}" if due.payer == viewer else f"Collect from {name(due.payer)}",
                money(due.amount),
            ]
        )
        for due in ledger.payments(night)
        if viewer in (due.payer, due.payee)
    ]
    yield Section(
        "To settle", _on_leaving(reader) if dues else "You are square: nothing to pay or collect.", rows=dues
    )


def _on_leaving(reader: Reader) -> str:
    """A payment that is made and not marked would be asked for again, perhaps by someone else."""
    night = reader.night
    if reader.is_past or not ledger.has_cashed_out(night, reader.player.id):
        return ""
    is_own = reader.in_charge or night.organiser is None
    who = "mark it" if is_own else f"have {night.actor(night.organiser)} mark it"
    return f"Your total is final, but not whom you settle with. If you settle now, {who} under “Ledger”."


def _chart(game: Game, chart: Chart, viewer: int, is_one_of_several: bool) -> Section:
    line = [each for each in chart.line(viewer, is_still_seated=True) if each is not None]
    first, last, most = (
        numbers.chips(game.settings, each) for each in (line[0], line[-1], chart.peaks()[viewer])
    )
    text = f"From {first} to {last} over {numbers.counted(chart.hands, 'hand')}. The most was {most}."
    return Section("Your stack" + f" · game {game.number}" * is_one_of_several, text, chart=line)


def _style(stats: PlayerStats) -> Section:
    number, is_clear = numbers.number, stats.chances >= _HANDS_TO_TELL_A_STYLE
    rows = [
        Row(["Hands played", f"{number(stats.played)} of {number(stats.chances)}"]),
        *[Row(["Bomb pots", number(stats.dealt - stats.chances)])] * (stats.dealt > stats.chances),
        Row(["Bets and raises", number(stats.raises)]),
        Row(["Calls", number(stats.calls)]),
        Row(["Pots won", number(stats.pots_won)]),
        Row(["Showdowns won", f"{number(stats.showdowns_won)} of {number(stats.showdowns)}"]),
    ]
    return Section(
        "Your style", _KINDS_OF_PLAYER[stats.is_loose, stats.is_aggressive] if is_clear else "", rows=rows
    )


def _hand(night: Night, made: MadeHand) -> Row:
    won, settings = made.record.hand.won(made.seat), settings_of(night, made.record)
    outcome = f"Won {numbers.chips(settings, won)}" if won else "Beaten"
    return Row([f"{hand_name(made.five)} · {hand_label(night, made.record)}", outcome], cards=list(made.five))
