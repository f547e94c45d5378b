"""Reading the settings file that a command is given."""

from pathlib import Path

from table_display import toml_files
from table_display.host.errors import CannotHost
from table_display.host.settings.reading import UnquotedDecimal, read
from table_display.host.views.wording.settings_text import explained
from table_display.night.state.declarations import BadSetting
from table_display.night.state.settings import Settings

_MOST_KB = 64
_SYNTAX = "write each line as key = value, with quotes round anything but a plain number"


def read_file(path: Path) -> Settings:
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_KB * 1024 + 1)
        if len(data) > _MOST_KB * 1024:
            raise toml_files.BadFile(f"This is over {_MOST_KB} KB, which is too large for settings.")
        return read(toml_files.parse(data, UnquotedDecimal, _SYNTAX), Settings())
    except OSError as error:
        raise CannotHost(
            f"Cannot read the settings file {path} ({error.strerror}): check its name."
        ) from error
    except toml_files.BadFile as error:
        raise CannotHost(f"{path}: {error}") from error
    except BadSetting as error:
        raise CannotHost(f"In the settings file {path}, {explained(error)}") from error
