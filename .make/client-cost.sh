#!/usr/bin/env bash
# Prints the game's launch time, frame rate and memory on a private screen with
# software GL and default settings. Needs Xvfb and xdotool.
#
#   .make/client-cost.sh BIN_DIR [MATCH FLAGS...]
#
# SIZE (1280x720) is the window, and SAMPLE (8) the seconds for which frames are counted.
set -euo pipefail

game=${1:?usage: client-cost.sh BIN_DIR [MATCH FLAGS...]}/wyrmlance
shift
[ $# -gt 0 ] || set -- --arena caldera --bots 15 --seed 1
size=${SIZE:-1280x720} sample=${SAMPLE:-8}
# The countdown is over and the automatic quality has settled by then.
warm_up=6

work=$(mktemp -d)
started=()
trap 'kill "${started[@]}" 2>/dev/null || true; wait; rm -rf "$work"' EXIT

now() { echo $((${EPOCHREALTIME//[.,]/} / 1000)); }
memory() { awk '/^VmRSS/ {now = $2} /^VmHWM/ {printf "peak %.0f MiB, ", $2 / 1024} END {printf "%.0f MiB resident", now / 1024}' "/proc/$pid/status"; }
cpu() { awk -v hz="$(getconf CLK_TCK)" '{printf "%d", ($14 + $15) * 1000 / hz}' "/proc/$pid/stat"; }

await() {
  local deadline=$(($(now) + 30000))
  until "${@:2}"; do
    [ "$(now)" -lt $deadline ] || { echo "client-cost: gave up waiting for $1" >&2; exit 1; }
    sleep 0.01
  done
}

# The screen is a file, and its last row is black until a frame covers it.
blank() { cmp -s -n 256 -i $(($(stat -c %s "$work/Xvfb_screen0") - 256)):0 "$work/Xvfb_screen0" /dev/zero; }
drawn() { ! blank; }

launch() {
  await "an empty screen" blank
  begun=$(now)
  "$game" "$@" --window "$size" --data "$work/data" &
  pid=$!
  started+=("$pid")
  await "the first frame" drawn
  took=$(($(now) - begun))
}

# fly SECONDS flaps and turns as a player does.
fly() {
  local keys=()
  for _ in $(seq "$1"); do
    for way in Left Right; do
      keys+=(keydown "$way" key space sleep 0.2 key space sleep 0.3 keyup "$way")
    done
  done
  xdotool mousemove 50 50 "${keys[@]}"
}

quit() {
  kill "$pid"
  wait "$pid"
  unset 'started[-1]'
}

Xvfb -displayfd 3 -screen 0 "${size}x24" -br -fbdir "$work" -nolisten tcp -noreset 3>"$work/display" 2>"$work/x.log" &
started+=($!)
await Xvfb test -s "$work/display"
DISPLAY=:$(<"$work/display")
export DISPLAY LIBGL_ALWAYS_SOFTWARE=1 XDG_CACHE_HOME=$work/cache

for run in "new profile, empty shader cache" "same profile again"; do
  launch
  spent=$(cpu)
  sleep 1
  echo "launch to menu ($run): $took ms, $spent ms of CPU; $(memory)"
  quit
done

launch play "$@" --trace "$work/trace"
fly $warm_up
from=$(($(now) - begun)) spent=$(cpu)
fly "$sample"
until=$(($(now) - begun)) spent=$(($(cpu) - spent)) used=$(memory)
quit

grep '"is":"frame"' "$work/trace" | grep -o '"ms":[0-9.]*' |
  awk -F: -v from="$from" -v until="$until" '$2 > from && $2 < until && last {print $2 - last} {last = $2}' | sort -n |
  awk -v what="$size, play $*" -v used="$used" -v spent="$spent" '
    {ms[NR] = $1; sum += $1}
    END {
      if (!NR) {print "client-cost: no frames were traced" > "/dev/stderr"; exit 1}
      printf "%s: %.1f fps, frame median %.1f ms, p95 %.1f ms, %d frames, %.1f ms of CPU each; %s\n", what, 1000 * NR / sum, ms[int((NR + 1) / 2)], ms[int(NR * 0.95) + 1], NR, spent / NR, used
    }'
