#include "explore/atlas.h"

#include <stdatomic.h>

struct Atlas {
  const World *world;
  double loop_s;
  _Atomic(AtlasHall *) halls[ATLAS_SPAN * ATLAS_SPAN * ATLAS_SPAN];
};

Atlas *atlas_create(const World *world, double loop_s) {
  Atlas *atlas = memory_new(1, sizeof *atlas);
  atlas->world = world;
  atlas->loop_s = loop_s;
  return atlas;
}

static void drop_hall(AtlasHall *hall) {
  if (!hall) return;
  crowd_destroy(hall->crowd);
  plan_destroy(hall->plan);
  free(hall);
}

void atlas_destroy(Atlas *atlas) {
  for (int i = 0; i < COUNT_OF(atlas->halls); i++) drop_hall(atlas->halls[i]);
  free(atlas);
}

const World *atlas_world(const Atlas *atlas) { return atlas->world; }

const AtlasHall *atlas_hall(Atlas *atlas, Int3 at) {
  unsigned place = 0;
  for (int axis = 0; axis < 3; axis++) place = place * ATLAS_SPAN + (unsigned)at.raw[axis] % ATLAS_SPAN;
  AtlasHall *held = atomic_load(&atlas->halls[place]);
  if (held && int3_equal(held->plan->at, at)) return held;

  AtlasHall *made = memory_new(1, sizeof *made);
  made->plan = plan_create(atlas->world, at);
  made->crowd = crowd_create(atlas->world, made->plan, atlas->loop_s);
  bool first = atomic_compare_exchange_strong(&atlas->halls[place], &held, made);
  drop_hall(first ? held : made);
  return first ? made : held;
}

Double3 world_clamp(const World *world, Double3 point) {
  Int3 hall = world_hall_at(point);
  if (world_has_hall(world, hall)) return point;
  for (int axis = 0; axis < 3; axis++)
    hall.raw[axis] = int_clamp(hall.raw[axis], world->first_hall.raw[axis], world->last_hall.raw[axis]);
  return world_hall_centre(hall);
}

Box halls_around(Double3 point, double reach) {
  Double3 diagonal = double3(reach, reach, reach);
  return (Box){world_hall_at(double3_sub(point, diagonal)),
               int3_add(world_hall_at(double3_add(point, diagonal)), int3(1, 1, 1))};
}

static const Voxels *voxels_of(Atlas *atlas, Int3 hall, bool clutter) {
  const Plan *plan = atlas_hall(atlas, hall)->plan;
  return clutter ? &plan->solid : &plan->stone;
}

static Int3 voxel_at(Double3 local) {
  return int3((int)floor(local.x / VOXEL_M), (int)floor(local.y / VOXEL_M), (int)floor(local.z / VOXEL_M));
}

VoxelHit atlas_cast(Atlas *atlas, Double3 origin, Double3 direction, double reach, bool clutter) {
  Int3 hall = world_hall_at(origin), step;
  Double3 local = double3_sub(origin, world_hall_origin(hall)), next, stride;
  Int3 voxel = voxel_at(local);
  for (int axis = 0; axis < 3; axis++) {
    voxel.raw[axis] = int_clamp(voxel.raw[axis], 0, HALL_VOXELS - 1);
    step.raw[axis] = direction.raw[axis] < 0 ? -1 : 1;
    double slowness = 1 / fmax(fabs(direction.raw[axis]), 1e-12);
    stride.raw[axis] = VOXEL_M * slowness;
    next.raw[axis] =
        fabs((voxel.raw[axis] + (step.raw[axis] > 0)) * (double)VOXEL_M - local.raw[axis]) * slowness;
  }
  const Voxels *voxels = voxels_of(atlas, hall, clutter);
  double distance = 0;
  int axis = 0;
  while (!voxels_has(voxels, voxel)) {
    axis = next.x < next.y ? 0 : 1;
    axis = next.z < next.raw[axis] ? 2 : axis;
    distance = next.raw[axis];
    if (distance > reach) return (VoxelHit){.distance = INFINITY};
    next.raw[axis] += stride.raw[axis];
    voxel.raw[axis] += step.raw[axis];
    if ((unsigned)voxel.raw[axis] < HALL_VOXELS) continue;
    voxel.raw[axis] -= step.raw[axis] * HALL_VOXELS;
    hall.raw[axis] += step.raw[axis];
    voxels = voxels_of(atlas, hall, clutter);
  }
  return (VoxelHit){distance, direction_of(axis, -step.raw[axis]),
                    hall.raw[axis] * HALL_VOXELS + voxel.raw[axis]};
}

