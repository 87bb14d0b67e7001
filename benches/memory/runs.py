"""Makes workloads, replays them in each system and compares the answers."""

import json
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
COMPARED = ("id", "cardinality", "score")


@dataclass
class Run:
    system: str
    answers: list[tuple[object, ...]]
    stats: dict[str, Any]


def script(name: str) -> list[str]:
    return [sys.executable, str(HERE / f"{name}.py")]


def make_workload(path: Path, kind: str, records: int, queries: int, *flags: str) -> None:
    with path.open("w", encoding="utf-8") as file:
        command = [*script("make_workload"), kind, str(records), str(queries), *flags]
        subprocess.run(command, stdout=file, check=True)


def replay(system: str, command: list[str]) -> Run:
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    if done.returncode != 0:
        raise SystemExit(f"{system} failed:\n{done.stderr}")
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    stats = json.loads(done.stderr.splitlines()[-1]) if done.stderr else {}
    return Run(system, [tuple(answer[field] for field in COMPARED) for answer in answers], stats)


def recount(binary: Path, workload: Path) -> Run:
    return replay("Recount", [str(binary), "memory", "replay", str(workload), "--stats"])


def soar(workload: Path) -> Run:
    return replay("Soar", [*script("soar_peer"), str(workload)])


def reference(workload: Path) -> Run:
    return replay("reference.py", [*script("reference"), str(workload)])


def require_equal(label: str, queries: int, ours: Run, theirs: Run) -> None:
    for run in (ours, theirs):
        if len(run.answers) != queries:
            raise SystemExit(f"{label}: {run.system} answered {len(run.answers)} of {queries} queries")
    for number, (our, their) in enumerate(zip(ours.answers, theirs.answers, strict=True), 1):
        if our != their:
            raise SystemExit(f"{label}, query {number}: {ours.system} {our}, {theirs.system} {their}")
