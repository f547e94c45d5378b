"""The baseline for a tap: the same sockets and the same synced commit as the host, and no poker.

It commits each frame that it gets, and then sends a view's worth of bytes to every client.
"""

import asyncio
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor

import msgpack

from protocol import wire

STATE = "x" * 4000
VIEW_FILLING = "x" * 1800


async def relay(path: str) -> None:
    db = sqlite3.connect(path, check_same_thread=False)
    db.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE state (id PRIMARY KEY, body)"
    )
    writer = ThreadPoolExecutor(1)
    clients: list[asyncio.StreamWriter] = []

    def commit(number: int) -> None:
        with db:
            db.execute(
                "INSERT INTO state VALUES (1, ?) ON CONFLICT DO UPDATE SET body = excluded.body",
                (f"{number}{STATE}",),
            )

    async def serve(reader: asyncio.StreamReader, client: asyncio.StreamWriter) -> None:
        clients.append(client)
        while header := await reader.read(4):
            number = msgpack.unpackb(await reader.readexactly(int.from_bytes(header)))["turn"]
            await asyncio.wrap_future(writer.submit(commit, number))
            for each in clients:
                each.write(wire.frame(msgpack.packb({"turn": number, "filling": VIEW_FILLING})))

    server = await asyncio.start_server(serve, "127.0.0.1", 0)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(relay(sys.argv[1]))
