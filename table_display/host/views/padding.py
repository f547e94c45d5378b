"""Keeping a sealed message's length from telling a listener anything of a player's hidden cards.

Rounding lengths up is not enough, since a longer hand name would sometimes tip a message over a step. So each
secret is given the same room whatever it holds, and only then is the length rounded.
"""

from collections.abc import Callable
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from protocol import wire
from protocol.replies import Reply
from protocol.view import View, You
from table_display.host.views.sheets.reader import Reader

HAND_ROOM_BYTES = 96
"""The room for the hand's name, and for a move chosen ahead of its turn."""
BOARD_ROOM_BYTES = 56
"""More room for a name on a second board, and again for a low and the cards that play."""
PICK_ROOM_BYTES = 8
"""The room for a pick, which is hidden until the hand is over."""
HOLDING_ROOM_BYTES = 176
"""The room for what a beginner is told that they hold."""
BUTTONS_ROOM_BYTES = 240
"""The room for what they are told of their buttons."""
HELP_SWITCH_ROOM_BYTES = 40
"""The room for the label of the switch for help, and for help that has nothing to say."""
PROMPT_ROOM_BYTES = 512
"""The room for a prompt after a game, when only those who bluffed are asked a question."""
OWN_CARDS_ROOM_BYTES = 4096
"""The room for what a player's own cards add to a page of history or a receipt."""


class Padded(NamedTuple):
    reply: Reply
    extra_bytes: int = 0


def extra_for_view(view: View) -> int:
    if (you := view.you) is None:
        return 0
    further_names = len(view.table.boards[1:]) + bool(view.table.must_play)
    is_over = view.night.phase == "finished"
    room_bytes = HAND_ROOM_BYTES + BOARD_ROOM_BYTES * further_names + PROMPT_ROOM_BYTES * is_over
    room_bytes += PICK_ROOM_BYTES * bool(you.picking) + _room_for_help(view, you)
    without_secrets = replace(
        you,
        hand_name="",
        playing=[],
        ahead=you.ahead and replace(you.ahead, chosen=None),
        picking=you.picking and replace(you.picking, chosen=None),
        help=None,
        prompt=None if is_over else you.prompt,
    )
    encode = msgspec.msgpack.encode
    return max(0, room_bytes - len(encode(you)) + len(encode(without_secrets)))


def _room_for_help(view: View, you: You) -> int:
    """Everyone has it, since it is nobody else's business who has help."""
    switch_bytes = sum(len(each.label) for each in view.controls if each.id == "help")
    telling_bytes = HOLDING_ROOM_BYTES * bool(you.cards) + BUTTONS_ROOM_BYTES * bool(you.offer)
    return HELP_SWITCH_ROOM_BYTES - switch_bytes + telling_bytes


def for_reader(make: Callable[[Reader], Reply], reader: Reader) -> Padded:
    """A reply that may hold the reader's past cards. Its length follows from what the whole room has seen."""
    reply = make(reader)
    # A hand's cards are shown only to the device that they were dealt to.
    public = make(replace(reader, player=replace(reader.player, device="")))
    room_bytes = len(wire.encode(public)) + OWN_CARDS_ROOM_BYTES
    return Padded(reply, max(0, room_bytes - len(wire.encode(reply))))
