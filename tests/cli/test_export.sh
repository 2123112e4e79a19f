#!/bin/bash
# shellcheck source=tests/support/cli.sh
source "$(dirname "$0")/../support/cli.sh"
# shellcheck source=tests/support/obj.sh
source "$SOURCE/tests/support/obj.sh"

# Unit cubes on a diagonal, 16 or 43 of them, spaced so that every face falls on one of a map's 255 steps.
write_cubes() { jq -n "[range($1) | (. * $2) as \$at | {min: [\$at, 0, -\$at], max: [\$at + $3, 1, $3 - \$at]}]" >boxes.json; }

# The number of faces in FILE that lie in a plane of the axes, and of all its faces.
square_faces() {
  awk '$1 == "vn" { square[++n] = $2 * $2 == 1 || $3 * $3 == 1 || $4 * $4 == 1 }
       $1 == "f" { split($2, parts, "/"); squares += square[parts[3]]; all++ }
       END { print squares, all }' "$1"
}

test_43_boxes_fill_one_strip_and_read_back() {
  write_cubes 43 6 3
  exits 0 relativity export --sculpt boxes.json --grid 4x256 -o maps/strip.json
  equal "$(jq -c '[.largest_error, (.maps[] | .file, .boxes, .stitching, .size)]' <<<"$STDOUT")" \
    '[0,"strip_01.png",43,"cylinder",[255,1,255]]'
  equal "$(identify -format '%wx%h' maps/strip_01.png)" 8x512
  relativity export maps/strip.json -o prop.obj
  measures solids 43
  measures open 0
  measures bounds "0 0 -252 255 1 3"
  holds "($(obj_measure prop.obj volume) - 43 * 9) ^ 2 < 1e-4"
  equal "$(square_faces prop.obj)" "516 516"
}

test_16_boxes_fill_one_sheet_and_read_back() {
  write_cubes 16 16 15
  exits 0 relativity export --sculpt boxes.json --grid 32x32 -o sheet.json
  equal "$(jq -c '[.maps[] | .boxes, .stitching]' <<<"$STDOUT")" '[16,"plane"]'
  equal "$(identify -format '%wx%h' sheet_01.png)" 64x64
  relativity export sheet.json -o prop.obj
  measures solids 16
  measures open 0
  holds "($(obj_measure prop.obj volume) - 16 * 225) ^ 2 < 1e-2"
  # Each solid has its box's corners and one point more, which is inside it: so nothing else can be seen.
  equal "$(grep -c '^v ' prop.obj)" $((16 * 9))
  equal "$(awk '$1 == "v" { x = ($2 + 0.5) % 16; z = (15.5 - $4) % 16
    inside += x > 1 && x < 15 && $3 > 0.01 && $3 < 0.99 && z > 1 && z < 15 } END { print inside }' prop.obj)" 16
}

test_one_box_too_many_takes_another_map() {
  exits 0 relativity export --sculpt --dentils 44 --box 0.1,0.2,0.1 --gap 0.07
  equal "$(jq -c '[.maps[].boxes]' <<<"$STDOUT")" "[22,22]"
  jq -e '.largest_error > 0 and .largest_error <= .maps[0].size[0] / 510' <<<"$STDOUT"
  relativity export out/dentils_maps.json -o prop.obj
  measures solids 44
}

test_a_thin_box_survives_rounding() {
  echo '[{"position": [0, 0, 0], "size": [0.001, 1, 1]}, {"min": [50, 0, 0], "max": [51, 1, 1]}]' >boxes.json
  exits 0 relativity export --sculpt boxes.json
  jq -e '.largest_error > 0.19' <<<"$STDOUT"
  relativity export out/boxes_maps.json -o prop.obj
  equal "$(square_faces prop.obj)" "24 24"
}

test_bad_boxes_are_refused() {
  echo '[{"min": [0, 0, 0], "max": [1, 1, 1]}, {"min": [0, 0, 0], "max": [1, -1, 1]}]' >boxes.json
  refuses "boxes.json: boxes[1]: every side" export --sculpt boxes.json
  refuses "one of a JSON list" export --sculpt
  refuses "go with --sculpt" export --steps 3
  absent out
}

test_halls_come_with_normals_materials_and_people() {
  relativity export --seed 7 --halls 0,0,-1:-1,0,-1 -o "two halls.obj"
  equal "$(grep '^o ' "two halls.obj" | cut -c3- | xargs)" "hall_-1_0_-1 people_-1_0_-1 hall_0_0_-1 people_0_0_-1"
  contains "$(head -2 "two halls.obj")" "mtllib two_halls.mtl"
  equal "$(grep '^usemtl ' "two halls.obj" | cut -c8- | sort -u)" "$(sed -n 's/^newmtl //p' two_halls.mtl | sort)"
  grep '^v ' "two halls.obj" | sed -n '1~50p' >sample.obj
  equal "$(obj_measure sample.obj bounds | awk '{ printf "%.0f %.0f %.0f", $1 / 20, $4 / 20, $3 / 20 }')" "-1 1 -1"
  refuses "--force" export --seed 7 --halls 0,0,0 -o "two halls.obj"
}

test_nothing_or_too_much_is_refused() {
  refuses "has no props" export --seed 7 --props -o a.obj
  refuses "the limit is 1000" export --seed 7 --halls 0,0,0:10,9,9 -o a.obj
  refuses "end it in .obj" export --seed 7 --halls 0,0,0 -o a.stl
  equal "$(ls)" ""
}

run_tests
