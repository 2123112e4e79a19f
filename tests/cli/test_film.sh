#!/bin/bash
# shellcheck source=tests/support/render.sh
source "$(dirname "$0")/../support/render.sh"

# An odd size, which H.264 cannot hold.
fly --size 161x91 -o "$SCRATCH/fly.mp4" || exit
FRAMES=$SCRATCH/fly_frames

probe() { ffprobe -v error -count_frames -show_entries "stream=$2" -of csv=p=0 "file:$1" | head -n 1 | sed 's/,$//'; }

# fake_ffmpeg SCRIPT: puts it first on PATH. It runs the script when it is asked for a film.
fake_ffmpeg() {
  mkdir -p bin
  printf '#!/bin/bash\n[[ $* != *-version ]] || exit 0\n%s\n' "$1" >bin/ffmpeg
  chmod +x bin/ffmpeg
  PATH=$PWD/bin:$PATH
}

test_render_makes_a_film_and_keeps_its_frames() {
  equal "$(probe "$SCRATCH/fly.mp4" width,height,r_frame_rate,nb_read_frames)" 162,92,6/1,6
  exists "$FRAMES/fly_0005.png"
  refuses "fly.mp4 exists" render "$FLIGHT" -o "$SCRATCH/fly.mp4"
}

test_a_film_of_a_still_is_warned_of() {
  exits 0 relativity render "$SOURCE/scenes/hall.json" --dry-run -o still.mp4
  said "the film has one frame"
}

test_each_format_has_its_codec_and_is_tagged_bt709() {
  for format in mp4:h264 webm:vp9 mov:prores; do
    local film="-a:b %d.${format%:*}"
    relativity encode "$FRAMES" --quiet -o "$film"
    equal "$(probe "$film" codec_name,color_space,color_transfer,color_primaries,nb_read_frames)" \
      "${format#*:},bt709,bt709,bt709,6"
  done
  relativity encode "$FRAMES/fly_%04d.png" --frames 0-4:2 --fps 10 --quiet -o fly.gif
  equal "$(probe fly.gif codec_name,nb_read_frames)" gif,3
}

test_the_film_looks_like_its_frames() {
  ffmpeg -v error -i "$SCRATCH/fly.mp4" -vf 'select=eq(n\,3),format=rgb24,crop=161:91:0:0' -frames:v 1 back.png
  holds "$(pixels_apart back.png "$FRAMES/fly_0003.png" 40) < 0.02 * 161 * 91"
}

test_gaps_and_broken_frames_are_named() {
  cp -r "$FRAMES" f
  truncate -s 2000 f/fly_0004.png
  refuses "cut short or damaged: 4" encode f -o a.mp4
  convert -size 8x8 xc:white f/fly_0004.png
  refuses "not the size of the first: 4" encode f -o a.mp4
  rm f/fly_000[12].png
  refuses "missing: 1-2" encode 'f/fly_####.png' -o a.mp4
  touch f/other_1.png
  refuses "more than one sequence" encode f -o a.mp4
  absent a.mp4
}

test_transparent_frames_need_a_format_that_holds_them() {
  refuses "use .mov or .webm" render "$FLIGHT" --set image.color=alpha -o a.mp4
  still --set image.color=alpha -o a.mov
  contains "$(probe a.mov pix_fmt)" yuva
}

test_a_missing_ffmpeg_is_found_before_rendering() {
  exits 3 env PATH=/nowhere "$RELATIVITY" render "$FLIGHT" -o a.mp4
  said "needs ffmpeg"
  equal "$(ls -A)" ""
}

test_ffmpeg_dying_leaves_no_film() {
  # shellcheck disable=SC2016 # the fake expands them
  fake_ffmpeg 'last=${*: -1}; head -c 100 >"${last#file:}"; kill -KILL $$'
  exits 3 relativity encode "$FRAMES" -o a.mp4
  said "ffmpeg died: Killed"
  fake_ffmpeg 'echo no such encoder >&2; exit 1'
  exits 3 relativity encode "$FRAMES" -o a.mp4
  said "no such encoder"
  equal "$(ls -A)" bin
}

test_a_signal_stops_ffmpeg_too() {
  fake_ffmpeg 'echo $$ >bin/id; exec sleep 600'
  "$RELATIVITY" encode "$FRAMES" --quiet -o a.mp4 &
  until [[ -s bin/id ]]; do
    kill -0 $!
    sleep 0.02
  done
  kill -TERM $!
  wait $! 2>/dev/null && fail "it succeeded"
  absent "/proc/$(cat bin/id)"
  equal "$(ls -A)" bin
}

run_tests
