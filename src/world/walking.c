#include "world/walking.h"

// Remembers the last hall, since most voxels that a move asks about lie in one.
typedef struct {
  PlanSource source;
  bool known;
  Int3 corner;
  const Plan *plan;
} Reader;

// Turns a voxel of the world into one of its hall.
static const Plan *locate(Reader *reader, Int3 *voxel) {
  Int3 local = int3_sub(*voxel, reader->corner);
  if (!reader->known || !voxels_within(local)) {
    Int3 hall;
    for (int axis = 0; axis < 3; axis++)
      hall.raw[axis] = voxel->raw[axis] / HALL_VOXELS - (voxel->raw[axis] % HALL_VOXELS < 0);
    reader->known = true;
    reader->corner = int3_scale(hall, HALL_VOXELS);
    reader->plan = reader->source.plan(reader->source.context, hall);
  }
  *voxel = int3_sub(*voxel, reader->corner);
  return reader->plan;
}

static bool is_stone(Reader *reader, Int3 voxel) {
  const Plan *plan = locate(reader, &voxel);
  return plan && voxels_has(&plan->stone, voxel);
}

static bool is_open(Reader *reader, Int3 voxel) {
  const Plan *plan = locate(reader, &voxel);
  return plan && !voxels_has(&plan->solid, voxel);
}

static Int3 raised(Footing footing, int by) {
  return int3_add(footing.voxel, int3_scale(direction_step(footing.up), by));
}

static bool stands(Reader *reader, Footing footing) {
  if (!is_stone(reader, raised(footing, -1))) return false;
  for (int height = 0; height < HEADROOM; height++)
    if (!is_open(reader, raised(footing, height))) return false;
  return true;
}

bool walking_stands(PlanSource source, Footing footing) {
  return stands(&(Reader){.source = source}, footing);
}

// The lower of two footings needs a voxel more of headroom.
static bool step(Reader *reader, Footing from, Direction heading, Footing *to) {
  Footing level = {int3_add(from.voxel, direction_step(heading)), from.up};
  for (int climb = -1; climb <= 1; climb++) {
    *to = (Footing){raised(level, climb), from.up};
    if (stands(reader, *to) && (!climb || is_open(reader, raised(climb > 0 ? from : *to, HEADROOM))))
      return true;
  }
  return false;
}

int walking_moves(PlanSource source, Footing from, Footing moves[WALKING_MAX_MOVES]) {
  Reader reader = {.source = source};
  int count = 0;
  for (Direction heading = 0; heading < DIRECTION_COUNT; heading++) {
    if (direction_axis(heading) == direction_axis(from.up)) continue;
    count += step(&reader, from, heading, &moves[count]);
    Footing turned = {from.voxel, direction_opposite(heading)};
    if (stands(&reader, turned)) moves[count++] = turned;
  }
  return count;
}

Double3 walking_ground(Footing footing) {
  Double3 ground;
  for (int axis = 0; axis < 3; axis++)
    ground.raw[axis] = (footing.voxel.raw[axis] + (1 - direction_step(footing.up).raw[axis]) / 2.0) * VOXEL_M;
  return ground;
}
