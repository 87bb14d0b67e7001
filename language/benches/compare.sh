#!/usr/bin/env bash
# Measures tellings per second of processor time beside RosaeNLG, and fails if either language is under five times as fast.
# Needs Node, and installs RosaeNLG into a scratch folder. RECOUNT_BINARY names a release build that exists already.
set -euo pipefail
cd "$(dirname "$0")"

[ -n "${RECOUNT_BINARY:-}" ] || cargo build --quiet --release --manifest-path ../../Cargo.toml
recount=${RECOUNT_BINARY:-../../target/release/recount}
count=300000

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
npm install --prefix "$scratch" --no-audit --no-fund --loglevel=error rosaenlg@3.2.6 >&2

# Starting up and printing count against Recount, and not against the peer.
TIMEFORMAT='%U %S'
for lang in de en; do
  { time "$recount" tell paragraph.json --lang "$lang" --seed 1 --count "$count" >"$scratch/$lang.txt"; } 2>"$scratch/$lang.time"
done
NODE_PATH="$scratch/node_modules" node rosaenlg_peer.cjs >"$scratch/rosaenlg.jsonl"

node --input-type=commonjs - "$scratch" <<'SCRIPT'
const lines = (name) => require("node:fs").readFileSync(`${process.argv[2]}/${name}`, "utf8").trim().split("\n");
for (const peer of lines("rosaenlg.jsonl").map((line) => JSON.parse(line))) {
  const [told, [user, system]] = [lines(`${peer.lang}.txt`), lines(`${peer.lang}.time`).at(-1).split(" ").map(Number)];
  const perSecond = Math.round(told.length / (user + system));
  const ratio = perSecond / peer.per_second;
  console.log(`${peer.lang}: Recount ${perSecond}/s, RosaeNLG ${peer.per_second}/s, ${ratio.toFixed(1)} times`);
  console.log(`  Recount:  ${told[0]}\n  RosaeNLG: ${peer.sample}`);
  if (!(ratio >= 5)) process.exitCode = 1;
}
SCRIPT
