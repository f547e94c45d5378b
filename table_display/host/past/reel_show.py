"""The end of a game: the reel goes to the screens, and each bluffer is asked, in private, to reveal theirs.

Everyone who bluffed is asked about their own biggest. Asking only the biggest of all would tell that player
that nobody else's larger pot was a bluff. Only a yes passes through the night, so a no changes nothing
that anyone else is sent. Every device gets a view when the asking begins and ends, so that a listener cannot
tell who was asked.
"""

from functools import partial

from msgspec.structs import replace

from protocol.requests import Answer
from table_display.facts import fact
from table_display.host.broadcast import Broadcast
from table_display.host.engine import Engine
from table_display.host.past.background_reads import BackgroundReads
from table_display.host.past.cached_read import CachedRead
from table_display.host.views.room.past import BluffQuestion
from table_display.host.views.room.reel import Reel, bluff_size, reel_of
from table_display.host.views.wording.phrases import settings_of
from table_display.night.games import replays
from table_display.night.state.night import require

_ASK_MS = 120_000


class ReelShow:
    def __init__(self, engine: Engine, broadcast: Broadcast, reads: BackgroundReads) -> None:
        self._engine = engine
        self._broadcast = broadcast
        self._reading = CachedRead(reads, engine.clock, self._show)
        self._game: tuple[int, int] | None = None
        """The night and game whose reel is showing, or on its way."""
        self._reel = Reel([], {})
        self._asking_until_ms: int | None = None

    def keep_current(self) -> None:
        night, broadcast = self._engine.night, self._broadcast
        game = (night.id, night.game.number) if night.game.phase == "finished" else None
        if game != self._game:
            self._game, self._reel, self._asking_until_ms = game, Reel([], {}), None
            broadcast.past.reel, broadcast.past.bluffs = [], {}
        if game:
            self._reading.keep_current(game, partial(reel_of, night=night))
        if self._asking_until_ms is not None and self._asking_until_ms <= self._engine.clock.now_ms():
            self._asking_until_ms, broadcast.past.bluffs = None, {}
            broadcast.show(broadcast.devices_of(night.players))

    def _show(self, reel: Reel) -> None:
        night, broadcast = self._engine.night, self._broadcast
        if night.game.phase != "finished" or not reel.slides:
            return
        self._reel = reel
        asks, until_ms = night.settings.pace != "instant", self._engine.clock.now_ms() + _ASK_MS
        self._asking_until_ms = until_ms if asks else None
        broadcast.past.reel = reel.showing(night)
        broadcast.past.bluffs = {
            player: BluffQuestion(
                bluff.record.players[bluff.seat].device,
                fact("reveal_bluff", pot=bluff.pot, hand=replays.label(night, bluff.record)),
                until_ms,
                settings_of(night, bluff.record),
            )
            for player, bluff in reel.bluffs.items()
            if asks
        }
        broadcast.show([*broadcast.screens, *broadcast.devices_of(night.players if asks else ())])

    async def take_answer(self, player: int, answer: Answer) -> bool:
        """Returns False if the answer is to some other question."""
        night, broadcast = self._engine.night, self._broadcast
        prompt = broadcast.past.bluff_prompt(night, night.players[player])
        if prompt is None or prompt.id != answer.prompt:
            return False
        require(answer.choice in ("yes", "no"), "not_a_choice", "illegal")
        bluff, revealed = self._reel.bluffs[player], self._reel.revealed
        is_biggest = revealed is None or bluff_size(night, bluff) > bluff_size(night, revealed)
        if answer.choice == "yes" and is_biggest:
            await self._engine.apply(lambda night: replace(night, revealed_bluff=bluff.record.key))
            self._reel = replace(self._reel, revealed=bluff)
            broadcast.past.reel = self._reel.showing(night)
            broadcast.show(broadcast.screens)
        del broadcast.past.bluffs[player]
        broadcast.show(broadcast.devices_of([player]))
        return True
