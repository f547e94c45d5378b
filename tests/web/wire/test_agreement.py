"""The page reads bytes, views and amounts exactly as the Python side does."""

import json
import random
from pathlib import Path

import msgpack
import pytest

from protocol import view as v
from protocol import wire
from protocol.amounts import read_amount
from protocol.replies import Welcome
from tests.web.support import room_scenes, scenes, table_scenes
from tests.web.support.defaults import with_defaults
from tests.web.support.modules import modules

EDGES = [2**bits + step for bits in (0, 5, 7, 8, 15, 16, 31, 32, 52) for step in (-1, 0, 1)] + [2**53 - 1]
VALUES = [
    *(None, True, False, 0.5, -1e-9, 1e300, "", "Zoë 李雷 محمد 🦊", "\ufeffmark", "nul\0"),
    *EDGES,
    *(-number for number in EDGES),
    *("x" * size for size in (31, 32, 255, 256, 65_535, 65_536)),
    *([1] * size for size in (0, 15, 16, 65_535, 65_536)),
    *({f"k{n}": n for n in range(size)} for size in (0, 15, 16, 65_536)),
    {"a": [[], {}, [None, {"b": -33}]]},
]


@pytest.fixture(scope="module")
def run(browser, tmp_path_factory):
    """Evaluates an expression of `x` for each input, with the page's pure modules in scope."""

    def run(expression, inputs):
        script = f"""(inputs) => {{
            const attempt = (x) => {{ try {{ return {expression}; }} catch {{ return "refused"; }} }};
            return JSON.stringify(JSON.parse(inputs).map(attempt));
        }}"""
        return json.loads(tab.evaluate(script, json.dumps(inputs)))

    with modules(
        browser, tmp_path_factory.mktemp("agreement"), "wire/messages.js", "kit/amounts.js", "kit/text.js"
    ) as tab:
        yield run


def test_page_reads_what_python_packs(run):
    packed = [wire.encode({"type": "pong", "value": value}).hex() for value in VALUES]
    assert run("readReply(bytes(x)).value", packed) == VALUES


def test_python_reads_what_the_page_packs(run):
    unpacked = [msgpack.unpackb(bytes.fromhex(payload)) for payload in run("hex(writeRequest(x))", VALUES)]
    assert unpacked == VALUES
    assert list(map(type, unpacked)) == list(map(type, VALUES))


def test_broken_bytes_are_refused(run):
    whole = wire.encode(Welcome("Zoë")).hex()
    broken = [whole[:end] for end in range(0, len(whole), 2)] + [whole + "00", "c1", "ddffffffff"]
    broken.append(wire.encode({"type": "pong", "__proto__": {"type": "view"}}).hex())
    assert set(run("readReply(bytes(x))", broken)) == {"refused"}


def test_a_reply_from_a_later_host_is_ignored(run):
    assert run("readReply(bytes(x))", [wire.encode({"type": "fireworks"}).hex()]) == [None]


def test_every_default_is_filled_as_the_protocol_defines_it(run):
    line = v.Line("Bob", " acts")
    bare = v.View(
        1, v.NightView("lobby", []), v.TableView(1, 0, [], 0, []), v.You(None, [], v.Offer(1, 0, None)), []
    )
    rare = scenes.changed(
        bare,
        night={
            "level": v.Level(1, 10, 20),
            "notice": v.Notice("Hi", 1, [v.Announcement(1, "Hi")]),
            "stoppage": v.Stoppage("hold", "Hold"),
        },
        table={"pots": [v.PotView("Pot", 1)], "outs": v.Outs(line, [])},
        events=[v.Event("shuffle")],
        settlement=v.Settlement([v.Account("Bob", "20", "0", "−20", -1)], [v.Payment("Bob", "Eli", "20")]),
    )
    named = [*vars(scenes).values(), *vars(room_scenes).values(), *vars(table_scenes).values()]
    views = [bare, rare, *(scene for scene in named if isinstance(scene, v.View))]
    kinds = set()
    expected = [{"type": "view", **with_defaults(view, kinds)} for view in views]
    for_screens = {v.Slide, v.Series, v.Holding, v.Season, v.SeasonRow}
    assert kinds >= {kind for kind in v.Part.__subclasses__() if kind.__module__ == v.__name__} - for_screens
    assert run("readReply(bytes(x))", [wire.encode(view).hex() for view in views]) == expected

    sheets = room_scenes.SHEETS.values()
    expected = [{"type": "sheet", **with_defaults(sheet, kinds)} for sheet in sheets]
    assert run("readReply(bytes(x))", [wire.encode(sheet).hex() for sheet in sheets]) == expected


def test_amounts_are_read_as_people_type_them(run):
    cases = json.loads((Path(__file__).parents[2] / "protocol" / "amounts.json").read_text("utf-8"))["chips"]
    read = run("[x, readAmount(x, COUNT).amount ?? null]", [text for text, _ in cases])
    assert read == cases


def test_amounts_are_written_as_the_laptop_writes_them(run):
    kinds = [v.Amounts(), v.Amounts("$", "", 2), v.Amounts("", " KWD", 3)]
    cases = [(amount, kind) for amount in (*EDGES, 750, 1005, 120_000) for kind in kinds]
    written = run("chips(...x)", [[amount, with_defaults(kind, set())] for amount, kind in cases])
    assert written == [kind.write(amount) for amount, kind in cases]


@pytest.mark.parametrize(
    ("amounts", "count"),
    [
        (v.CHIPS, 4000),
        (v.Amounts("CA$", "", 2), 2000),
        (v.Amounts("", " kr"), 500),
        (v.Amounts("", " KWD", 3), 1000),
    ],
)
def test_any_typing_is_read_as_the_laptop_reads_it(run, amounts, count):
    def on_the_laptop(text):
        try:
            amount = read_amount(text, amounts)
        except ValueError:
            return None
        # No stack is as large as this, and the page's numbers would not hold it exactly.
        return amount if amount < 10**15 else None

    pieces = [*"0125,. 'km-٣５$c", "000", "200", "50", amounts.before + amounts.after]
    chance = random.Random(1)
    texts = ["".join(chance.choices(pieces, k=chance.randint(1, 6))) for _ in range(count)]
    read = run(f"[x, readAmount(x, {json.dumps(with_defaults(amounts, set()))}).amount ?? null]", texts)
    assert [pair for pair in read if pair[1] != on_the_laptop(pair[0])] == []
