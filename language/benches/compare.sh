#!/usr/bin/env bash
# Measures tellings per second beside RosaeNLG, and fails if either language is under three times as fast.
# Needs Node, and installs RosaeNLG into a scratch folder.
set -euo pipefail
cd "$(dirname "$0")"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
npm install --prefix "$scratch" --no-audit --no-fund --loglevel=error rosaenlg@3.2.6 >&2

cargo bench --quiet -p recount-language --bench tell >"$scratch/recount.jsonl"
NODE_PATH="$scratch/node_modules" node rosaenlg_peer.cjs >"$scratch/rosaenlg.jsonl"

node --input-type=commonjs - "$scratch" <<'SCRIPT'
const read = (name) =>
  require("node:fs").readFileSync(`${process.argv[2]}/${name}.jsonl`, "utf8").trim().split("\n").map((line) => JSON.parse(line));
for (const ours of read("recount")) {
  const peer = read("rosaenlg").find(({ lang }) => lang === ours.lang);
  const ratio = ours.per_second / peer.per_second;
  console.log(`${ours.lang}: Recount ${ours.per_second}/s, RosaeNLG ${peer.per_second}/s, ${ratio.toFixed(1)} times`);
  console.log(`  Recount:  ${ours.sample}\n  RosaeNLG: ${peer.sample}`);
  if (ratio < 3) process.exitCode = 1;
}
SCRIPT
