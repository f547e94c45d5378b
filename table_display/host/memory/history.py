"""The history sheets: a list of tonight's hands, and each one to read.

Pages are "history", "history/ID" for a hand, and "history/table/N/BEFORE" for more of the list, where table 0
is the viewer's own hands and BEFORE is a hand's id, or 0 for the latest.
"""

import re

from msgspec.structs import replace

from protocol import requests as ask
from protocol.sheet import Row, Section, Sheet
from table_display.host.archive import Archive
from table_display.host.memory.staging import staged, stored_hand
from table_display.host.memory.wording import hand_label, signed
from table_display.host.views import commentary
from table_display.host.views.awards import awards
from table_display.host.views.controls import control
from table_display.night.feats import chief_winner
from table_display.night.record import HandRecord
from table_display.night.state import Night, Refused
from table_display.poker.cards import UNKNOWN
from table_display.poker.hand import InHand
from table_display.poker.naming import hand_name
from table_display.poker.spelling import known

_HANDS_A_PAGE = 25
_PAGE = re.compile(r"history(?:/(?P<hand>[0-9]{1,15})|/table/(?P<table>[0-9]{1,6})/(?P<before>[0-9]{1,15}))?")


def sheet(archive: Archive, night: Night, page: str, viewer: int) -> Sheet:
    if not (found := _PAGE.fullmatch(page)):
        raise Refused("There is no such page.")
    if found["hand"]:
        return Sheet(page, *_one_hand(archive, night, int(found["hand"]), viewer))
    hands = _list(archive, night, viewer, int(found["table"] or 0), int(found["before"] or 0))
    to_keep = [] if found["table"] else _to_keep(night, viewer)
    title = "Receipt and hands" if to_keep and night.game.phase == "finished" else "Earlier hands"
    return Sheet(page, title, [*to_keep, hands])


def _to_keep(night: Night, viewer: int) -> list[Section]:
    if not any(each.player == viewer for game in night.games for each in game.buy_ins):
        return []
    controls = [
        control("Save my receipt", ask.Download("receipt")),
        control("Save my hands (PHH)", ask.Download("hands")),
    ]
    return [Section("To take home", controls=controls)]


def _list(archive: Archive, night: Night, viewer: int, table: int, before: int) -> Section:
    player = night.players[viewer]
    hands = archive.latest_hands(
        night.id, table or player.table, None if table else viewer, before, _HANDS_A_PAGE + 1
    )
    listed = list(hands.items())[:_HANDS_A_PAGE]
    rows = [_listed(night, number, record.as_seen_by(player.device), viewer) for number, record in listed]
    has_more = len(hands) > len(listed)
    earlier = [control("Earlier", ask.Open(f"history/table/{table}/{listed[-1][0]}"))] if has_more else []
    text = "The latest first." if rows else "No hand is over yet."
    return Section(f"Table {table}" if table else "Tonight", text, rows=rows, controls=earlier)


def _listed(night: Night, number: int, record: HandRecord, viewer: int) -> Row:
    hand, seat = record.hand, record.seat_of(viewer)
    held = hand.player(seat) if seat else None
    winner = record.players[chief_winner(hand).seat].name
    outcome = "shared" if sum(hand.won(each.seat) > 0 for each in hand.players) > 1 else f"{winner} won"
    return Row(
        [f"{hand_label(night, record).capitalize()} · {outcome}", _net(held) if held else ""],
        [control("Read", ask.Open(f"history/{number}"))],
        list(known(held.cards)) if held else [],
    )


def _net(held: InHand) -> str:
    return signed(held.stack - held.began_with)


def _one_hand(archive: Archive, night: Night, number: int, viewer: int) -> tuple[str, list[Section]]:
    record = stored_hand(archive, night, number).as_seen_by(night.players[viewer].device)
    hand = record.hand
    cast, table = staged(record.players, record.number, record.table)
    table = replace(table, hand=hand, history=record.history)
    boards = {"Board": hand.board, "Second board": hand.second_board}
    result = [Row([name], cards=list(cards)) for name, cards in boards.items() if cards]
    for award in awards(cast, table, hand):
        result.append(
            Row([" · ".join(filter(None, [award.line.lead + award.line.text, award.hand, award.edge]))])
        )
    replay = [control("Replay on the TV", ask.Replay(number))] if viewer in night.in_charge() else []
    return hand_label(night, record).capitalize(), [
        Section("Result", rows=result, controls=replay),
        Section(
            "Players", columns=["Player", "Chips"], rows=[_player(record, held) for held in hand.players]
        ),
        Section("The action", rows=[Row([line]) for line in commentary.log(cast, table)]),
    ]


def _player(record: HandRecord, held: InHand) -> Row:
    words = [record.players[held.seat].name, *["button"] * (held.seat == record.positions.button)]
    if held.folded:
        words.append("folded")
    elif UNKNOWN not in held.cards:
        words.append(hand_name(held.cards + record.hand.board).lower())
    return Row([" · ".join(words), _net(held)], cards=list(known(held.cards)))
