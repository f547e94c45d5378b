"""`cardroom settings`: the settings that a night would start with."""

from pathlib import Path
from typing import Annotated

import typer

from table_display.cli.options import DataDir, data_folder


def settings(
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]", help="A settings file to read.")] = None,
    data_dir: DataDir = None,
) -> None:
    """Print the settings in force, as TOML: the file's, or else last time's."""
    import tomli_w

    from table_display.host import archive
    from table_display.host.opening import last_time
    from table_display.host.settings import as_written, read_file

    if file:
        in_force = read_file(file.expanduser())
    else:
        with archive.reading(data_folder(data_dir)) as stored:
            in_force = last_time(stored.latest() if stored else None)
    typer.echo(tomli_w.dumps(as_written(in_force)).encode(), nl=False)
