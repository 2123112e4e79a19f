// The hall of Relativity against its measurements, and as a building.
#include "scene/scenes.h"

#include "scene/source.h"
#include "survey/lift.h"
#include "world/crowd.h"
#include "world/dressing.h"
#include "world/handbuilt/hall.h"

typedef struct {
  Scene scene;
  const HandHall *hall;
  Plan *plan;
  Crowd *crowd;
  Mesh mesh;
  cJSON *lifted;
} Print;

static int open_print(void **state) {
  Print *print = *state = memory_new(1, sizeof *print);
  Error error;
  cJSON *source = json_read("scenes/relativity.json", SCENE_FILE_LIMIT, &error);
  cJSON *points = json_read("scenes/relativity/measurements.json", SCENE_FILE_LIMIT, &error);
  if (!source || !points || !source_include_halls(source, "scenes", &error) ||
      !scene_create(&print->scene, source, &error))
    fail_msg("%s", error.message);
  const World *world = &print->scene.world;
  View view = scene_moment(&print->scene, 0).view;
  print->lifted = lift_file(&print->scene.image, &view, points, &error);
  cJSON_Delete(points);
  print->hall = hand_hall_find(world, int3(0, 0, 0));
  print->plan = plan_create(world, int3(0, 0, 0));
  print->crowd = crowd_create(world, print->plan, 0);
  dressing_build(world, print->plan, &print->mesh);
  return print->lifted == NULL;
}

static int close_print(void **state) {
  Print *print = *state;
  cJSON_Delete(print->lifted);
  mesh_destroy(&print->mesh);
  crowd_destroy(print->crowd);
  plan_destroy(print->plan);
  scene_destroy(&print->scene);
  free(print);
  return 0;
}

static vec3s position_of(const cJSON *lifted) {
  vec3s position = {0};
  for (int axis = 0; axis < 3; axis++)
    position.raw[axis] = (float)cJSON_GetArrayItem(json_get(lifted, "position"), axis)->valuedouble;
  return position;
}

TEST(sixteen_people_in_three_gravities_are_where_they_were_measured) {
  const Print *print = *state;
  int person = 0, in_gravity[DIRECTION_COUNT] = {0};
  json_each (lifted, print->lifted) {
    if (!json_get(lifted, "head_miss_px")) continue;
    assert_string_equal(json_get(lifted, "name")->valuestring, print->hall->people.items[person].name);
    Inhabitant inhabitant = crowd_describe(print->crowd, person++, 0);
    // Feet are measured in mid-stride, and people are placed by their hips.
    assert_near(glms_vec3_distance(inhabitant.position, position_of(lifted)), 0, 0.5);
    in_gravity[inhabitant.up]++;
  }
  assert_int_equal(crowd_count(print->crowd), 16);
  assert_true(in_gravity[PLUS_Y] == 5 && in_gravity[MINUS_X] == 6 && in_gravity[PLUS_Z] == 5);
}

static bool meets_a_face(const Mesh *mesh, vec3s from, vec3s heading, float reach) {
  for (int i = 0; i < mesh->indices.count; i += 3) {
    vec3s corners[3];
    for (int k = 0; k < 3; k++) corners[k] = mesh->vertices.items[mesh->indices.items[i + k]].position;
    float distance = 0;
    if (glm_ray_triangle(from.raw, heading.raw, corners[0].raw, corners[1].raw, corners[2].raw, &distance) &&
        distance < reach)
      return true;
  }
  return false;
}

TEST(people_hold_still_then_move_and_are_always_on_something) {
  const Print *print = *state;
  const float step = 0.25F;
  int moved = 0;
  for (int person = 0; person < crowd_count(print->crowd); person++) {
    vec3s start = crowd_describe(print->crowd, person, 0).position;
    assert_true(glms_vec3_eqv(start, crowd_describe(print->crowd, person, 1.9).position));
    float farthest = 0;
    for (int second = 0; second < 30; second += 4) {
      Inhabitant now = crowd_describe(print->crowd, person, second);
      farthest = fmaxf(farthest, glms_vec3_distance(start, now.position));
      vec3s up = int3_to_float(direction_step(now.up));
      if (!meets_a_face(&print->mesh, glms_vec3_muladds(up, step, now.position), glms_vec3_negate(up),
                        2 * step))
        fail_msg("%s is off the ground at %d s", print->hall->people.items[person].name, second);
    }
    moved += farthest > 0.5F;
  }
  assert_int_equal(moved, 11);
}

static bool touch(const Piece *a, const Piece *b) {
  vec3s gap =
      glms_vec3_sub(glms_vec3_maxv(a->bounds[0], b->bounds[0]), glms_vec3_minv(a->bounds[1], b->bounds[1]));
  return glms_vec3_max(gap) < 0.015F;
}

TEST(every_piece_is_joined_to_the_walls) {
  const Print *print = *state;
  const Piece *pieces = print->mesh.pieces.items;
  int count = print->mesh.pieces.count;
  bool *joined = memory_new((size_t)count, sizeof *joined);
  for (bool grew = true; grew;) {
    grew = false;
    for (int i = 0; i < count; i++)
      for (int j = 0; j < count && !joined[i]; j++)
        if (pieces[i].owner == NO_FEATURE || (joined[j] && touch(&pieces[i], &pieces[j])))
          grew = joined[i] = true;
  }
  for (int i = 0; i < count; i++)
    if (!joined[i]) fail_msg("%s floats", print->hall->pieces.items[pieces[i].owner].name);
  free(joined);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(sixteen_people_in_three_gravities_are_where_they_were_measured),
      cmocka_unit_test(people_hold_still_then_move_and_are_always_on_something),
      cmocka_unit_test(every_piece_is_joined_to_the_walls),
  };
  return cmocka_run_group_tests(tests, open_print, close_print);
}
