#!/usr/bin/env bash
# Prints what a real server costs with swarm players on loopback, at 100 ms,
# 10 ms of jitter and 2% loss. Needs Linux's /proc.
# Usage: server-cost.sh BIN_DIR [PLAYERS...]
set -euo pipefail
bin=$1
shift
[ $# -gt 0 ] || set -- 0 2 4 8 16 32 64
settle=5 span=${SPAN:-15}
work=$(mktemp -d)
server='' swarm=''
trap 'kill $server $swarm 2>/dev/null || true; rm -rf "$work"' EXIT

# await FILE PATTERN prints the address that ends the first matching line.
await() {
	for _ in $(seq 100); do
		grep -m1 "$2" "$1" | grep -o '127[0-9.:]*$' && return
		sleep 0.1
	done
	cat "$work/log" >&2
	return 1
}

# sample prints the time, the server's CPU time in ns, and its counters.
sample() {
	date +%s.%N
	cat /proc/"$server"/task/*/schedstat | awk '{ ns += $1 } END { printf "%.0f\n", ns }'
	exec 3<>"/dev/tcp/${metrics%:*}/${metrics#*:}"
	printf 'GET /metrics HTTP/1.0\r\n\r\n' >&3
	awk '/^wyrmlance_/ { m[$1] = $2 } END {
		print m["wyrmlance_sent_bytes_total"], m["wyrmlance_received_bytes_total"],
			m["wyrmlance_ticks_total"], m["wyrmlance_repairs_total"], m["wyrmlance_players"] }' <&3
}

echo "| Players | Down, kB/s each | Up, kB/s each | CPU, % of a core | Memory, MiB | Of that, the program's file | Ticks a second | Repairs |"
echo '|---|---|---|---|---|---|---|---|'
for players in "$@"; do
	"$bin/wyrmlance-server" --listen 127.0.0.1:0 --metrics 0 --data "$work" --arena caldera --seed 1 \
		</dev/null >"$work/out" 2>"$work/log" &
	server=$!
	address=$(await "$work/out" 'listening on')
	metrics=$(await "$work/log" 'serving metrics')
	if [ "$players" -gt 0 ]; then
		"$bin/wyrmlance-lab" swarm "$address" --clients "$players" --duration $((settle + span + 2))s --fps 0 --seed 1 \
			--rtt 100ms --jitter 10ms --loss 2% >/dev/null &
		swarm=$!
	fi
	sleep "$settle"
	before=$(sample | xargs)
	sleep "$span"
	after=$(sample | xargs)
	memory=$(awk '/VmHWM|RssFile/ { print $2 }' /proc/"$server"/status | xargs)
	echo "$before $after $memory" | awk '{
		seconds = $8 - $1; each = seconds * 1000 * ($14 ? $14 : 1)
		printf "| %d | %.2f | %.2f | %.2f | %.1f | %.1f | %.1f | %d |\n",
			$14, ($10 - $3) / each, ($11 - $4) / each, ($9 - $2) / 1e7 / seconds, $15 / 1024, $16 / 1024, ($12 - $5) / seconds, $13 }'
	[ -z "$swarm" ] || wait "$swarm"
	kill "$server"
	wait "$server"
	server='' swarm=''
done
