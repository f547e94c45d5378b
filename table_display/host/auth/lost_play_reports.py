"""Which devices are believed when they say that they have seen more than the store holds."""

from functools import partial

from protocol.requests import Hello
from table_display.host import tokens
from table_display.host.engine import Engine
from table_display.night.starting import lost_play

# Later than this, a player could wait to see how the hand goes, and then have it made void.
BELIEVED_FOR_PLAY_MS = 10_000
# The numbers must go on fitting the wire, whatever a device says.
_MOST_AHEAD = 10**9


class LostPlayReports:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._opened = engine.night

    async def hear(self, hello: Hello) -> None:
        """Call this before the device is welcomed, so that its first view does not take `seq` back."""
        night, opened = self._engine.night, self._opened
        if not (opened.skipped and hello.token and lost_play.is_proved_by(night, hello.seen)):
            return
        witness = tokens.holder_of(night, hello.token)
        if not (witness and hello.seen <= opened.seq + _MOST_AHEAD):
            return
        if hello.seen > night.seq:
            self._engine.night = lost_play.skip_past(night, hello.seen)
        played_ms = self._engine.night_now().play_ms - opened.play_ms
        is_true = hello.stamp == lost_play.stamp(opened, hello.seen)
        # Owning up empties `skipped`, so it is done once.
        if is_true and night.skipped and night.id == opened.id and played_ms <= BELIEVED_FOR_PLAY_MS:
            decks = lost_play.decks_out(opened)
            # The first view wipes out the device's proof, so this cannot wait for a failed disk.
            await self._engine.apply_even_unsaved(
                partial(lost_play.admit_loss, witness=witness.id, stored_decks=decks)
            )
