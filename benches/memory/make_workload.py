#!/usr/bin/env python3
"""Seeded JSON Lines workloads for an episodic store. All are synthetic."""

import argparse
import itertools
import json
import random
from collections.abc import Callable
from typing import Any, ClassVar, Protocol

Features = dict[str, str]
Query = dict[str, Any]

MOVES = {"north": (0, -1), "south": (0, 1), "east": (1, 0), "west": (-1, 0)}


class World(Protocol):
    def record(self) -> Features: ...
    def query(self) -> Query: ...
    def wander(self) -> None: ...


class Eaters:
    """A random walker on a 16x16 board that eats what it steps on; a new board every 500 steps.
    31 features. The cue is the walker's current (not yet recorded) 5x5 view plus an action."""

    def __init__(self, rng: random.Random) -> None:
        self.rng, self.steps = rng, 0
        self.new_board()

    def new_board(self) -> None:
        rng = self.rng
        self.cells = {
            (x, y): "wall" if rng.random() < 0.15 else "bonus" if x % 3 == 1 else "food"
            for x in range(1, 15)
            for y in range(1, 15)
        }
        self.at = (rng.randint(1, 14), rng.randint(1, 14))
        self.cells[self.at] = "empty"
        self.score, self.facing, self.reward = 0, "north", 0

    def view(self) -> Features:
        x, y = self.at
        return {
            f"c{dx + 2}{dy + 2}": self.cells.get((x + dx, y + dy), "wall")
            for dx in range(-2, 3)
            for dy in range(-2, 3)
        }

    def record(self) -> Features:
        action = self.rng.choice(list(MOVES))
        features = {
            **self.view(),
            "action": action,
            "facing": self.facing,
            "x": str(self.at[0]),
            "y": str(self.at[1]),
            "score": str(self.score),
            "reward": str(self.reward),
        }
        to = (self.at[0] + MOVES[action][0], self.at[1] + MOVES[action][1])
        self.facing, self.reward = action, {"food": 5, "bonus": 10}.get(self.cells.get(to, "wall"), 0)
        if self.cells.get(to, "wall") != "wall":
            self.at, self.cells[to] = to, "empty"
        self.score += self.reward
        self.steps += 1
        if self.steps % 500 == 0:
            self.new_board()
        return features

    def query(self) -> Query:
        return {"cue": {**self.view(), "action": self.rng.choice(list(MOVES))}}

    def wander(self) -> None:
        for _ in range(37):
            self.record()


class Slow:
    """120 attributes of 2 to 16 values; 6 change each step. Cue: 7 current features and 2 negative."""

    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.sizes = {f"a{i}": (2, 3, 4, 8, 16)[i % 5] for i in range(120)}
        self.names = list(self.sizes)
        self.state = {a: rng.randrange(n) for a, n in self.sizes.items()}

    def other(self, attr: str) -> int:
        return (self.state[attr] + self.rng.randrange(1, self.sizes[attr])) % self.sizes[attr]

    def record(self) -> Features:
        for attr in self.rng.sample(self.names, 6):
            self.state[attr] = self.other(attr)
        return {a: f"v{v}" for a, v in self.state.items()}

    def query(self) -> Query:
        attrs = self.rng.sample(self.names, 9)
        return {
            "cue": {a: f"v{self.state[a]}" for a in attrs[:7]},
            "neg": {a: f"v{self.other(a)}" for a in attrs[7:]},
        }

    def wander(self) -> None:
        for _ in range(100):
            self.record()


class Social:
    """Independent events of 6 to 8 Zipf(1) features. Cue: 2 to 4 features of a fresh event."""

    SIZES: ClassVar = {
        "who": 200,
        "what": 60,
        "whom": 200,
        "where": 40,
        "emotion": 22,
        "strength": 5,
        "object": 500,
        "witness": 200,
    }

    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.weights = {
            a: list(itertools.accumulate(1 / r for r in range(1, n + 1))) for a, n in self.SIZES.items()
        }

    def record(self) -> Features:
        attrs = [a for i, a in enumerate(self.SIZES) if i < 6 or self.rng.random() < 0.5]
        return {
            a: f"v{self.rng.choices(range(self.SIZES[a]), cum_weights=self.weights[a])[0]}" for a in attrs
        }

    def query(self) -> Query:
        return {"cue": dict(self.rng.sample(list(self.record().items()), self.rng.randint(2, 4)))}

    def wander(self) -> None:
        pass


class Tiny:
    """For correctness only: ties, long runs, empty cues and negative scores are common."""

    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.state: dict[str, str | None] = {}

    def record(self) -> Features:
        for attr in "abcde":
            if self.rng.random() < 0.2:
                self.state[attr] = self.rng.choice(["x", "y", "z", None])
        return {a: v for a, v in self.state.items() if v}

    def query(self) -> Query:
        def some(n: int) -> Features:
            return {a: self.rng.choice("xyzw") for a in self.rng.sample("abcdef", self.rng.randint(0, n))}

        return {"cue": some(4), "neg": some(2)}

    def wander(self) -> None:
        pass


def modifiers(rng: random.Random, n: int) -> Query:
    out: Query = {}
    if rng.random() < 0.5:
        out["before"] = rng.randint(1, n + 1)
    top = out.get("before", n + 1)
    if rng.random() < 0.5:
        out["after"] = max(0, top - rng.choice([1, 2, 3, 10, 100, n]))
    if rng.random() < 0.5:
        out["prohibit"] = [e for e in range(max(1, top - 12), top) if rng.random() < 0.5]
    return out


def main() -> None:
    kinds: dict[str, Callable[[random.Random], World]] = {
        "eaters": Eaters,
        "slow": Slow,
        "social": Social,
        "tiny": Tiny,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kind", choices=kinds)
    parser.add_argument("records", type=int)
    parser.add_argument("queries", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--interleave",
        action="store_true",
        help="spread queries among the records (default: all at the end, the world moving on unrecorded)",
    )
    parser.add_argument("--modifiers", action="store_true", help="add random before / after / prohibit")
    parser.add_argument(
        "--weights", action="store_true", help="add random cue weights and a balance (not for Soar)"
    )
    args = parser.parse_args()
    rng = random.Random(args.seed)
    world = kinds[args.kind](rng)

    def emit(op: str, **fields: object) -> None:
        print(json.dumps({"op": op, **fields}, separators=(",", ":")))

    def ask(n: int) -> None:
        query = world.query()
        if args.modifiers:
            query.update(modifiers(rng, n))
        if args.weights:
            query["weights"] = {attr: rng.randint(1, 16) / 4 for attr in query["cue"]}
            query["balance"] = rng.choice([0, 0.25, 0.5, 1])
        emit("query", **query)

    asked = 0
    for n in range(1, args.records + 1):
        emit("record", features=world.record())
        while args.interleave and asked < n * args.queries // args.records:
            ask(n)
            asked += 1
    for _ in range(asked, args.queries):
        world.wander()
        ask(args.records)


if __name__ == "__main__":
    main()
