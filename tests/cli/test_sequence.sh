#!/bin/bash
# A frame is a function of its scene and number alone, and so sequences can be shared out and resumed.
# shellcheck source=tests/support/render.sh
source "$(dirname "$0")/../support/render.sh"

CLEAN=$SCRATCH/clean
fly -o "$CLEAN/f_####.png" --threads 2 || exit

# While the last job started is running.
wait_for_file() {
  until [[ $(find . -name "$1" -size +0) ]]; do
    kill -0 $! || fail "it ended without making $1"
    sleep 0.02
  done
}

test_frames_are_the_same_alone_in_sequence_and_on_any_threads() {
  local endless=(--set world.extent=endless --set 'fog={"start": 12, "end": 16}')
  fly "${endless[@]}" -o 'one/f_%04d.png' --threads 1
  fly "${endless[@]}" -o 'two/f_####.png' --threads 2
  different_bytes one/f_0000.png one/f_0001.png
  same_folders one two
  fly "${endless[@]}" --frames 4 -o alone.png --threads 3
  same_bytes alone.png one/f_0004.png
}

test_several_contexts_share_out_the_tiles_and_make_the_same_frames() {
  local tiled=(--tile 48 --quality fine --frames 0-2)
  fly "${tiled[@]}" -o 'one/f_####.png' --threads 1
  fly "${tiled[@]}" -o 'many/f_####.png' --threads 9 --stats stats.json
  equal "$(jq .contexts stats.json)" 3
  same_folders one many
}

test_shards_that_share_a_folder_make_the_whole() {
  fly -o 'all/f_####.png' --shard 1/2 &
  fly -o 'all/f_####.png' --shard 2/2
  wait $!
  same_folders all "$CLEAN"
}

test_a_shard_with_no_frames_succeeds() {
  fly -o 'f_#.png' --shard 1/7
  equal "$(ls)" ""
}

test_resume_redoes_only_what_is_not_whole_and_current() {
  cp -r "$CLEAN" f
  fly --frames 1 --seed 7 -o 'f/f_####.png'
  : >f/f_0002.png
  truncate -s -1 f/f_0003.png
  dd if=/dev/zero of=f/f_0004.png bs=1 seek=3000 count=64 conv=notrunc status=none
  cp f/f_0000.png f/f_0005.png
  echo half >f/f_0002.png.0123abcd.part
  touch -d 2001-01-01 f/f_0000.png
  exits 0 relativity render "$FLIGHT" -o 'f/f_####.png' --resume
  said "Keeping 1 frame "
  said "Rendering 5 frames of 160x90"
  equal "$(date -r f/f_0000.png +%Y)" 2001
  same_folders f "$CLEAN"
}

test_resume_counts_options_and_spares_temporaries_in_use() {
  cp -r "$CLEAN" f
  touch f/f_0000.png.0123abcd.part f/f_0001.png.0123abcd.part
  exits 0 flock f/f_0000.png.0123abcd.part "$RELATIVITY" render "$FLIGHT" -o 'f/f_####.png' --frames 0 \
    --resume --quality draft
  said "Rendering 1 frame "
  equal "$(echo f/*.part)" "f/f_0000.png.0123abcd.part f/f_0001.png.0123abcd.part"
}

test_killed_and_resumed_equals_a_clean_run() {
  "$RELATIVITY" render "$FLIGHT" --quiet --threads 1 -o 'f/f_####.png' &
  wait_for_file f_0001.png
  kill -KILL $! 2>/dev/null || true
  wait $! 2>/dev/null || true
  fly -o 'f/f_####.png' --resume
  same_folders f "$CLEAN"
}

test_a_signal_leaves_no_part_of_a_picture() {
  for signal in INT TERM; do
    "$RELATIVITY" render "$FLIGHT" --quiet --frames 0 --size 256x40000 --tile 256 -o tall.png &
    wait_for_file 'tall.png.*.part'
    kill -"$signal" $!
    status=0
    wait $! 2>/dev/null || status=$?
    equal "$(kill -l $status)" "$signal"
    equal "$(ls -A)" ""
  done
}

test_older_frames_past_the_end_are_named() {
  cp -r "$CLEAN" f
  exits 0 fly -o 'f/f_####.png' --set fps=3 --frames 0
  said "remain as f/f_####.png: 3-5"
}

test_frames_outside_the_path_and_names_without_a_number_are_refused() {
  refuses "the frames are 0 to 5" render "$FLIGHT" --frames 2-6
  refuses "write f_####.png" render "$FLIGHT" -o f.png
  refuses "write f_####.png" render "$FLIGHT" -o f.png --shard 1/6
  refuses "the shards are 1 to 2" render "$FLIGHT" --shard 3/2
  equal "$(ls -A)" ""
}

test_stats_give_stages_counts_and_the_threads_that_slurm_granted() {
  SLURM_CPUS_PER_TASK=1 fly --frames 0-1 -o 'f_####.png' --stats stats.json
  jq -e '.frames == 2 and .threads == 1 and .triangles > 0 and .halls_built > 0 and .stage_seconds.write > 0' \
    stats.json >/dev/null
  same_bytes f_0001.png "$CLEAN/f_0001.png"
}

run_tests
