#!/usr/bin/env python3
"""Replay a JSON Lines workload in Soar's episodic memory (pip install soar-sml==9.6.5).

  {"op":"record","features":{"attr":"value",...}}
  {"op":"query","cue":{...},"neg":{...},"before":N,"after":N,"prohibit":[...]}

stdout: one JSON line per query. stderr: one JSON line of Soar's own timers and its database size.
The kernel runs in this thread with no listener port.
"""

import argparse
import json
import re
import sys
import time
from typing import Any

import soar_sml as sml  # type: ignore

Json = dict[str, Any]

# Features are mirrored onto the top state and ^io is excluded, so Soar stores and
# matches a tree of depth one: the cheapest shape it can be given.
RULES = [
    ("sp {mirror (state <s> ^superstate nil ^io.input-link.now <n>) (<n> ^<a> <v>) --> (<s> ^<a> <v>)}"),
    (
        "sp {ask (state <s> ^superstate nil ^io.input-link.ask <q> ^epmem.command <c>)"
        " (<q> ^<a> <v>) --> (<c> ^<a> <v>)}"
    ),
]
PREFIX = "f_"  # keeps workload attributes apart from Soar's own (^type, ^operator, ...)


class Soar:
    def __init__(self, settings: dict[str, str]) -> None:
        self.kernel = sml.Kernel.CreateKernelInCurrentThread(True, sml.Kernel.kSuppressListener)
        self.kernel.SetAutoCommit(False)
        self.agent = self.kernel.CreateAgent("peer")
        for line in ["trace 0", "soar wait-snc on", "soar stop-phase input", *RULES]:
            self.run(line)
        for name, value in settings.items():
            self.run(f"epmem --set {name} {value}")
        for attr in ["io", "reward-link", "superstate", "type", "svs"]:
            self.run(f"epmem --set exclusions {attr}")
        self.link = self.agent.GetInputLink()
        self.now = self.link.CreateIdWME("now")
        self.held: dict[str, tuple[str, Any]] = {}
        self.step(store=False)
        self.result = re.findall(r"\^result (\w+)", self.run("print --depth 2 s1"))[0]

    def run(self, line: str) -> str:
        text: str = self.agent.ExecuteCommandLine(line)
        if not self.agent.GetLastCommandLineResult():
            raise RuntimeError(f"{line}: {text}")
        return text

    def number(self, line: str) -> float:
        return float(self.run(line).split()[-1])

    def timer(self, name: str) -> float:
        return self.number(f"epmem --timers {name}")

    def step(self, store: bool) -> None:
        if not store:
            self.run("epmem --set force ignore")
        self.agent.Commit()
        self.agent.RunSelf(1)

    def record(self, features: dict[str, str]) -> None:
        for attr in self.held.keys() - features.keys():
            self.held.pop(attr)[1].DestroyWME()
        for attr, value in features.items():
            old = self.held.get(attr)
            if old is None or old[0] != value:
                if old is not None:
                    old[1].DestroyWME()
                self.held[attr] = (value, self.now.CreateStringWME(PREFIX + attr, value))
        self.step(store=True)

    def query(self, op: Json) -> tuple[Json, float, float, Json]:
        """Returns (answer, seconds matching, seconds rebuilding the episode, raw result)."""
        ask = self.link.CreateIdWME("ask")
        for key, name in (("cue", "query"), ("neg", "neg-query")):
            if key == "cue" or op.get(key):
                node = ask.CreateIdWME(name)
                for attr, value in (op.get(key) or {}).items():
                    node.CreateStringWME(PREFIX + attr, value)
        for key in ("before", "after"):
            if op.get(key) is not None:
                ask.CreateIntWME(key, op[key])
        for episode in set(op.get("prohibit") or []):
            ask.CreateIntWME("prohibit", episode)
        whole, rebuild = self.timer("epmem_query"), self.timer("epmem_ncb_retrieval")
        self.step(store=False)
        whole, rebuild = self.timer("epmem_query") - whole, self.timer("epmem_ncb_retrieval") - rebuild
        meta = dict(re.findall(r"\^(\S+)\s+([^\s)]+)", self.run(f"print {self.result}")))
        ask.DestroyWME()
        self.step(store=False)
        answer: Json
        if "memory-id" in meta:
            answer = {
                "id": int(meta["memory-id"]),
                "cardinality": int(meta["match-cardinality"]),
                "score": float(meta["match-score"]),
            }
        elif "failure" in meta or "status" in meta or meta.get("retrieved") == "no-memory":
            # no-memory: `before` lay beyond the next id, and Soar matched an episode that does not exist
            answer = {"id": None, "cardinality": None, "score": None}
        else:
            raise RuntimeError(f"Soar did not answer {op}")
        # Soar's query timer includes rebuilding the episode; matching is the remainder.
        return answer, whole - rebuild, rebuild, meta


def spread(seconds: list[float]) -> dict[str, float] | None:
    if not seconds:
        return None
    us = sorted(s * 1e6 for s in seconds)
    return {
        "median": round(us[len(us) // 2], 1),
        "mean": round(sum(us) / len(us), 1),
        "p99": round(us[min(len(us) - 1, len(us) * 99 // 100)], 1),
        "max": round(us[-1], 1),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("workload", type=argparse.FileType())
    parser.add_argument(
        "--set", action="append", default=[], metavar="NAME=VALUE", help="override an epmem setting"
    )
    parser.add_argument("--meta", action="store_true", help="add Soar's raw result structure to each answer")
    args = parser.parse_args()
    settings = {
        "database": "memory",
        "optimization": "performance",
        "lazy-commit": "on",
        "graph-match": "off",
        "balance": "1",
        "trigger": "dc",
        "page-size": "8k",
        "cache-size": "1000000",
        "timers": "two",
    }
    settings.update(item.split("=", 1) for item in args.set)
    settings["learning"] = "on"
    soar = Soar(settings)
    empty = soar.number("epmem --stats mem-usage")
    cpu = time.process_time()
    started, records, matching, rebuilding = time.time(), 0, [], []
    for line in args.workload:
        if not line.strip():
            continue
        op = json.loads(line)
        if op["op"] == "record":
            soar.record(op["features"])
            records += 1
        elif op["op"] == "query":
            answer, match, rebuild, meta = soar.query(op)
            matching.append(match)
            rebuilding.append(rebuild)
            print(json.dumps({**answer, "meta": meta} if args.meta else answer))
        else:
            raise SystemExit(f"unknown op {op['op']!r}")
    if soar.number("epmem --stats time") != records + 1:
        raise SystemExit("Soar's episode ids are not 1..N")
    size, storage = soar.number("epmem --stats mem-usage"), soar.timer("epmem_storage")
    print(
        json.dumps(
            {
                "soar": soar.kernel.GetSoarKernelVersion(),
                "records": records,
                "queries": len(matching),
                "storage_s": storage,
                "store_us_per_record": round(storage * 1e6 / max(records, 1), 2),
                "match_s": round(sum(matching), 6),
                "match_us": spread(matching),
                "rebuild_us": spread(rebuilding),
                "epmem_total_s": soar.timer("_total"),
                "sqlite_bytes": int(size),
                "sqlite_bytes_empty": int(empty),
                "bytes_per_snapshot": round((size - empty) / max(records, 1), 1),
                # Soar's timers read the wall clock: cpu_s well below wall_s means the figures are inflated.
                "wall_s": round(time.time() - started, 2),
                "cpu_s": round(time.process_time() - cpu, 2),
            }
        ),
        file=sys.stderr,
    )
    soar.kernel.Shutdown()


if __name__ == "__main__":
    main()
