"""Views in, frames and sounds out. Time is an argument, and there is no window."""

from assets.sound import Cue
from protocol.view import View
from table_display.screen.clocks import LOW_TIME_MS, aged
from table_display.screen.layout import Local, lay_out
from table_display.screen.layout.stage import Stage
from table_display.screen.motion.choreography import choreograph
from table_display.screen.motion.script import Sound, changed
from table_display.screen.motion.timeline import Timeline
from table_display.screen.picture import Picture, Piece

_LATE_SOUND_MS = 250
_QUIET_EVENTS = ("turn", "join")
"""These move nothing on the table, so what is moving may carry on."""


class Show:
    def __init__(self, stage: Stage) -> None:
        self.view: View | None = None
        self._stage = stage
        self._local = Local()
        self._arrived_ms = 0.0
        self._laid_out: View | None = None
        self._picture: Picture = {}
        self._timeline = Timeline()
        self._sounds: list[Sound] = []
        self._frame: list[Piece] | None = None

    @property
    def moving(self) -> bool:
        return self._timeline.moving

    def take(self, view: View, arrived_ms: float) -> None:
        last, before = self.view, self._picture
        self.view, self._arrived_ms = view, arrived_ms
        self._lay_out(aged(view, 0))
        if last is None or _scene(last) != _scene(view):
            self._timeline.clear()
            before = {}
        if any(event.kind not in _QUIET_EVENTS for event in view.events):
            self._timeline.catch_up(arrived_ms)
            self._sounds.clear()
        if last is None:
            return
        script = choreograph(
            before, self._picture, view.events, view.table, breath_was_held=last.table.held_breath
        )
        self._timeline.drop(changed(before, self._picture))
        self._timeline.add(script.tracks, arrived_ms)
        self._sounds += [Sound(arrived_ms + ms, cue) for ms, cue in script.sounds]

    def frame(self, stage: Stage, local: Local, now_ms: float) -> list[Piece]:
        """The very same list as last time, if nothing has changed."""
        # While the host cannot be heard, nobody knows whether its clocks are running.
        held = local.trouble is not None
        view = self._laid_out if held else self.view and aged(self.view, int(now_ms - self._arrived_ms))
        if stage != self._stage:
            self._timeline.clear()
        if (view, stage, local) != (self._laid_out, self._stage, self._local):
            if view and self._laid_out and _time_runs_low(self._laid_out, view):
                self.sound("time_low", now_ms)
            self._stage, self._local = stage, local
            self._lay_out(view)
        if self._frame is None or self._timeline.moving:
            self._frame = self._timeline.frame(self._picture, now_ms)
        return self._frame

    def sound(self, cue: Cue, ms: float) -> None:
        self._sounds.append(Sound(ms, cue))

    def sounds(self, now_ms: float) -> set[Cue]:
        """Those that have come due. One that was missed by too much is dropped."""
        due = {cue for ms, cue in self._sounds if 0 <= now_ms - ms < _LATE_SOUND_MS}
        self._sounds = [sound for sound in self._sounds if sound.ms > now_ms]
        return due

    def _lay_out(self, view: View | None) -> None:
        self._laid_out = view
        self._picture = lay_out(self._stage, view, self._local)
        self._frame = None


def _scene(view: View) -> tuple[str, int]:
    """Nothing is animated from one scene to another."""
    return "playing" if view.night.phase == "paused" else view.night.phase, view.table.id


def _time_runs_low(earlier: View, later: View) -> bool:
    was, now = earlier.table.ms_left, later.table.ms_left
    return was is not None and now is not None and was > now and now in (LOW_TIME_MS, 3000, 2000, 1000)
