#include "mesh/shapes.h"
#include "support/test.h"

static MeshDraft draft;
static Mesh mesh;

static Builder begin(void) { return builder_begin(&draft, &mesh); }

// The volume enclosed, which is right only if the shape is closed and faces outward. Also checks the normals.
static double finish(Builder builder) {
  builder_end(builder);
  double volume = 0;
  for (int i = 0; i < mesh.indices.count; i += 3) {
    Vertex v[3];
    for (int k = 0; k < 3; k++) v[k] = mesh.vertices.items[mesh.indices.items[i + k]];
    vec3s area = glms_vec3_cross(glms_vec3_sub(v[1].position, v[0].position),
                                 glms_vec3_sub(v[2].position, v[0].position));
    volume += glms_vec3_dot(v[0].position, area) / 6;
    for (int k = 0; k < 3 && glms_vec3_norm(area) > 1e-6F; k++)
      assert_true(glms_vec3_dot(v[k].normal, area) > 0);
  }
  mesh_destroy(&mesh);
  return volume;
}

TEST(a_mirrored_box_still_faces_outward) {
  Builder builder = builder_mirrored(builder_at(begin(), float3(3, 1, 2)), 1);
  shape_box(builder, float3(0, 0, 0), float3(1, 2, 3));
  assert_near(finish(builder), 6, 1e-4);
}

TEST(a_stepped_outline_is_filled_without_overlap) {
  Builder builder = begin();
  const vec2s steps[] = {{{0, 0}}, {{1, 0}}, {{3, 0}}, {{3, 3}}, {{2, 3}},
                         {{2, 2}}, {{1, 2}}, {{1, 1}}, {{0, 1}}};
  shape_extrude(builder, steps, COUNT_OF(steps), 1, 3);
  assert_near(finish(builder), 12, 1e-4);
}

TEST(a_turned_square_is_a_prism) {
  Builder builder = begin();
  shape_lathe(builder, (vec2s[]){{{0, 0}}, {{1, 0}}, {{1, 2}}, {{0, 2}}}, 4, 4);
  assert_near(finish(builder), 4, 1e-4);
}

TEST(a_sweep_keeps_its_section_round_a_corner) {
  Builder builder = begin();
  shape_sweep(builder, (vec3s[]){{{0, 0, 0}}, {{2, 0, 0}}, {{2, 3, 0}}}, 3, 0.5F, 4);
  assert_near(finish(builder), 5 * 0.5, 1e-4);
}

TEST(a_beam_may_point_along_its_up) {
  Builder builder = begin();
  shape_beam(builder, float3(1, 1, 1), float3(1, 4, 1), float3(0, 1, 0), 1, 2);
  assert_near(finish(builder), 6, 1e-4);
}

TEST(a_loft_closes_at_its_poles) {
  Builder builder = begin();
  const vec3s low = {{0, 0, -1}}, high = {{0, 0, 1}};
  const vec3s points[] = {low,          low,          low,  low,  {{1, 0, 0}}, {{0, 1, 0}},
                          {{-1, 0, 0}}, {{0, -1, 0}}, high, high, high,        high};
  shape_loft(builder, points, NULL, 3, 4);
  assert_near(finish(builder), 4.0 / 3, 1e-4);
}

TEST(either_version_of_a_piece_is_one_run_of_indices) {
  Builder builder = begin();
  builder_piece(builder, 7, 0.1F);
  shape_box(builder_for(builder, DETAIL_COARSE), float3(0, 0, 0), float3(1, 1, 1));
  shape_open_box(builder, float3(0, 0, 0), float3(1, 5, 1), 1U << PLUS_X);
  shape_open_box(builder_for(builder, DETAIL_FINE), float3(0, 0, 0), float3(1, 1, 1), 3);
  builder_end(builder);
  assert_int_equal(mesh.pieces.count, 1);
  Piece piece = mesh.pieces.items[0];
  assert_memory_equal(piece.starts, ((uint32_t[]){0, 24, 54, 90}), sizeof piece.starts);
  assert_near(piece.bounds[1].y, 5, 0);
  mesh_destroy(&mesh);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(a_mirrored_box_still_faces_outward),
      cmocka_unit_test(a_stepped_outline_is_filled_without_overlap),
      cmocka_unit_test(a_turned_square_is_a_prism),
      cmocka_unit_test(a_sweep_keeps_its_section_round_a_corner),
      cmocka_unit_test(a_beam_may_point_along_its_up),
      cmocka_unit_test(a_loft_closes_at_its_poles),
      cmocka_unit_test(either_version_of_a_piece_is_one_run_of_indices),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
