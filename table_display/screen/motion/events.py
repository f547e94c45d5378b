"""How each event looks: what moves, in what order, and with what sound."""

from protocol.view import Event, TableView
from table_display.screen.motion import ceremony, chips, podium
from table_display.screen.motion.cards import Dealer
from table_display.screen.motion.script import SETTLE_MS, Script
from table_display.screen.motion.timeline import Pose
from table_display.screen.picture.pieces import CardFace, Picture

_MOST_EVENTS = 40
_SHARE_OF_STEP = 0.92
_HEARTBEAT_MS = 900
_PANEL_GAP_MS = 12


def script_for(
    before: Picture, after: Picture, events: list[Event], table: TableView, *, breath_was_held: bool
) -> Script:
    lights_changed = "felt" in before and before["felt"] != after.get("felt")
    script = Script(_cut_to(before, after) if lights_changed else before, after)
    dealer, kinds = Dealer(script, table), {event.kind for event in events}
    for event in events[-_MOST_EVENTS:]:
        seat = event.seat or 0
        match event.kind:
            case "draw":
                dealer.draw(seat)
            case "shuffle":
                dealer.shuffle()
            case "cut":
                dealer.cut(seat)
            case "deal":
                dealer.deal(event.seats[:10])
            case "board":
                dealer.board(_places_of(event.cards, table), slowly=breath_was_held)
            case "twice":
                dealer.make_room()
            case "rabbit":
                dealer.rabbit()
            case "void":
                chips.give_all_back(script)
                dealer.sweep()
            case "out":
                _leave(script, seat)
            case "show":
                dealer.show(seat)
            case "fold" | "muck":
                dealer.muck(seat)
            case "post":
                chips.bet(script, seat, chips=1)
            case "call" | "raise":
                chips.bet(script, seat, chips=3)
            case "return":
                chips.give_back(script, seat)
            case "gather":
                chips.gather(script)
            case "win":
                chips.win(script, table, seat)
            case "forfeit":
                chips.forfeit(script, table, seat)
            case "check":
                _knock(script, seat)
            case "all_in":
                _stand(script, seat)
            case "level":
                _pulse(script, "blinds", beats=2)
                script.sound("blinds_up")
            case "turn":
                script.sound("turn", max(script.reveal_ms - script.now_ms, 0) + 250)
            case "join":
                _arrive(script, seat)
            case "finish":
                podium.celebrate(script)
    if "win" in kinds and "forfeit" not in kinds:
        ceremony.celebrate(script, table)
    if "forfeit" in kinds:
        ceremony.slam(script, "title")
    if table.stage == "shuffle":
        dealer.sweep()
    if lights_changed and table.face_off:
        script.sound("face_off", -script.now_ms)
        script.now_ms = 0
        ceremony.slam(script, "title")
        _line_up(script, table.face_off)
    elif table.title and "title" not in before:
        script.now_ms = 0
        ceremony.slam(script, "title")
    if table.held_breath and events:
        script.now_ms = script.reveal_ms
        script.hold("river", 0)
        script.now_ms += SETTLE_MS
        _pulse(script, "river", beats=2)
        script.sound("heartbeat")
        script.sound("heartbeat", _HEARTBEAT_MS)
    script.finish(table.step_ms * _SHARE_OF_STEP if table.step_ms else None)
    return script


def pop(script: Script, key: str) -> None:
    """A bubble swells as it comes, and fades as it goes."""
    if bubble := script.after.get(key):
        small, large = (bubble.to(bubble.box.zoomed(zoom, zoom)) for zoom in (0.4, 1.12))
        script.move(key, (0, small), (140, large), (240, bubble))
    else:
        script.hold(key, 0)


def _cut_to(before: Picture, after: Picture) -> Picture:
    """When the lights change, all is in its new place at once, but for cards that are still to be seen."""

    def faces(picture: Picture) -> dict[str, str]:
        shapes = ((key, part.shape) for key, piece in picture.items() for part in piece.block.parts[:1])
        return {key: shape.card for key, shape in shapes if isinstance(shape, CardFace)}

    seen = faces(before).items() & faces(after).items()
    still_to_come = {key for key in after if key.startswith(("hole.", "board."))} - {key for key, _ in seen}
    return {key: piece for key, piece in after.items() if key not in still_to_come}


def _line_up(script: Script, seats: list[int]) -> None:
    """A face-off's panels come one after another, so that no frame has to draw them all."""
    for place, key in enumerate(f"seat.{seat}" for seat in seats):
        if (panel := script.after.get(key)) and key not in script.tracks:
            script.tracks[key] = [Pose(0, None), Pose(place * _PANEL_GAP_MS, panel)]


def _places_of(cards: list[str], table: TableView) -> list[str]:
    boards = enumerate(table.boards)
    return [f"board.{board}.{n}" for board, dealt in boards for n, name in enumerate(dealt) if name in cards]


def _arrive(script: Script, seat: int) -> None:
    script.sound("chips")
    if plate := script.after.get(key := f"seat.{seat}"):
        script.move(key, (0, plate.to(plate.box.moved(0, -50)).faded(0)), (380, plate))


def _leave(script: Script, seat: int) -> None:
    if (plate := script.before.get(key := f"seat.{seat}")) and key not in script.after:
        script.move(key, (0, plate), (600, plate.to(plate.box.moved(0, -50)).faded(0)))
        script.hold(f"empty.{seat}", 400)


def _knock(script: Script, seat: int) -> None:
    script.sound("knock")
    if plate := script.after.get(key := f"seat.{seat}"):
        down = plate.to(plate.box.moved(0, 7))
        script.move(key, (0, plate), (60, down), (130, plate), (190, down), (270, plate))


def _stand(script: Script, seat: int) -> None:
    script.sound("all_in")
    old, plate = script.before.get(key := f"seat.{seat}"), script.after.get(key)
    if old and plate:
        script.move(key, (0, plate.over(old.box)), (220, plate.to(plate.box.moved(0, -16))), (420, plate))


def _pulse(script: Script, key: str, beats: int) -> None:
    if piece := script.after.get(key):
        swollen = piece.to(piece.box.zoomed(1.08, 1.08))
        for ms in range(0, beats * _HEARTBEAT_MS, _HEARTBEAT_MS):
            script.move(key, (ms, piece), (ms + 140, swollen), (ms + 300, piece), (ms + 420, swollen))
            script.move(key, (ms + 420, swollen), (ms + 640, piece))
