"""The laptop's part in taking over a seat, against the real host."""

from contextlib import closing

from player_client.desktop.join_form import JoinForm
from player_client.desktop.session import Session
from player_client.desktop.storage import Storage
from tests.desktop.sessions import now_ms, wait
from tests.support.host import RunningHost


def run_laptop(folder, host, name):
    session = Session(JoinForm(host.url, "", name), Storage(folder), "127.0.0.1")
    session.begin(now_ms())
    return closing(session)


def test_play_here_takes_back_a_seat_that_was_handed_over(tmp_path):
    with RunningHost(tmp_path) as host, run_laptop(tmp_path / "laptop", host, "Ana") as laptop:
        wait(laptop, lambda: laptop.play)
        phone = host.connect()
        phone.send("hello", version=1, code=host.code, name="Ana", claim=True)
        prompt = wait(laptop, lambda: laptop.play.you.prompt)
        laptop._link.send({"type": "answer", "prompt": prompt.id, "choice": "yes"})
        wait(laptop, lambda: laptop.replaced)
        laptop.play_here()
        assert wait(laptop, lambda: laptop.play).you.organiser
        assert phone.expect("error")["code"] == "replaced"


def test_a_laptop_answers_a_roll_call(tmp_path):
    with RunningHost(tmp_path) as host:
        host.join("Ana")
        host.kill()
        host.port = 0
        host.start()
        with run_laptop(tmp_path / "laptop", host, "Ana") as laptop:
            wait(laptop, lambda: laptop.name_taken)
            laptop.claim_seat()
            assert wait(laptop, lambda: laptop.claim).names == ["Ana (organiser)"]
            laptop.answer_roll_call("yes")
            assert wait(laptop, lambda: laptop.play).you.name == "Ana"
