"""The history sheets: a list of a night's hands, and each one to read.

Pages are "history", "history/ID" for a hand, and "history/table/N/BEFORE" for more of the list, where table 0
is the viewer's own hands and BEFORE is a hand's id, or 0 for the latest.
"""

import re

from msgspec.structs import replace

from protocol import requests as ask
from protocol.sheet import Row, Section
from protocol.view import Control
from table_display.host.store.reader import StoreReader
from table_display.host.views.control import control
from table_display.host.views.sheets.paging import Contents, Listing, Part
from table_display.host.views.sheets.reader import Reader
from table_display.host.views.table import commentary
from table_display.host.views.table.game import is_usual
from table_display.host.views.table.past_table import put_back, stored_hand
from table_display.host.views.table.pots import paid_pots
from table_display.host.views.wording import numbers
from table_display.host.views.wording.hand_names import holding_name
from table_display.host.views.wording.phrases import hand_label, settings_of
from table_display.host.views.wording.variants import VARIANT_NAMES, game_name
from table_display.night.money import ledger
from table_display.night.state.night import Night, Refused
from table_display.night.stats.hand_record import HandRecord
from table_display.night.stats.records import chief_winner
from table_display.poker.cards import UNKNOWN
from table_display.poker.hand import InHand
from table_display.poker.spelling import known

_HANDS_A_PAGE = 25
_PAGE = re.compile(r"history(?:/(?P<hand>[0-9]{1,15})|/table/(?P<table>[0-9]{1,6})/(?P<before>[0-9]{1,15}))?")


def contents(store: StoreReader, reader: Reader, page: str) -> Contents:
    if not (found := _PAGE.fullmatch(page)):
        raise Refused("no_such_page")
    if found["hand"]:
        return _one_hand(store, reader, int(found["hand"]))
    hands = _list(store, reader, int(found["table"] or 0), int(found["before"] or 0))
    if found["table"]:
        return "Earlier hands", [hands]
    files = to_take_home(reader) if not reader.is_past and reader.night.game.phase != "finished" else []
    return "Earlier hands", [*files, hands, *_tables(store, reader)]


def to_take_home(reader: Reader) -> list[Section]:
    if not ledger.has_played(reader.night, reader.player.id):
        return []
    return [hand_files(reader, reader.opener("My receipt", "receipt"))]


def hand_files(reader: Reader, first: Control) -> Section:
    night = reader.night
    return Section(
        "To take home",
        controls=[
            first,
            control("Save my hands (PHH)", ask.Download("hands", night.id)),
            control("Save for a hand tracker", ask.Download("pokerstars", night.id)),
        ],
    )


def _tables(store: StoreReader, reader: Reader) -> list[Part]:
    def row(table: int) -> Row:
        name = f"Table {table}" + " · closed" * (table not in reader.night.tables)
        return Row([name], [reader.opener("Hands", f"history/table/{table}/0")])

    tables = store.tables_dealt_at(reader.night.id)
    is_only_own = set(tables) <= {reader.player.table}
    return [] if is_only_own else [Listing("tables", Section("By table"), tables, row)]


def _list(store: StoreReader, reader: Reader, table: int, before: int) -> Section:
    player = reader.player
    hands = store.latest_hands(
        reader.night.id, table or player.table, None if table else player.id, before, _HANDS_A_PAGE + 1
    )
    listed = list(hands.items())[:_HANDS_A_PAGE]
    rows = [_listed(reader, number, record.as_seen_by(player)) for number, record in listed]
    has_more = len(hands) > len(listed)
    earlier = [reader.opener("Earlier", f"history/table/{table}/{listed[-1][0]}")] if has_more else []
    text = "The latest first." if rows else "No hand is over yet."
    heading = f"Table {table}" if table else "That night" if reader.is_past else "Tonight"
    return Section(heading, text, rows=rows, controls=earlier)


def _listed(reader: Reader, number: int, record: HandRecord) -> Row:
    hand, seat = record.hand, record.seat_of(reader.player.id)
    held = hand.player(seat) if seat else None
    winner = record.players[chief_winner(hand).seat].name
    outcome = "shared" if sum(hand.won(each.seat) > 0 for each in hand.players) > 1 else f"{winner} won"
    label = hand_label(reader.night, record).capitalize()
    return Row(
        [
            " · ".join([label, *_game(reader.night, record, VARIANT_NAMES[hand.variant.name]), outcome]),
            _net(reader.night, record, held) if held else "",
        ],
        [reader.opener("Read", f"history/{number}")],
        list(known(held.cards)) if held else [],
    )


def _game(night: Night, record: HandRecord, name: str) -> list[str]:
    """What sets a hand apart from the usual game."""
    is_named = not is_usual(settings_of(night, record), record.hand.variant)
    return [name] * is_named + ["bomb pot"] * bool(record.hand.terms.bomb_boards)


def _net(night: Night, record: HandRecord, held: InHand) -> str:
    return numbers.chips_net(settings_of(night, record), held.stack - held.began_with)


def _one_hand(store: StoreReader, reader: Reader, number: int) -> Contents:
    night = reader.night
    record = stored_hand(store, night, number).as_seen_by(reader.player)
    hand = record.hand
    settings = settings_of(night, record)
    then, table = put_back(settings, record.players, hand, record.number, record.table)
    table = replace(table, history=record.history)
    boards = zip(("Board", "Second board"), hand.boards, strict=False)
    result = [Row([name], cards=list(cards)) for name, cards in boards if cards]
    for award in paid_pots(then, table, hand):
        words = str(award.line), award.hand, award.edge
        result.append(Row([" · ".join(filter(None, words))]))
    players = [_player(night, record, held) for held in hand.players]
    replay = [control("Replay on the TV", ask.Replay(number))] * (reader.in_charge and not reader.is_past)
    game = ", ".join(_game(night, record, game_name(hand.variant)))
    return hand_label(night, record).capitalize(), [
        Section("Result", game[:1].upper() + game[1:], rows=result, controls=replay),
        Section("Players", columns=["Player", numbers.chips_heading(settings)], rows=players),
        Section("The action", rows=[Row([line]) for line in commentary.log(then, table)]),
    ]


def _player(night: Night, record: HandRecord, held: InHand) -> Row:
    words = [record.players[held.seat].name, *["button"] * (held.seat == record.positions.button)]
    if held.folded:
        has_mucked = any(event.kind == "muck" and event.seat == held.seat for event in record.history)
        words.append("mucked" if has_mucked else "folded")
    elif UNKNOWN not in held.cards:
        names = (holding_name(record.hand.variant, held.cards, board) for board in record.hand.boards)
        words.append(" / ".join(name[0].lower() + name[1:] for name in names))
    return Row([" · ".join(words), _net(night, record, held)], cards=list(known(held.cards)))
