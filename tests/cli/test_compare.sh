#!/bin/bash
# compare on made-up pictures; test_compare_renders.sh has it on the program's own.
# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"
# shellcheck source=tests/support/pictures.sh
source "$SOURCE/tests/support/pictures.sh"

statuses() { jq -r '[.pairs[] | "\(.name)=\(.status)"] | join(" ")' <<<"$STDOUT"; }

make_folders() {
  picture old/same.pgm && picture new/same.pgm
  picture old/deep/changed.pgm && picture new/deep/changed.pgm 5 6 0
  picture old/resized.pgm && picture new/resized.pgm 0 0 255 8 8
  picture old/missing.pgm
  picture new/extra.pgm
  echo notes >new/notes.txt
  echo resource fork >new/._same.pgm
}

test_one_pixel_fails_exact_and_is_measured() {
  picture a.pgm && picture b.pgm 30 20 254
  exits 1 relativity compare a.pgm b.pgm --json
  equal "$(jq -c '.pairs[0] | [.differing_pixels, .largest_difference, (.psnr | floor)]' <<<"$STDOUT")" "[1,1,76]"
  jq -e '.pairs[0].worst_window | .x <= 30 and 30 < .x + .width and .y <= 20 and 20 < .y + .height' <<<"$STDOUT"
}

test_each_threshold_is_a_flag() {
  picture a.pgm && picture b.pgm 3 3 245
  exits 0 relativity compare a.pgm b.pgm --tolerance drivers
  exits 0 relativity compare a.pgm b.pgm --max-pixels 1
  exits 0 relativity compare a.pgm b.pgm --max-difference 10
  exits 1 relativity compare a.pgm b.pgm --max-difference 9
  exits 1 relativity compare a.pgm b.pgm --tolerance drivers --max-pixels 0
  exits 1 relativity compare a.pgm b.pgm --max-window 0.2 --window 4
  exits 0 relativity compare a.pgm b.pgm --max-window 0.2 --window 8
  exits 1 relativity compare a.pgm b.pgm --max-tone 0.2 --tone-window 4
  exits 0 relativity compare a.pgm b.pgm --max-tone 0.2
}

test_folders_are_matched_by_relative_name() {
  make_folders
  exits 1 relativity compare old new/ --json --junit results.xml
  equal "$(statuses)" "deep/changed.pgm=different extra.pgm=extra missing.pgm=missing resized.pgm=resized same.pgm=same"
  contains "$(<results.xml)" 'tests="5" failures="4" errors="0"'
}

test_unreadable_pictures_stop_nothing_else_and_never_pass() {
  picture old/b.pgm && picture new/b.pgm 1 1 0
  echo "P5 9 9 255 x" | tee old/a.pgm >new/a.pgm
  mkfifo new/c.png
  exits 2 relativity compare old new --json
  equal "$(statuses)" "a.pgm=unreadable b.pgm=different c.png=unreadable"
  said "old/a.pgm: the PGM file is truncated"
  said "new/c.png: not an ordinary file"
}

test_comparing_nothing_is_never_a_pass() {
  mkdir empty void
  picture old/a.pgm
  ln -s old link
  refuses "no pictures" compare empty void
  refuses "same folder" compare old link/
  refuses "two pictures or two folders" compare old old/a.pgm
  refuses "no folder typo" compare old typo
  exits 1 relativity compare old empty
  exits 1 relativity compare old/a.pgm nothing.pgm
}

test_accept_copies_and_deletes_nothing() {
  make_folders
  echo damaged >old/same.pgm
  exits 0 relativity compare old new --accept
  printed "old/missing.pgm: kept"
  exits 1 relativity compare old new --json
  equal "$(statuses)" "deep/changed.pgm=same extra.pgm=same missing.pgm=missing resized.pgm=same same.pgm=same"
  exits 0 relativity compare first new --accept
  exits 0 relativity compare first new
}

test_accept_keeps_a_reference_from_a_broken_picture() {
  picture old/a.pgm && cp old/a.pgm kept.pgm
  mkdir new && head -c 40 old/a.pgm >new/a.pgm
  refuses "truncated" compare old new --accept
  same_bytes old/a.pgm kept.pgm
}

test_diff_tells_added_ink_from_removed() {
  picture white.pgm && picture dot.pgm 3 3 0
  exits 1 relativity compare white.pgm dot.pgm --diff added.png
  exits 1 relativity compare dot.pgm white.pgm --diff removed.png
  exits 1 relativity compare added.png removed.png --json
  equal "$(jq -c '.pairs[0] | [.differing_pixels, .largest_difference]' <<<"$STDOUT")" "[1,214]"
}

test_outputs_replace_only_earlier_results() {
  make_folders
  exits 1 relativity compare old new --report report --junit results.xml --diff diffs
  exists diffs/deep/changed.pgm.png
  refuses "--force" compare old new --diff diffs
  picture new/deep/changed.pgm
  exits 1 relativity compare old new --report report --junit results.xml
  absent report/pictures/1-difference-whole.png
  refuses "--force" compare old new --junit new/notes.txt
  refuses "being compared" compare old new --report new/report
  cp diffs/deep/changed.pgm.png a.png
  refuses "being compared" compare a.png old/same.pgm --diff ./a.png --force
}

test_file_names_stay_text() {
  local name=$'<b>&"\'$(touch run)\xff\n.pgm' command
  picture "old/$name" && picture "new/$name" 1 1 0
  exits 1 relativity compare old new --json --junit results.xml --report report
  equal "$(jq -r '.pairs[0].name' <<<"$STDOUT")" "<b>&\"'\$(touch run)\\xff\\x0a.pgm"
  lacks "$(cat results.xml report/index.html)" "<b>&"
  command=$(sed -n "s/&#39;/'/g; s|<pre>\(.*\)</pre>|\1|p" report/index.html)
  eval "$command"
  absent run
  exits 0 relativity compare old new
}

run_tests
