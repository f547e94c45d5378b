"""`cardroom export`: a night's finished hands, as PHH or for hand trackers."""

import sys
from functools import partial
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from table_display.cli.options import DataDir, Output, WhichNight, data_folder
from table_display.cli.output import printable
from table_display.cli.output_file import printing_to
from table_display.host.errors import CannotHost
from table_display.host.export.hands import Format, HandFile, with_cards_of
from table_display.host.store import reader
from table_display.night.people import lobby
from table_display.night.state.night import Night


def export(
    data_dir: DataDir = None,
    night: WhichNight = None,
    kind: Annotated[
        Format,
        typer.Option("--format", case_sensitive=False, help="A .phhs file, or text for hand trackers."),
    ] = Format.phh,
    player: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only this player's hands, with their own cards.")
    ] = None,
    output: Output = None,
) -> None:
    """Print a night's finished hands as one file. It has no card that was never shown, except --player's."""
    folder = data_folder(data_dir)
    with printing_to(output, folder), reader.reading_played(folder, or_lobby=True) as stored:
        chosen = stored.chosen(night)
        whose = None if player is None else _named(chosen, player)
        count = stored.hand_count(chosen.id)
        if not count:
            typer.echo(f"Night {chosen.id} has no finished hand.", err=True)
            return
        progress = Progress(
            *Progress.get_default_columns(),
            MofNCompleteColumn(),
            console=Console(stderr=True),
            redirect_stdout=False,
            # Hands that scroll up the same terminal are their own progress, and would tear the bar.
            disable=not sys.stderr.isatty() or sys.stdout.isatty(),
        )
        file = HandFile(kind, chosen, stored.began(chosen.id), whose, partial(with_cards_of, whose))
        written = 0
        with progress:
            for hand in progress.track(stored.hands(chosen.id), count, description=f"Night {chosen.id}"):
                if whose is None or hand.record.seat_of(whose):
                    written += 1
                    sys.stdout.buffer.write(file.text(written, hand).encode())
        sys.stdout.flush()
        if not written:
            typer.echo(printable(f"{player} was dealt no hand on night {chosen.id}."), err=True)


def _named(night: Night, name: str) -> int:
    """The name may be typed in any way that the lobby would take for the same one."""
    if found := lobby.named(night, name):
        return found.id
    names = ", ".join(sorted(player.name for player in night.players.values()))
    raise CannotHost(printable(f"Night {night.id} has no player called {name!r}. It has {names}."))
