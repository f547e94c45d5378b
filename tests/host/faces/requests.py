"""What a device asks of the host about faces."""

from protocol.replies import FaceChoices, Faces
from protocol.requests import PHOTO_SIDE_PX


def pixels(shade=0):
    return bytes((shade + at) % 251 for at in range(3 * PHOTO_SIDE_PX**2))


def fetch(device, *ids):
    device.ask_within_loop("fetch_faces", faces=ids)
    assert isinstance(device.replies[-1], Faces)
    return device.replies[-1].pngs


def take_photo(device, shade=0):
    assert device.ask("set_photo", pixels=pixels(shade)) is None
    return device.view.you.face


def offered(device, batch=0):
    device.ask("browse_faces", batch=batch)
    assert isinstance(device.replies[-1], FaceChoices)
    return device.replies[-1].faces
