"""A player's device is never ahead of the TV. The TV has turned a view's cards, and shown its odds and its
result, by the time that the device stops holding that view back.
"""

from protocol.view import View

REVEAL_MS = 1200
SLOW_RIVER_MS = 2000
DRAW_MS = 3000
REVEALING = ("board", "show", "win", "rabbit", "out")


def reveal_ms(view: View, before: View) -> int:
    """How long after it arrives a view may be shown. Later views wait behind it, but a turn never waits."""
    you = view.you
    if you and (you.no_tv or (you.offer and not you.offer.automatic)):
        return 0
    kinds = {event.kind for event in view.events}
    if "draw" in kinds:
        return min(view.table.step_ms, DRAW_MS)
    if kinds.isdisjoint(REVEALING):
        return 0
    return min(view.table.step_ms, SLOW_RIVER_MS if before.table.held_breath else REVEAL_MS)
