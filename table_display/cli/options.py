"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import platformdirs
import typer

DataDir = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Where games are saved. By default, in your user's data folder."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
AsCsv = Annotated[bool, typer.Option("--csv", help="Print CSV, for a spreadsheet.")]


def data_folder(chosen: Path | None) -> Path:
    return chosen.expanduser() if chosen else platformdirs.user_data_path("cardroom", appauthor=False)
