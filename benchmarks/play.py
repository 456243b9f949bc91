"""How long a decision in `spm play` takes to reach a table's seven screens.

./scripts/benchmark play [--edition en] [--pause SECONDS] [--decisions N] [--rounds N]

One table of six phones is timed against ten that play at once, and a long game's last decisions against its first.
Each screen holds a connection and waits for its view, as the page does. A table pauses for a random time between two
decisions, and picks at random. The server is a process of its own, and saves each decision to the disk.
"""

import argparse
import asyncio
import json
import re
import subprocess
import sys
import tempfile
import time
from random import Random
from statistics import median, quantiles
from typing import Any

TABLES, PHONES = 10, 6
MOST_FOR_TEN, MOST_FOR_LAST = 3, 2
ENDS = 60
"""So many decisions count as a game's first turns, and as its last."""


class Screen:
    def __init__(self, port: int, path: str) -> None:
        self.port, self.path = port, path
        self.view: dict[str, Any] = {"step": -1, "told": 0}
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ask(self, route: str, body: dict[str, Any] | None = None) -> dict[str, Any]:
        reader, writer = self._streams = self._streams or await asyncio.open_connection("127.0.0.1", self.port)
        method, data, host = "POST" if body else "GET", json.dumps(body) if body else "", f"127.0.0.1:{self.port}"
        headers = f"Host: {host}\r\nOrigin: http://{host}\r\nContent-Length: {len(data)}"
        writer.write(f"{method} {self.path}api/{route} HTTP/1.1\r\n{headers}\r\n\r\n{data}".encode())
        head = await reader.readuntil(b"\r\n\r\n")
        answer: dict[str, Any] = json.loads(await reader.readexactly(int(re.findall(rb"length: (\d+)", head)[0])))
        assert "error" not in answer, answer
        return answer

    async def follow(self) -> None:
        self.view = await self.ask(f"view?after={self.view['step']}&told={self.view['told']}")

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
        self._streams = None


async def play(host: Screen, seed: int, pause: float, most: int, ready: asyncio.Barrier) -> list[float]:
    """The seconds from sending each decision until the last screen has its new view."""
    host = Screen(host.port, host.path)
    game, random = await host.ask("games", {"seats": ["person"] * PHONES, "seed": seed}), Random(seed)
    host.close()
    screens = [Screen(host.port, path) for path in (*game["seats"], game["table"])]
    await ready.wait()
    await asyncio.gather(*(screen.follow() for screen in screens))
    times: list[float] = []
    while len(times) < most and not screens[0].view["over"]:
        decider = screens[screens[0].view["awaited"]["seat"]]
        pick = {"step": decider.view["step"], "option": random.randrange(len(decider.view["decision"]["options"]))}
        news = asyncio.gather(*(screen.follow() for screen in screens))
        await asyncio.sleep(pause * random.uniform(0.5, 1.5))
        started, tap = time.perf_counter(), Screen(host.port, decider.path)
        await tap.ask("decide", pick)
        await news
        times.append(time.perf_counter() - started)
        tap.close()
    await host.ask(f"games/{game['game']}", {"do": "put-away"})
    for screen in (host, *screens):
        screen.close()
    return times


async def tables(host: Screen, count: int, pause: float, most: int) -> list[float]:
    ready = asyncio.Barrier(count)
    played = await asyncio.gather(*(play(host, seed, pause, most, ready) for seed in range(count)))
    return [seconds for times in played for seconds in times]


async def measure(host: Screen, pause: float, decisions: int, rounds: int) -> bool:
    times: dict[int, list[float]] = {1: [], TABLES: []}
    for _ in range(rounds):
        for count, seconds in times.items():
            seconds += await tables(host, count, pause, decisions)
    for count, seconds in times.items():
        print(f"{count:>2} at once: {1000 * median(seconds):.1f} ms; 19 in 20 within {1000 * _slow(seconds):.1f} ms")
    crowded = median(times[TABLES]) / median(times[1])
    print(f"ten tables against one: {crowded:.2f} ×, and {_slow(times[TABLES]) / _slow(times[1]):.2f} × for 19 in 20")
    game = await tables(host, 1, 0.01, 2000)
    late = median(game[-ENDS:]) / median(game[:ENDS])
    print(f"the last {ENDS} of a game's {len(game)} decisions against the first: {late:.2f} ×")
    return crowded <= MOST_FOR_TEN and late <= MOST_FOR_LAST


def _slow(seconds: list[float]) -> float:
    return quantiles(seconds, n=20)[-1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--edition", default="en")
    parser.add_argument("--pause", type=float, default=0.25, help="a table's mean pause; people take seconds")
    parser.add_argument("--decisions", type=int, default=30)
    parser.add_argument("--rounds", type=int, default=2)
    given = parser.parse_args()
    command = [sys.executable, "-m", "spm", "play", given.edition, "--port", "0", "--no-open", "--games"]
    with (
        tempfile.TemporaryDirectory() as games,
        subprocess.Popen([*command, games], stdout=subprocess.PIPE, text=True) as server,
    ):
        try:
            assert server.stdout
            [(port, path)] = re.findall(r":(\d+)(/.+/)", server.stdout.readline())
            holds = asyncio.run(measure(Screen(int(port), path), given.pause, given.decisions, given.rounds))
        finally:
            server.terminate()
    sys.exit(not holds)


if __name__ == "__main__":
    main()