static double gap_to_voxel(double coordinate, int voxel) {
  double low = voxel * (double)VOXEL_M, high = low + VOXEL_M;
  return coordinate < low ? coordinate - low : coordinate > high ? coordinate - high : 0;
}

// Shortens `gap`, which runs from the nearest solid found so far to the point.
static void search_voxels(const Voxels *solid, Double3 local, double reach, Double3 *gap) {
  Double3 diagonal = double3(reach, reach, reach);
  Box near = {voxel_at(double3_sub(local, diagonal)),
              int3_add(voxel_at(double3_add(local, diagonal)), int3(1, 1, 1))};
  near = box_shared(near, voxels_whole());
  if (box_is_empty(near)) return;
  uint64_t wanted = (UINT64_C(1) << near.high.x) - (UINT64_C(1) << near.low.x);
  for (int z = near.low.z; z < near.high.z; z++)
    for (int y = near.low.y; y < near.high.y; y++)
      for (uint64_t row = solid->rows[z][y] & wanted; row; row &= row - 1) {
        Double3 to = double3(gap_to_voxel(local.x, __builtin_ctzll(row)), gap_to_voxel(local.y, y),
                             gap_to_voxel(local.z, z));
        if (double3_dot(to, to) < double3_dot(*gap, *gap)) *gap = to;
        if (to.x <= 0) break;
      }
}

static Nearest nearest_from(Double3 gap, double radius) {
  double length = double3_length(gap);
  return (Nearest){length - radius, length > 0 ? double3_scale(gap, 1 / length) : gap};
}

Nearest atlas_nearest_solid(Atlas *atlas, Double3 point, double reach) {
  Double3 gap = double3(2 * reach, 0, 0);
  Box halls = halls_around(point, reach);
  box_each (at, halls)
    search_voxels(voxels_of(atlas, at, true), double3_sub(point, world_hall_origin(at)), reach, &gap);
  Nearest nearest = nearest_from(gap, 0);
  return nearest.distance < reach ? nearest : (Nearest){.distance = reach};
}

Nearest atlas_nearest_person(Atlas *atlas, Double3 point, double time_s, double reach) {
  Nearest nearest = {.distance = reach};
  Box halls = halls_around(point, reach + VOXEL_M);
  box_each (at, halls) {
    const Crowd *crowd = atlas_hall(atlas, at)->crowd;
    Double3 local = double3_sub(point, world_hall_origin(at));
    for (int person = 0; person < crowd_count(crowd); person++) {
      vec4s ball = crowd_range(crowd, person);
      if (double3_distance(local, double3(ball.x, ball.y, ball.z)) - ball.w > nearest.distance) continue;
      ball = crowd_bounds(crowd, person, time_s);
      Nearest this = nearest_from(double3_sub(local, double3(ball.x, ball.y, ball.z)), ball.w);
      if (this.distance < nearest.distance) nearest = this;
    }
  }
  return nearest;
}

Double3 atlas_free_spot(Atlas *atlas, Double3 point, double room) {
  const double STEP = VOXEL_M / 2;
  Double3 centre =
      double3(round(point.x / STEP) * STEP, round(point.y / STEP) * STEP, round(point.z / STEP) * STEP);
  Double3 best = point;
  double least = INFINITY;
  for (int shell = 0; (shell - 1) * STEP < least && shell * STEP < HALL_M; shell++) {
    Box cube = {int3(-shell, -shell, -shell), int3(shell + 1, shell + 1, shell + 1)};
    box_each (at, cube) {
      if (int_max(abs(at.x), int_max(abs(at.y), abs(at.z))) < shell) continue;
      Double3 spot = double3_along(centre, double3(at.x, at.y, at.z), STEP);
      double distance = double3_distance(spot, point);
      if (distance < least && atlas_nearest_solid(atlas, spot, room).distance >= room)
        least = distance, best = spot;
    }
  }
  return best;
}
