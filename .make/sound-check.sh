#!/usr/bin/env bash
# Records the real game in a 320x180 window, on a screen and a sound server of its
# own. Prints the delay from a key to its sound, then the levels and dropouts of a
# full match. Usage: sound-check.sh BIN_DIR
set -euo pipefail
game=$1/wyrmlance
matches=${MATCHES:-3} presses=10 span=${SPAN:-30}
rate=48000 frame_bytes=4
work=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; wait; rm -rf "$work"' EXIT
export HOME=$work XDG_RUNTIME_DIR=$work PULSE_SERVER=unix:$work/socket DBUS_SESSION_BUS_ADDRESS=disabled:
unset WAYLAND_DISPLAY

# await WHAT COMMAND... waits until the command succeeds.
await() {
  for _ in $(seq 300); do
    "${@:2}" && return
    sleep 0.1
  done
  echo "sound-check: $1 did not start" >&2
  cat "$work/log" >&2
  exit 1
}

# record MUSIC_VOLUME FLAG... starts a match and, after its countdown, a recording.
record() {
  printf 'taught = true\n[sound]\nmusic = %d\n' "$1" >"$work/settings.toml"
  rm -f "$work/trace"
  "$game" play --data "$work" --window 320x180 --arena caldera --seed 1 --trace "$work/trace" "${@:2}" 2>>"$work/log" &
  playing=$!
  await "the match" grep -qs '"confirmed"' "$work/trace"
  xdotool search --onlyvisible --name Wyrmlance windowfocus
  sleep 4
  parec -d speakers.monitor --format=s16le --rate=$rate --channels=2 --latency-msec=5 >"$work/heard" &
  recording=$!
  sleep 1
}

# finish ends both, and leaves one line of two samples for each frame.
finish() {
  kill $recording $playing
  wait $recording $playing || true
  od -An -v -td2 -w$frame_bytes "$work/heard" >"$work/samples"
}

Xvfb -displayfd 3 -screen 0 320x180x24 -nolisten tcp -noreset 3>"$work/display" 2>>"$work/log" &
# As on a desktop, the sound server runs ahead of the game, if this user may say so.
nice -n -11 pulseaudio -n --high-priority=no --exit-idle-time=-1 --disable-shm -L "module-null-sink sink_name=speakers rate=$rate norewinds=1" \
  -L "module-native-protocol-unix auth-anonymous=1 socket=$work/socket" 2>>"$work/log" &
await Xvfb test -s "$work/display"
await PulseAudio test -S "$work/socket"
DISPLAY=:$(<"$work/display")
export DISPLAY

# The recording's length just before a press is its clock. It lags the sound
# card, so the recorder's own delay counts against the game. Each match is over
# before a hunter comes, and each press waits for the last flap's landing.
for _ in $(seq "$matches"); do
  record 0 --bots 0
  for _ in $(seq $presses); do
    xdotool exec --sync --args 4 stat -c %s "$work/heard" key space sleep "1.$((100 + RANDOM % 100))"
  done >"$work/presses"
  finish
  awk -v rate=$rate -v bytes=$frame_bytes '
    NR == FNR { press[NR] = int($1 / bytes); next }
    FNR == press[done + 1] { done++; listening = FNR - loud > rate / 20 }
    $1 * $1 + $2 * $2 > 300 * 300 {
      if (listening) print (FNR - press[done]) * 1000 / rate
      listening = 0; loud = FNR
    }' "$work/presses" "$work/samples" >>"$work/delays"
done
sort -n "$work/delays" | awk -v presses=$((matches * presses)) '
  { ms[NR] = $1 }
  END {
    if (NR < presses / 2) { print "sound-check: only " NR " presses were heard out of silence"; exit 1 }
    printf "key press to sound: median %.0f ms, from %.0f to %.0f (%d of %d presses)\n",
      ms[int((NR + 1) / 2)], ms[1], ms[NR], NR, presses
  }'

# The music never rests, so a millisecond of pure silence is a buffer that ran dry.
record 70 --bots 63
for _ in $(seq $((span * 3))); do xdotool key space sleep 0.32; done
finish
awk -v rate=$rate '
  $1 == 0 && $2 == 0 { dropouts += ++silent == rate / 1000; next }
  { silent = 0; for (c = 1; c <= 2; c++) { energy += $c * $c; if ($c * $c > peak) peak = $c * $c } }
  function decibels(power) { return 10 * log(power / 32768 ^ 2) / log(10) }
  END {
    printf "64 riders for %.0f s: peak %.1f dBFS, RMS %.1f dBFS, %d dropouts\n",
      NR / rate, decibels(peak), decibels(energy / NR / 2), dropouts
  }' "$work/samples"
