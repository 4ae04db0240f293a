"""Players ask a server of their own for hints, on the loopback address: python -m benchmarks.load

Each asks every 20 seconds, as the page does: with what is left of the last hint's win. In between
it takes the hint, and sometimes goes on with random moves of its own. If those have lost the game,
the page asks where, and the player goes back there. docs/figures.md has the figures.
"""

import argparse
import asyncio
import gc
import json
import resource
import sys
import time
from collections import Counter, defaultdict
from ipaddress import ip_address
from random import Random

import psutil

from benchmarks.figures import percentile
from canfield import Deal, Game, Move, format_moves, parse_moves, solve
from canfield.coach import catalogue
from canfield.coach.catalogue import Grade
from tests.server.hosting import Server, hosted

HINT_SECONDS = 20
MOST_OWN_MOVES = 8
LONGEST_GAME = 300
FIRST_ADDRESS = ip_address("198.18.0.1")  # Only ever named in a header, as a proxy would name it.
HARDEST_RULES = "relaxed,draw=1,passes=2"

Waits = defaultdict[str, list[float]]


class Connection:
    """Just enough HTTP. A library's client would take a good part of the two cores."""

    def __init__(self, port: int, visitor: int) -> None:
        self.port, self.address, self.streams = port, FIRST_ADDRESS + visitor, None

    async def ask(self, name: str, question: dict) -> tuple[int, dict]:
        self.streams = self.streams or await asyncio.open_connection("127.0.0.1", self.port)
        (reader, writer), body = self.streams, json.dumps(question)
        writer.write(
            f"POST /api/{name} HTTP/1.1\r\nHost: localhost\r\nX-Forwarded-For: {self.address}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head = await reader.readuntil(b"\r\n\r\n")
        size = int(head.partition(b"content-length: ")[2].partition(b"\r")[0])
        return int(head[9:12]), json.loads(await reader.readexactly(size))


class Player:
    """It starts at any stage of a game of any grade. `strays` is how often it leaves the hints."""

    def __init__(self, number: int, strays: float) -> None:
        self.random, self.strays = Random(number), strays
        self.deal()
        win = solve(self.game).moves
        made = self.random.randrange(len(win))
        self.game, self.win = self.game.play(*win[:made]), win[made:]
        self.play_on()

    def deal(self) -> None:
        number = self.random.choice(catalogue.numbers(self.random.choice(list(Grade))))
        self.game, self.win = Game(Deal.from_number(number)), ()

    def question(self) -> dict:
        return {
            "deal": str(self.game.deal.number),
            "moves": format_moves(self.game.moves),
            "win": format_moves(self.win),
        }

    def is_on_the_win(self) -> bool:
        return self.game.table.play_while_legal(self.win)[0].is_won

    def take(self, hint: dict) -> None:
        if hint["move"] and len(self.game.moves) < LONGEST_GAME:
            self.win = parse_moves(hint.get("win", ""))
            self.play(Move.parse(hint["move"]))
        else:
            self.deal()
        self.play_on()

    def go_back(self, standing: dict) -> None:
        self.game = Game(self.game.deal, moves=self.game.moves[: standing["kept"] or 0])
        self.win = ()

    def play_on(self) -> None:
        if self.random.random() < self.strays:
            for _ in range(self.random.randint(1, MOST_OWN_MOVES)):
                if legal := self.game.legal_moves():
                    self.play(self.random.choice(legal))

    def play(self, move: Move) -> None:
        self.game = self.game.play(move)
        self.win = self.win[1:]


async def visit(player: Player, connection: Connection, rounds: int, waits: Waits) -> None:
    """A wait counts from when the hint was due, so a late one cannot hide the delay."""

    async def ask(name: str, kind: str, due: float) -> dict:
        status, answer = await connection.ask(name, player.question())
        waits[kind if status == 200 else f"FAILED with {status}"].append(time.monotonic() - due)
        return answer if status == 200 else {}

    first = time.monotonic() + player.random.random() * HINT_SECONDS
    for due in (first + HINT_SECONDS * turn for turn in range(rounds)):
        kind = "hints along the last win" if player.is_on_the_win() else "hints that need a search"
        await asyncio.sleep(due - time.monotonic())
        hint = await ask("hint", kind, due)
        if hint.get("verdict") == "unwinnable":
            if standing := await ask("standing", "where a game was lost", time.monotonic()):
                player.go_back(standing)
        elif hint:
            player.take(hint)


async def flood(connection: Connection, told: Counter[int]) -> None:
    """Ask for hints under the hardest rules without a pause, and ignore Retry-After."""
    for number in range(216, 10**6):
        status, _ = await connection.ask("hint", {"deal": str(number), "rules": HARDEST_RULES})
        told[status] += 1


async def crowd(port: int, players: list[Player], rounds: int, floods: int) -> Waits:
    waits, told = Waits(list), Counter[int]()
    async with asyncio.TaskGroup() as group:
        flooding = [group.create_task(flood(Connection(port, -1), told)) for _ in range(floods)]
        await asyncio.gather(
            *(visit(each, Connection(port, at), rounds, waits) for at, each in enumerate(players))
        )
        for task in flooding:
            task.cancel()
    if floods:
        print(f"the flood was told: {dict(told)}")
    return waits


def cpu_seconds(server: Server) -> float:
    return sum(sum(process.cpu_times()[:4]) for process in server.family())


def measure(server: Server, players: list[Player], rounds: int, floods: int) -> bool:
    """Print the figures, and give whether every hint came."""
    psutil.cpu_percent()
    began, ours, its = time.monotonic(), time.process_time(), cpu_seconds(server)
    waits = asyncio.run(crowd(server.port, players, rounds, floods))
    ours, its = time.process_time() - ours, cpu_seconds(server) - its
    seconds = time.monotonic() - began
    others = psutil.cpu_percent() / 100 * psutil.cpu_count() - (ours + its) / seconds
    for kind, times in sorted(waits.items()):
        median, p95, p99, worst = (1000 * percentile(times, at) for at in (0.5, 0.95, 0.99, 1))
        print(
            f"{kind}: {len(times):,}, in ms: median {median:.0f}, 95% {p95:.0f}, 99% {p99:.0f}, "
            f"worst {worst:.0f}"
        )
    hints = sum(len(times) for kind, times in waits.items() if kind.startswith("hints"))
    print(f"the server's CPU for each hint given: {1000 * its / hints:.1f} ms")
    print(f"cores: server {its / seconds:.2f}, players {ours / seconds:.2f}, other {others:.2f}")
    print("MB of its processes:", *(f"{p.memory_info().rss / 1e6:.0f}" for p in server.family()))
    return not any(kind.startswith("FAILED") for kind in waits)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=2000)
    parser.add_argument("--rounds", type=int, default=6, help="hints that each player asks for")
    parser.add_argument("--strays", type=float, default=0.5, help="how often it plays by itself")
    parser.add_argument("--flood", type=int, default=0, help="one client's endless hard questions")
    given = parser.parse_args()
    if not (0 < given.players <= 10_000 and 0 < given.rounds <= 180 and 0 <= given.flood <= 1000):
        parser.error("it is bounded to 10,000 players, 180 rounds and a flood of 1,000")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files % 2**63, 12_000), most_files))
    players = [Player(number, given.strays) for number in range(given.players)]
    gc.freeze()  # Its pauses here would be taken for the server's.
    with hosted(stderr=None) as server:
        server.ask("hint", {"deal": "2"}).raise_for_status()
        sys.exit(0 if measure(server, players, given.rounds, given.flood) else 1)


if __name__ == "__main__":
    main()
