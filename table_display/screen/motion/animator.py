"""Views in, frames and sounds out. Time is an argument, and there is no window."""

from typing import NamedTuple

from msgspec.structs import replace

from assets.clock import LOW_TIME_MS
from assets.sound import Cue
from protocol.client.notices import Notices
from protocol.view import Event, Notice, TableView, View
from table_display.screen.clocks import aged
from table_display.screen.layout.compose import lay_out
from table_display.screen.layout.local import Local
from table_display.screen.motion.events import pop, script_for
from table_display.screen.motion.script import Script, Sound, changed
from table_display.screen.motion.timeline import Timeline
from table_display.screen.picture.pieces import Picture, Piece
from table_display.screen.picture.stage import Stage

_LATE_SOUND_MS = 250
_QUIET_EVENTS = ("turn", "join", "cut")
"""These events move nothing on the table, so what is moving may carry on."""
_ROOM_EVENTS = ("level", "finish")
"""All other events belong to a table, and are not heard over the room board."""


class _Step(NamedTuple):
    before: Picture
    events: list[Event]
    breath_was_held: bool
    length_ms: int
    start_ms: float
    ends_ms: float = 0


class Animator:
    def __init__(self, stage: Stage) -> None:
        self.view: View | None = None
        self._stage = stage
        self._local = Local()
        self._arrived_ms = 0.0
        self._laid_out: View | None = None
        self._picture: Picture = {}
        self._notices = Notices()
        self._timeline = Timeline()
        self._sounds: list[Sound] = []
        self._reveal: _Step | None = None
        """The latest step, which ends when its cards have turned."""
        self._frame: list[Piece] | None = None

    @property
    def moving(self) -> bool:
        return self._timeline.moving

    def take(self, view: View, arrived_ms: float) -> None:
        last, before = self.view, self._picture
        self.view, self._arrived_ms = view, arrived_ms
        self._notices.take(view.night, arrived_ms)
        self._lay_out(self._as_of(view, arrived_ms))
        if last is None or last.table.id != view.table.id or _is_a_leap(last, view):
            self._stop_motion()
            return
        if _scene(last) != _scene(view):
            self._stop_motion()
            before = {}
        events = [event for event in view.events if not self._local.board or event.kind in _ROOM_EVENTS]
        if not events and self._reveal and arrived_ms < self._reveal.ends_ms:
            # The odds come just after their card, and must not be seen before it has turned.
            self._timeline.drop(changed(before, self._picture))
            self._play(self._reveal, view.table)
            return
        if any(event.kind not in _QUIET_EVENTS for event in events):
            self._timeline.catch_up(arrived_ms)
            self._sounds.clear()
        self._timeline.drop(changed(before, self._picture))
        step = _Step(before, events, last.table.held_breath, view.table.step_ms, arrived_ms)
        script = self._play(step, view.table)
        self._sounds += [Sound(arrived_ms + ms, cue) for ms, cue in script.sounds]
        self._reveal = step._replace(ends_ms=arrived_ms + script.reveal_ms)

    def frame(self, stage: Stage, local: Local, now_ms: float) -> list[Piece]:
        """The pieces to paint now: the very same list as last time, if nothing has changed."""
        # While the host cannot be heard, nobody knows whether its clocks are running.
        held = local.trouble is not None
        view = self._laid_out if held else self.view and self._as_of(self.view, now_ms)
        if _framing(stage, local) != _framing(self._stage, self._local):
            self._stop_motion()
        if (view, stage, local) != (self._laid_out, self._stage, self._local):
            if view and self._laid_out and not local.board and _time_runs_low(self._laid_out, view):
                self.sound("time_low", now_ms)
            self._stage, self._local = stage, local
            before = self._picture
            self._lay_out(view)
            self._pop_reactions(before, now_ms)
        if self._frame is None or self._timeline.moving:
            self._frame = self._timeline.frame(self._picture, now_ms)
        return self._frame

    def sound(self, cue: Cue, ms: float) -> None:
        self._sounds.append(Sound(ms, cue))

    def sounds(self, now_ms: float) -> set[Cue]:
        """The sounds that have come due. One that was missed by too much is dropped."""
        due = {cue for ms, cue in self._sounds if 0 <= now_ms - ms < _LATE_SOUND_MS}
        self._sounds = [sound for sound in self._sounds if sound.ms > now_ms]
        return due

    def _as_of(self, view: View, now_ms: float) -> View:
        """The view with its clocks run on, and the notices whose turn it is."""
        view = aged(view, int(now_ms - self._arrived_ms))
        # The TV's answer to a key has the notices' place while it lasts.
        line = "" if self._local.toast else self._notices.line(now_ms)
        return replace(view, night=replace(view.night, notice=Notice(line, 0) if line else None))

    def _play(self, step: _Step, table: TableView) -> Script:
        table = replace(table, step_ms=step.length_ms)
        script = script_for(
            step.before, self._picture, step.events, table, breath_was_held=step.breath_was_held
        )
        self._start(script, step.start_ms)
        return script

    def _pop_reactions(self, before: Picture, now_ms: float) -> None:
        script = Script(before, self._picture)
        for key in before.keys() ^ self._picture.keys():
            if key.startswith("reaction."):
                pop(script, key)
        self._start(script, now_ms)

    def _start(self, script: Script, start_ms: float) -> None:
        if self._local.reduced_motion:
            script.stand_still()
        self._timeline.add(script.tracks, start_ms)

    def _stop_motion(self) -> None:
        self._reveal = None
        self._timeline.clear()
        self._sounds.clear()

    def _lay_out(self, view: View | None) -> None:
        self._laid_out = view
        self._picture = lay_out(self._stage, view, self._local)
        self._frame = None


def _framing(stage: Stage, local: Local) -> tuple[object, ...]:
    """When any of this changes, whatever is moving is on its way to the wrong place."""
    return stage.window_px, stage.four_colour, local.reduced_motion, local.page, not local.board


def _scene(view: View) -> str:
    """Nothing is animated from one scene to another."""
    return "playing" if view.night.phase == "paused" else view.night.phase


def _is_a_leap(last: View, view: View) -> bool:
    """Whether a view goes into a replay, out of one, or anywhere in it but on to the next step."""
    if not (last.replay and view.replay):
        return last.replay != view.replay
    moved = view.replay.step - last.replay.step
    return last.replay.title != view.replay.title or moved not in (0, 1)


def _time_runs_low(earlier: View, later: View) -> bool:
    was, now = earlier.table.ms_left, later.table.ms_left
    return was is not None and now is not None and was > now and now in (LOW_TIME_MS, 3000, 2000, 1000)
