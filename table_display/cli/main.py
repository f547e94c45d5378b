"""The cardroom command and its subcommands."""

import sys

import typer

from table_display.cli.backup import backup
from table_display.cli.check import check
from table_display.cli.export import export
from table_display.cli.host import host
from table_display.cli.ledger import ledger
from table_display.cli.nights import nights
from table_display.cli.odds import odds
from table_display.cli.replay import replay
from table_display.cli.screen import screen
from table_display.cli.settings import settings
from table_display.cli.standings import standings
from table_display.host.errors import CannotHost


def build() -> typer.Typer:
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback(invoke_without_command=True)(host)
    for command in (screen, settings, ledger, standings, nights, export, replay, backup, check, odds):
        app.command()(command)
    return app


def main() -> None:
    try:
        build()(prog_name="cardroom")
    except CannotHost as problem:
        sys.exit(str(problem))
