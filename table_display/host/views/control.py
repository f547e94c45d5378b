"""A button, on a screen or a sheet: its label, and the request that it sends."""

import msgspec

from protocol import requests as ask
from protocol.view import Control, Place


def control(
    label: str,
    request: ask.Request,
    place: Place = "menu",
    confirm: str = "",
    detail: str = "",
    *,
    id: str = "",
) -> Control:
    """A control that opens a page or gives an answer is named for it."""
    send = msgspec.to_builtins(request)
    which = send.get("page") or send.get("choice")
    return Control(label, send, place, confirm, detail, id or (f"{send['type']}:{which}" if which else ""))
