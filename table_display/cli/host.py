"""`cardroom` with no subcommand: host a night."""

import ipaddress
from pathlib import Path
from typing import Annotated

import typer

from protocol.wire import HTTP_PORT, TCP_PORT
from table_display.cli.options import DataDir, data_folder


def _ipv4(text: str | None) -> str | None:
    try:
        if text is not None and ipaddress.IPv4Address(text).is_unspecified:
            raise typer.BadParameter("Leave it out to listen on every address.")
    except ValueError as error:
        raise typer.BadParameter(
            "Give one of this computer's IPv4 addresses, such as 192.168.1.20."
        ) from error
    return text


def host(
    context: typer.Context,
    config: Annotated[Path | None, typer.Option(metavar="FILE", help="A TOML file of settings.")] = None,
    data_dir: DataDir = None,
    address: Annotated[
        str | None,
        typer.Option(metavar="IP", callback=_ipv4, help="The one address to listen and advertise on."),
    ] = None,
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="For phones; 0 takes any.")
    ] = HTTP_PORT,
    tcp_port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="For laptops and screens; 0 takes any.")
    ] = TCP_PORT,
    headless: Annotated[
        bool, typer.Option("--headless", help="No TV: print the address and a QR code.")
    ] = False,
    new: Annotated[
        bool, typer.Option("--new", help="Begin a new night, even if a game is unfinished.")
    ] = False,
    bots: Annotated[int, typer.Option(metavar="N", min=0, help="Seat this many bots.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="When ready, print one line of JSON.")] = False,
) -> None:
    """Host a poker night: the TV shows the table, and friends scan its QR code to play."""
    if context.invoked_subcommand:
        return
    # The other subcommands start sooner without the network stack.
    from table_display.cli.evening import run
    from table_display.host.server import Launch
    from table_display.host.settings import read_file

    settings = read_file(config.expanduser()) if config else None
    run(Launch(data_folder(data_dir), settings, address, port, tcp_port, new, bots), headless, as_json)
