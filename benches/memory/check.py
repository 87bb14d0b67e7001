#!/usr/bin/env python3
"""Checks that `recount memory replay` answers as reference.py and Soar do."""

import argparse
import tempfile
from pathlib import Path

import runs

QUERIES = 200
EVERYTHING = ("--interleave", "--modifiers", "--weights")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recount", type=Path, help="the binary to check")
    parser.add_argument("--seed", default="1")
    # The default spans several of the store's 4,096-snapshot segments.
    parser.add_argument("--records", type=int, default=9000, help="snapshots for reference.py")
    parser.add_argument("--soar-records", type=int, default=2000, help="snapshots for Soar")
    args = parser.parse_args()

    # Soar gets plain queries only. It has no cue weights, and mishandles prohibit together with after.
    cases = [
        (runs.reference, kind, args.records, EVERYTHING) for kind in ("eaters", "slow", "social", "tiny")
    ]
    plain = [(runs.soar, kind, args.soar_records, ()) for kind in ("eaters", "slow", "social")]
    with tempfile.TemporaryDirectory() as folder:
        workload = Path(folder, "workload.jsonl")
        for peer, kind, records, flags in [*cases, *plain]:
            runs.make_workload(workload, kind, records, QUERIES, "--seed", args.seed, *flags)
            theirs = peer(workload)
            runs.require_equal(kind, QUERIES, runs.recount(args.recount, workload), theirs)
            print(f"{kind}: {QUERIES} answers over {records} snapshots equal {theirs.system}'s")


if __name__ == "__main__":
    main()
