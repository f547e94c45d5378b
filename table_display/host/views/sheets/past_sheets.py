"""The sheets about past nights.

"nights" lists a player's own, and "unpaid" their debts from all of them. "night/ID" is one night's
settlement, and "night/ID/PAGE" its reel, or any of the ledger, history and news pages that tonight has.
"""

from collections.abc import Iterator

from protocol import requests as ask
from protocol.sheet import Row, Section
from protocol.view import CHIPS, Slide
from table_display.host.store.reader import StoreReader
from table_display.host.views.control import control
from table_display.host.views.room.reel import Reel
from table_display.host.views.sheets import history, notice_list
from table_display.host.views.sheets.ledger import ledger_sheet, totals
from table_display.host.views.sheets.paging import Contents, Listing, Part
from table_display.host.views.sheets.payments import mark_as_paid, payments
from table_display.host.views.sheets.reader import Reader
from table_display.host.views.wording import numbers
from table_display.host.views.wording.phrases import day, owed_on
from table_display.night.money import ledger
from table_display.night.state.game import Finish, Game
from table_display.night.state.night import Night, Refused
from table_display.night.stats.attendance import Attendance, Debt, PlayerPast


def nights(record: PlayerPast) -> Contents:
    def row(each: Attendance) -> Row:
        words = [day(each.began), f"night {each.night}", *["not settled"] * bool(each.debts)]
        money = numbers.in_currency(each.currency, each.decimals)
        net = "" if each.net is None else numbers.signed(money, each.net)
        return Row([" · ".join(words), net], [control("Open", ask.Open(f"night/{each.night}"))])

    text = "The latest first." if record.nights else "This is your first night."
    return "Earlier nights", [Listing("nights", Section("Your nights", text), record.nights, row)]


def unpaid(record: PlayerPast) -> Contents:
    def row(owed: tuple[Attendance, Debt]) -> Row:
        night, debt = owed
        amount, date = owed_on(night, debt), day(night.began)
        is_payer = debt.payment.payer == night.player
        mark = mark_as_paid(night.night, debt.payment, f"Has {debt.other} paid you the {amount} from {date}?")
        words = f"You owe {debt.other}" if is_payer else f"{debt.other} owes you"
        return Row(
            [f"{words} · {date}", amount],
            [*[mark] * (not is_payer), control("That night", ask.Open(f"night/{night.night}"))],
        )

    text = (
        "Each stays here until whoever is owed it, or the organiser, marks it as paid."
        if record.debts
        else "You are square. A mark can be taken back under Earlier nights."
    )
    return "Still to settle", [Listing("debts", Section("From earlier nights", text), record.debts, row)]


def contents(store: StoreReader, reader: Reader, page: str) -> Contents:
    match page.partition("/")[0]:
        case "":
            return day(store.began(reader.night.id)), _settlement(reader)
        case "ledger":
            return ledger_sheet(reader)
        case "history":
            return history.contents(store, reader, page)
        case "news":
            return notice_list.contents(store, reader, page)
    raise Refused("no_such_page")


def _settlement(reader: Reader) -> Iterator[Part]:
    night = reader.night
    if ledger.is_for_money(night):
        yield from payments(reader)
        yield totals(reader)
    yield from history.to_take_home(reader)
    pages = {"The reel": "reel", "Hands": "history", "Ledger": "ledger", "What happened": "news"}
    yield Section("More of that night", controls=[reader.opener(*each) for each in pages.items()])
    games = [game for game in night.games if game.phase != "lobby"]

    def place(finished: tuple[Game, Finish]) -> Row:
        game, finish = finished
        return Row([f"Game {game.number} · " * (len(games) > 1) + finish.name, numbers.ordinal(finish.place)])

    if places := [(game, each) for game in games for each in sorted(game.finishes, key=lambda f: f.place)]:
        yield Listing("places", Section("Places"), places, place)


def reel(night: Night, whole: Reel) -> Contents:
    """A sheet draws no chart, so it gives each line's peak. A player's own line is on their receipt."""
    peaks = [
        (night.name_of(player), numbers.written(amounts, most))
        for amounts, held in whole.peaks.items()
        for player, most in sorted(held.items(), key=lambda each: -each[1])
    ]
    heading = "The most chips held" if set(whole.peaks) <= {CHIPS} else "The biggest stacks"
    section = Section(heading, "" if peaks else "No hand was finished.")

    moments = [_moment(slide) for slide in whole.showing(night) if not slide.series]
    return "The reel", [*moments, Listing("peaks", section, peaks, lambda peak: Row([*peak]))]


def _moment(slide: Slide) -> Section:
    rows = [Row([str(slide.line)])] if slide.line else []
    rows += [
        Row([" · ".join(filter(None, [each.name, each.text]))], cards=each.cards) for each in slide.holdings
    ]
    rows += [Row(["Board"], cards=slide.board)] if slide.board else []
    return Section(slide.title, slide.text, rows=rows)
