"""The pages that a player can open."""

from protocol.sheet import Sheet
from table_display.host.sheets.ledger import ledger_sheet
from table_display.host.sheets.tables import tables_sheet
from table_display.host.sheets.tools import tools_sheet
from table_display.night.state import Night, Refused

_SHEETS = {"ledger": ledger_sheet, "tables": tables_sheet, "tools": tools_sheet}


def sheet(night: Night, page: str, viewer: int) -> Sheet:
    """A page is a sheet's name, and perhaps a slash and which one: "tables/3"."""
    name, _, which = page.partition("/")
    if name not in _SHEETS:
        raise Refused("There is no such page.")
    return Sheet(page, *_SHEETS[name](night, viewer, which))
