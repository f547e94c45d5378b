"""A client fetches each face once, and a whole room's without being turned away."""

from contextlib import closing

from protocol.client.address import Address
from protocol.client.connection import Connection
from protocol.client.faces import FETCH_GAP_MS, FaceCache
from protocol.replies import Faces
from protocol.requests import FACES_A_FETCH, Hello
from table_display.host.net.client import MESSAGES_A_SECOND
from tests.support.faces import FACES, png
from tests.support.host import RunningHost
from tests.support.waiting import eventually


def test_a_room_board_asks_for_each_face_once_and_within_the_hosts_limit():
    cache, room, asked = FaceCache(lambda: None), [str(number) for number in range(500)], []
    for ms in range(10_000):
        cache.png(room[ms % len(room)])
        if fetch := cache.take_fetch(ms / 1000):
            asked.append((ms, fetch.faces))
            cache.receive(Faces({face: b"png" for face in fetch.faces if face != "7"}))
    assert [face for _, faces in asked for face in faces] == room
    assert max(len(faces) for _, faces in asked) == FACES_A_FETCH
    assert len(asked) - 1 <= MESSAGES_A_SECOND / 2 * asked[-1][0] / 1000
    assert (cache.png("7"), cache.png("8"), cache.png("")) == (None, b"png", None)


def test_a_fetch_that_was_lost_with_its_link_is_made_again():
    cache = FaceCache(lambda: None)
    cache.png("1")
    fetch = cache.take_fetch(0)
    assert cache.take_fetch(FETCH_GAP_MS / 1000) is None
    cache.link_lost()
    assert cache.take_fetch(FETCH_GAP_MS / 1000) == fetch


def test_a_connection_fetches_them_by_itself(tmp_path):
    with RunningHost(tmp_path) as host:
        hello = Hello(1, host.code, role="screen")
        with closing(Connection(Address(*host.tcp), hello)) as connection:
            eventually(lambda: list(map(connection.faces.png, FACES)) == list(map(png, FACES)))
