"""After a game: the standings and prizes, who pays whom, and each person's night."""

from collections.abc import Iterator

from pygame import Rect

from assets import palette, text
from player_client.desktop.layout import zones
from player_client.desktop.layout.pager import pager
from player_client.desktop.layout.zones import SIDE, columns, strip
from player_client.desktop.play import Play
from player_client.desktop.widgets import Label, Panel, Portrait, Widget
from protocol.view import Account, Payment, Settlement

_PITCH = 40
_HEADING = 44
_ACCOUNT_PITCH = 31
_MOST_ACCOUNTS = 16


def results(play: Play, sheet: Rect) -> Iterator[Widget]:
    yield Label(zones.HEADING, _title(play), 42, palette.GOLD, "black", "centre")
    # While a question is below it, the sheet has room for one list.
    if play.view.settlement and sheet == zones.SHEET:
        sheet, beside = columns(sheet, 2)
        yield from _payments(play, play.view.settlement, beside)
    yield from _standings(play, sheet)


def accounts(play: Play, settlement: Settlement) -> Iterator[Widget]:
    """Each person's night, in the side panel."""
    yield from _account(
        strip(SIDE, 8, 28, 6), Account("Tonight", "Paid in", "Got back", "Net"), 13, palette.MUTED
    )
    for index, each in enumerate(settlement.accounts[:_MOST_ACCOUNTS]):
        row = strip(SIDE, 38 + index * _ACCOUNT_PITCH, _ACCOUNT_PITCH, 6)
        if each.name == play.you.name:
            yield Panel(row, palette.BUTTON, radius=8)
        yield from _account(row, each, 15, palette.TEXT)


def _account(row: Rect, account: Account, size: int, ink: str) -> Iterator[Widget]:
    name, paid_in, paid_out, net = account.name, account.paid_in, account.paid_out, account.net
    yield Label(Rect(row.left + 8, row.top, 82, row.height), name, size, ink, "bold")
    yield Label(Rect(row.left + 92, row.top, 58, row.height), paid_in, size, palette.MUTED, align="right")
    yield Label(Rect(row.left + 156, row.top, 64, row.height), paid_out, size, palette.MUTED, align="right")
    tint = {1: palette.MINT, -1: palette.ALERT}.get(account.sign, ink)
    yield Label(Rect(row.left + 230, row.top, 70, row.height), net, size, tint, "bold", "right")


def _title(play: Play) -> str:
    night = play.view.night
    winners = [standing.name for standing in night.standings if standing.place == 1]
    if len(winners) != 1:
        return "Final standings"
    return f"{winners[0]} won the most" if night.level and night.level.is_cash else f"{winners[0]} wins"


def _standings(play: Play, panel: Rect) -> Iterator[Widget]:
    yield Panel(panel)
    standings = play.view.night.standings
    shown = standings[: (panel.height - 26) // _PITCH]
    if own := [standing for standing in standings[len(shown) :] if standing.name == play.you.name]:
        shown[-1] = own[0]
    for index, standing in enumerate(shown):
        row = strip(panel, 13 + index * _PITCH, _PITCH, 10)
        if standing.name == play.you.name:
            yield Panel(row, palette.BUTTON, radius=8)
        ink = palette.GOLD if standing.place == 1 else palette.TEXT
        place = Rect(row.left, row.top, 32, row.height)
        prize = Rect(row.right - 100, row.top, 90, row.height)
        name = Rect(row.left + 88, row.top, prize.left - row.left - 92, row.height)
        yield Portrait(Rect(row.left + 42, row.top + 2, 36, 36), play.face(standing.face), standing.name)
        yield Label(place, str(standing.place), 19, palette.MUTED, "bold", "right")
        yield Label(name, standing.name, 19, ink, "bold")
        yield Label(prize, standing.prize, 19, ink, "bold", "right")


def _payments(play: Play, settlement: Settlement, panel: Rect) -> Iterator[Widget]:
    yield Panel(panel)
    yield Label(strip(panel, 12, 28, 20), "To settle up", 16, palette.MUTED, "bold")
    me = play.you.name
    own = [payment for payment in settlement.payments if me in (payment.payer, payment.payee)]
    lines = [_own(payment, me) for payment in own] or [("You have nothing to settle", "", palette.MINT)]
    stressed = len(lines)
    own_paid = [payment for payment in settlement.paid if me in (payment.payer, payment.payee)]
    lines += [_paid(payment, me, palette.TEXT) for payment in own_paid]
    lines += [
        (f"{payment.payer} pays {payment.payee}", payment.amount, palette.MUTED)
        for payment in settlement.payments
        if payment not in own
    ]
    lines += [_paid(payment, me, palette.MUTED) for payment in settlement.paid if payment not in own_paid]
    room = (panel.height - _HEADING - 8) // _PITCH
    first = 0
    if len(lines) > room:
        room -= 1
        # The other tabs have the scrolling while they are open.
        first = play.scroll_within(0, len(lines) - room) if play.tab == "table" else 0
        foot = strip(panel, panel.height - 42, 32, 10)
        yield from pager(play, foot, range(first, first + room), len(lines), "table")
    for row, (words, amount, ink) in enumerate(lines[first : first + room]):
        style = text.Style(22, ink, "black") if first + row < stressed else text.Style(17, ink)
        yield from _payment(strip(panel, _HEADING + row * _PITCH, _PITCH, 20), words, amount, style)


def _payment(row: Rect, words: str, amount: str, style: text.Style) -> Iterator[Widget]:
    """The amount has a place of its own, so that a long name never cuts it short."""
    wide = min(text.width(amount, style) + zones.GAP, row.width // 2)
    yield Label(Rect(row.left, row.top, row.width - wide, row.height), words, *style)
    yield Label(Rect(row.right - wide, row.top, wide, row.height), amount, *style, align="right")


def _paid(payment: Payment, me: str, ink: str) -> tuple[str, str, str]:
    payer = "You" if payment.payer == me else payment.payer
    return f"{payer} already paid {'you' if payment.payee == me else payment.payee}", payment.amount, ink


def _own(payment: Payment, me: str) -> tuple[str, str, str]:
    if payment.payer == me:
        return f"Pay {payment.payee}", payment.amount, palette.GOLD
    return f"{payment.payer} pays you", payment.amount, palette.MINT
