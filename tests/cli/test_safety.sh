#!/bin/bash
# Nothing is lost, and nothing broken is left, whatever goes wrong.
# shellcheck source=tests/support/render.sh
source "$(dirname "$0")/../support/render.sh"

MADE=$SCRATCH/made.png
still -o "$MADE" || exit

# limited OPTION VALUE ARGUMENTS...: renders a still under that ulimit.
limited() (
  ulimit "$1" "$2"
  still "${@:3}"
)

# on_small_disk MOUNT_OPTIONS ARGUMENTS...: renders a still in a small file system, and lists what is left there.
on_small_disk() {
  # shellcheck disable=SC2016 # the inner shell expands them
  unshare --map-root-user --mount sh -c 'mount -t tmpfs -o "$0" none disk && cd disk || exit 9
    "$@"; status=$?; ls -A; exit $status' "$1" "$RELATIVITY" render "$FLIGHT" --quiet --frames 0 "${@:2}"
}

test_only_our_own_untouched_picture_is_replaced_and_not_by_a_smaller() {
  cp "$MADE" ours.png
  refuses "is larger than" render "$FLIGHT" --frames 0 --scale 0.5 -o ours.png
  convert "$MADE" -fill red -draw 'point 3,3' retouched.png
  refuses --force render "$FLIGHT" --frames 0 --resume -o retouched.png
  echo notes >other.png
  refuses "other.png exists" render "$FLIGHT" --frames 0 --resume -o other.png
  refuses "other.png exists" render "$FLIGHT" --frames 0 -o new.png --stats other.png
  same_bytes ours.png "$MADE"
  equal "$(cat other.png)" notes
  still --seed 2 -o ours.png
  different_bytes ours.png "$MADE"
  still -o other.png --force
  same_bytes other.png "$MADE"
}

test_a_retouched_tiff_is_kept() {
  still -o plate.tif
  tiffset -s Artist someone plate.tif
  refuses "has been retouched" render "$FLIGHT" --frames 0 -o plate.tif
}

test_a_failed_write_keeps_the_old_picture_and_leaves_no_temporary() {
  cp "$MADE" old.png
  for name in old.png new.tif; do
    MESA_SHADER_CACHE_DISABLE=true exits 3 limited -f 4 --seed 2 -o $name
    said "cannot write $name: File too large"
  done
  same_bytes old.png "$MADE"
  equal "$(ls -A)" old.png
}

test_a_full_or_read_only_disk_is_named() {
  mkdir disk
  unshare --map-root-user --mount mount -t tmpfs none disk || { echo "cannot mount here: not tried" && return; }
  exits 3 on_small_disk size=8k --set image.color=rgb --size 140x90 -o a.png
  said "No space left"
  equal "$STDOUT" ""
  exits 3 on_small_disk size=64k --size 4000x4000 -o folder/a.png
  said "cannot fit on the disk"
  equal "$STDOUT" ""
  exits 3 on_small_disk ro -o a.png
  said "Read-only file system"
}

test_too_little_memory_is_the_machines_failure() {
  (ulimit -v 400000 && relativity --version) &>/dev/null || { echo "sanitized: not tried" && return; }
  for kilobytes in 100000 300000 400000; do exits 3 limited -v $kilobytes --size 2000x2000 -o a.png; done
  equal "$(ls -A)" ""
}

test_odd_names_stay_as_they_are() {
  local name=$'-caf\xc3\xa9 %s%n \'$(x)\n'
  cp -- "$FLIGHT" "$name.json"
  relativity render --quiet --frames 0 -o "#$name/$name#.png" -- "$name.json"
  same_bytes "./#$name/${name}0.png" "$MADE"
}

test_the_default_name_tells_pictures_apart() {
  fly --frames 2 --seed ../up --size 32X18 --crop 8x8+1+2
  exists out/flight_seed..-up_32x18_crop8x8+1+2_0002.png
}

test_bad_options_are_refused_by_name_with_no_output() {
  refuses "--size 0x10: the limits are 1 and 100000" render "$FLIGHT" --size 0x10
  refuses "--threads 1.5" render "$FLIGHT" --threads 1.5
  refuses "draft|standard|fine" render "$FLIGHT" --quality best
  refuses "--tile needs a value" render "$FLIGHT" --tile
  refuses "reaches outside" render "$FLIGHT" --crop 10x10+155+0
  refuses "end it in .png or .tif" render "$FLIGHT" -o 'f_#.jpg'
  refuses "missing.json: No such file" render missing.json
  convert -size 8x8 xc:white "$SCRATCH/foreign.png"
  refuses "holds no scene" render "$SCRATCH/foreign.png"
  head -c 20 "$MADE" >"$SCRATCH/cut.png"
  refuses "cut short" render "$SCRATCH/cut.png"
  refuses "both name a.png" render "$FLIGHT" --frames 0 -o a.png --stats a.png
  equal "$(ls -A)" ""
}

test_no_egl_is_the_machines_failure() {
  __EGL_VENDOR_LIBRARY_FILENAMES=/dev/null exits 3 still -o a.png
  said EGL
  equal "$(ls -A)" ""
}

test_asking_for_a_gpu_never_falls_back() {
  exits 0 relativity devices
  [[ $STDOUT != *" gpu "* ]] || return 0
  exits 3 still --device gpu -o a.png
  said GPU
}

test_a_closed_pipe_does_not_stop_a_render() {
  exec {closed}> >(true)
  wait $!
  relativity render "$FLIGHT" --frames 0 -o a.png 2>&"$closed"
  same_bytes a.png "$MADE"
}

run_tests
