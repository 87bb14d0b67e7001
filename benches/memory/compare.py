#!/usr/bin/env python3
"""Times Recount's episodic store and Soar's on the same files, then Recount's alone at larger sizes.

Needs cargo and `pip install -r benches/memory/requirements.txt`. Prints Markdown tables, and stops if the
two systems ever answer differently. Run it on a quiet machine.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import runs

# Soar needs a tenth of a second or more for one large eaters query.
QUERIES = {"eaters": 200, "slow": 1000, "social": 1000}
# Recount's queries take milliseconds in all, so one disturbance could colour a whole run.
RECOUNT_RUNS = 3
# Below this share of a processor, Soar's wall-clock timers flatter the comparison.
QUIET = 0.9


def build() -> Path:
    command = ["cargo", "build", "--release", "--locked", "--bin", "recount", "--message-format=json"]
    output = subprocess.run(command, cwd=runs.ROOT, stdout=subprocess.PIPE, check=True).stdout
    messages = [json.loads(line) for line in output.splitlines()]
    return next(Path(message["executable"]) for message in messages if message.get("executable"))


def figure(number: float) -> str:
    return f"{number:,.0f}" if number >= 100 else f"{number:.3g}"


def side_by_side(binary: Path, workload: Path, kind: str, size: int) -> str:
    runs.make_workload(workload, kind, size, QUERIES[kind])
    soar = runs.soar(workload)
    repeats = [runs.recount(binary, workload) for _ in range(RECOUNT_RUNS)]
    ours = sorted(repeats, key=lambda run: run.stats["match_us"]["median"])[RECOUNT_RUNS // 2]
    runs.require_equal(f"{kind} at {size}", QUERIES[kind], ours, soar)
    if soar.stats["cpu_s"] < QUIET * soar.stats["wall_s"]:
        print(f"warning: the machine was busy while Soar ran {kind} at {size}", file=sys.stderr)

    cells = [kind, f"{size:,}"]
    for their, our in (
        (soar.stats["match_us"]["median"], ours.stats["match_us"]["median"]),
        (soar.stats["store_us_per_record"], ours.stats["store_us_per_record"]),
        (soar.stats["bytes_per_snapshot"], ours.stats["bytes_per_snapshot"]),
    ):
        cells += [figure(their), figure(our), f"{figure(their / our)}×"]  # noqa: RUF001
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--recount", type=Path, help="a release binary (default: build one)")
    parser.add_argument("--workloads", nargs="+", choices=QUERIES, default=list(QUERIES))
    parser.add_argument(
        "--sizes",
        nargs="*",
        type=int,
        default=[10**3, 10**4, 10**5],
        help="snapshots for both systems; none skips that table",
    )
    parser.add_argument(
        "--alone",
        nargs="*",
        type=int,
        default=[10**5, 10**6, 10**7],
        help="snapshots for Recount alone; none skips that table",
    )
    args = parser.parse_args()
    if any(size < 1 for size in [*args.sizes, *args.alone]):
        parser.error("sizes must be at least 1")

    if args.sizes:
        binary = args.recount or build()
        print(
            "| Workload | Snapshots | Median match µs: Soar | Recount | Ratio "
            "| Record µs: Soar | Recount | Ratio | Bytes per snapshot: Soar | Recount | Ratio |"
        )
        print("|---|" + "--:|" * 10, flush=True)
        with tempfile.TemporaryDirectory() as folder:
            for kind in args.workloads:
                for size in args.sizes:
                    print(side_by_side(binary, Path(folder, "workload.jsonl"), kind, size), flush=True)
        print(flush=True)
    if args.alone:
        bench = ["cargo", "bench", "--quiet", "--locked", "-p", "recount-engine", "--bench", "store", "--"]
        subprocess.run([*bench, *args.workloads, *map(str, args.alone)], cwd=runs.ROOT, check=True)


if __name__ == "__main__":
    main()
