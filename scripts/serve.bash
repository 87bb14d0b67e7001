# shellcheck shell=bash disable=SC2034
# For scripts to source: runs a server on a free loopback port and a new database until the script ends.
# Sets recount, folder, database and url. What the server printed is in $folder/greeting.

recount=${RECOUNT_BINARY:-target/debug/recount}
folder=$(mktemp -d)
database=$folder/recount.db
: >"$folder/greeting"
"$recount" serve --addr 127.0.0.1:0 --db "$database" --log warn >"$folder/greeting" &
server=$!
trap 'kill "$server" 2>/dev/null && wait "$server"; rm -rf "$folder"' EXIT

until url=$(sed -n 's/^Recount is running at //p' "$folder/greeting") && [ -n "$url" ]; do
  kill -0 "$server" || exit 1
  sleep 0.1
done
