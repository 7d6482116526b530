#!/usr/bin/env bash
# Prints what 16 swarm players see and hear when a proxy stands between them and a real server, all on loopback.
# Usage: sockets.sh BIN_DIR. SERVER_BIN names the folder of another release's server and swarm; SPAN sets the seconds for each link.
set -euo pipefail
bin=$1 theirs=${SERVER_BIN:-$1} span=${SPAN:-40}
work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; rm -rf "$work"' EXIT

listening() {
	timeout 10 sh -c "until grep -qs 'listening on' '$1'; do sleep 0.1; done"
	awk '/listening on/ { print $3 }' "$1"
}

# play TITLE SECONDS PROXY_FLAGS... leaves the traces in a folder named for the title.
play() {
	local title=$1 seconds=$2
	shift 2
	rm -f "$work/server" "$work/proxy"
	"$theirs/wyrmlance-server" --listen 127.0.0.1:0 --data "$work" --arena caldera --seed 1 --round 1h </dev/null >"$work/server" 2>/dev/null &
	"$bin/wyrmlance-lab" proxy "$(listening "$work/server")" "$@" >"$work/proxy" &
	"$theirs/wyrmlance-lab" swarm "$(listening "$work/proxy")" --clients 16 --duration "${seconds}s" --trace "$work/$title" >/dev/null
	kill $(jobs -p)
	wait
}

titles=()
while IFS='|' read -r title flags; do
	play "$title" "$span" $flags
	titles+=("$work/$title")
done <<'LINKS'
100 ms, 2%|--rtt 100ms --jitter 10ms --loss 2%
200 ms, 5%|--rtt 200ms --jitter 20ms --loss 5%
300 ms stalls|--rtt 40ms --stall 300ms
600 ms stalls|--rtt 40ms --stall 600ms
blackouts|--rtt 40ms --blackout 300ms
swells|--rtt 40ms --swell 400ms --every 8s
4 kB a second|--rtt 40ms --rate 4kB
LINKS
"$theirs/wyrmlance-lab" report "${titles[@]}"

play shared 22 --rtt 40ms --host-rate 75kB --upload-after 10s
awk 'BEGIN { print "" } $1 >= 9 && $1 <= 20 { queue = queue " " $3; sent = sent " " int($7 + 0.5) }
	END { print "A shared line, each second from two before an upload ends. Queue in ms:" queue ". From the host in kB/s:" sent "." }' "$work/proxy"
