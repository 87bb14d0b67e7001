#!/usr/bin/env python3
"""reference.py WORKLOAD: the matching rule of the episodic store, by brute force, for flat features."""

import json
import sys
from typing import Any

Snapshot = frozenset[tuple[str, object]]


def best_match(snapshots: list[Snapshot], query: dict[str, Any]) -> dict[str, Any]:
    cue, neg = set(query.get("cue", {}).items()), set(query.get("neg", {}).items())
    weights, balance = query.get("weights", {}), query.get("balance", 0.5)
    newest = min(len(snapshots), query.get("before", len(snapshots) + 1) - 1)
    prohibited = set(query.get("prohibit", []))
    best: dict[str, Any] = {"id": None, "cardinality": None, "score": None}
    for number in range(newest, query.get("after", 0), -1):
        held = cue & snapshots[number - 1]
        if not held or number in prohibited:
            continue
        against = neg & snapshots[number - 1]
        cardinality = len(held) - len(against)
        weight = sum(weights.get(a, 1) for a, _ in held) - sum(weights.get(a, 1) for a, _ in against)
        score = balance * cardinality + (1 - balance) * weight
        if best["id"] is None or score > best["score"]:
            best = {"id": number, "cardinality": cardinality, "score": score}
    return best


def main() -> None:
    snapshots: list[Snapshot] = []
    with open(sys.argv[1], encoding="utf-8") as lines:
        for op in map(json.loads, filter(str.strip, lines)):
            if op["op"] == "record":
                snapshots.append(frozenset(op["features"].items()))
            else:
                print(json.dumps(best_match(snapshots, op)))


if __name__ == "__main__":
    main()
