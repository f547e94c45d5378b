"""Serving the requests about faces and reactions."""

from contextlib import suppress

from protocol import requests as ask
from protocol.replies import FaceChoices, Faces
from table_display.host.faces import photos, stock
from table_display.host.net.client import Client
from table_display.host.requests.serving import Call
from table_display.host.room import Room
from table_display.host.store.writer import NotSaved
from table_display.night.people import faces, regulars
from table_display.night.state.night import Refused
from table_display.night.state.player import is_photo

CHOICES_A_BATCH = 12


def react(room: Room, client: Client, request: ask.React) -> None:
    assert client.player is not None
    room.reactions.pass_on(client.player, request.reaction)


def send_faces(room: Room, client: Client, request: ask.FetchFaces) -> None:
    """A photo goes only over a sealed link."""
    pngs = {face: png for face in request.faces if (png := stock.png(face))}
    if client.is_sealed and (wanted := [face for face in request.faces if is_photo(face)]):
        room.reads.send_faces(client, pngs, wanted)
    else:
        client.send(Faces(pngs))


async def offer_faces(call: Call, request: ask.BrowseFaces) -> None:
    """Regulars who are not here keep theirs for as long as there are others."""
    offered = faces.on_offer(call.room.engine.night, call.player, call.room.season.regulars_faces)
    first = request.batch % (len(offered) // CHOICES_A_BATCH) * CHOICES_A_BATCH
    call.client.send(FaceChoices(offered[first : first + CHOICES_A_BATCH]))


async def set_photo(call: Call, request: ask.SetPhoto) -> None:
    store, by, png = call.room.store, call.player, photos.png(request.pixels)
    face = photos.id_of(request.pixels, by, store.host_key.private)
    try:
        await store.add_photo(face, png)
    except NotSaved as error:
        raise Refused("photo_not_saved", "not_saved", reason=str(error)) from error
    await call.room.engine.apply(lambda night: night.with_player(by, face=face))


async def remove_photo(call: Call, request: ask.RemovePhoto) -> None:
    room, by = call.room, call.player
    is_namesake = room.engine.night.players[by].namesake is not None
    if is_namesake and regulars.is_lent(room.engine.night, by, request.face, await room.season.seasons()):
        await room.engine.apply(lambda night: regulars.take_off_lent(night, by, request.face))
        return
    await room.engine.apply(call.command)
    try:
        await room.store.delete_photo(request.face)
    except NotSaved as error:
        raise Refused("photo_not_removed", "not_saved", reason=str(error)) from error
    # Until a checkpoint the file has the old pages. If this one fails, the host tries each second.
    with suppress(NotSaved):
        await room.store.checkpoint()
