"""The "What happened" sheet: every notice of a night. "news/ID" is those before that one."""

import re

from protocol.sheet import Row, Section
from table_display.host.settings import time_of_day
from table_display.host.store.notices import LESSON
from table_display.host.store.reader import StoredNotice, StoreReader
from table_display.host.views.sheets.paging import ROWS_A_PAGE, Contents
from table_display.host.views.sheets.reader import Reader
from table_display.host.views.wording.sentences import sentence
from table_display.night.games.teaching import practice_settings
from table_display.night.state.night import Night, Refused
from table_display.night.state.settings import Settings

_PAGE = re.compile(r"news(?:/(?P<before>[0-9]{1,15}))?")


def contents(store: StoreReader, reader: Reader, page: str) -> Contents:
    if not (found := _PAGE.fullmatch(page)):
        raise Refused("no_such_page")
    notices = store.latest_notices(reader.night.id, int(found["before"] or 0), ROWS_A_PAGE + 1)
    listed = notices[:ROWS_A_PAGE]
    has_tables = any(game.tables_opened > 1 for game in reader.night.games)

    def row(notice: StoredNotice) -> Row:
        where = f"Table {notice.table}: " if has_tables and notice.table is not None else ""
        time = time_of_day.written(notice.announced)

        return Row([where + sentence(notice.fact, _settings_then(reader.night, notice)), time])

    earlier = [reader.opener("Earlier", f"news/{listed[-1].id}")] if notices != listed else []
    text = "The latest first." if listed else "Nothing has been announced."
    heading = "That night" if reader.is_past else "Tonight"
    return "What happened", [Section(heading, text, rows=[*map(row, listed)], controls=earlier)]


def _settings_then(night: Night, notice: StoredNotice) -> Settings:
    if notice.game == LESSON:
        return practice_settings(night.settings)
    return night.games[notice.game - 1].settings
