#include "world/handbuilt/hall.h"

#include <string.h>

#include "world/handbuilt/voxelise.h"

enum { MOST_TRIANGLES = 2000000 };
#define OVERHANG_M 0.11F // mouldings stand a little proud

#define refuse(error, ...) error_set(error, ERROR_INPUT, __VA_ARGS__)

const HandHall *hand_hall_find(const World *world, Int3 at) {
  array_each (hall, &world->handbuilt)
    if (int3_equal(hall->at, at)) return hall;
  return NULL;
}

// The hand-built hall that decides a wall, with `side` changed to that hall's name for it.
static const HandHall *wall_builder(const World *world, Int3 at, Direction *side) {
  const HandHall *hall = hand_hall_find(world, at);
  if (hall && hall->walls[*side] != WALL_AS_GENERATED) return hall;
  hall = hand_hall_find(world, int3_add(at, direction_step(*side)));
  *side = direction_opposite(*side);
  return hall;
}

int hand_wall_style(const World *world, Int3 hall, Direction side) {
  const HandHall *builder = wall_builder(world, hall, &side);
  return builder ? builder->walls[side] : WALL_AS_GENERATED;
}

static Int3 nearest_voxel_corner(Double3 at) {
  return int3((int)lround(at.x / VOXEL_M), (int)lround(at.y / VOXEL_M), (int)lround(at.z / VOXEL_M));
}

static WallOpening gateway_opening(const Gateway *gateway, Direction side) {
  int through = direction_axis(side), across = 3 - through - direction_axis(gateway->up);
  Box box = box_between(nearest_voxel_corner(gateway->from), nearest_voxel_corner(gateway->to));
  box.low.raw[through] = wall_layer(side).low.raw[through];
  box.high.raw[through] = wall_layer(side).high.raw[through];
  int rise = isnan(gateway->rise) ? box_extent(box).raw[across] / 2 : (int)lround(gateway->rise / VOXEL_M);
  return (WallOpening){.box = box, .up = gateway->up, .rise = rise};
}

void hand_wall_pierce(const World *world, Int3 hall, Direction side, Wall *wall) {
  Direction own = side;
  const HandHall *builder = wall_builder(world, hall, &own);
  if (!builder) return;
  array_each (gateway, &builder->gateways)
    if (gateway->wall == own) wall->openings[wall->opening_count++] = gateway_opening(gateway, side);
}

static vec3s unit_of(Direction direction) { return int3_to_float(direction_step(direction)); }

// A flight's steps as they are for one gravity: on its upper side, or on a stepped underside.
static bool steps_for(const HandPiece *flight, Direction up, Steps *steps, Direction *ahead) {
  bool along_own = direction_axis(up) == direction_axis(flight->up);
  bool beneath = up == direction_opposite(flight->up) || up == flight->facing;
  if (!along_own && direction_axis(up) != direction_axis(flight->facing)) return false;
  if (beneath && flight->underside != UNDERSIDE_STEPPED) return false;
  float tread = (float)flight->tread, riser = (float)flight->riser;
  int waist = beneath ? flight->waist : 0, count = flight->steps - waist;
  bool from_the_head = up != flight->up && up != flight->facing;
  int risen = from_the_head ? count : 0;
  vec3s foot = double3_to_float(flight->at);
  foot = glms_vec3_muladds(unit_of(flight->facing), (float)(waist + risen) * tread, foot);
  foot = glms_vec3_muladds(unit_of(flight->up), (float)risen * riser, foot);
  *steps = (Steps){foot, count, along_own ? tread : riser, along_own ? riser : tread};
  *ahead = along_own ? flight->facing : flight->up;
  if (from_the_head) *ahead = direction_opposite(*ahead);
  return true;
}

static bool put_on_flight(const HandHall *hall, const HandPerson *person, Role *role, Error *error) {
  const HandPiece *flight = NULL;
  array_each (piece, &hall->pieces)
    if (piece->kind == PIECE_FLIGHT && piece->name && strcmp(piece->name, person->flight) == 0)
      flight = piece;
  if (!flight) return refuse(error, "no flight is named \"%.60s\"", person->flight);
  Direction ahead = flight->facing;
  if (!steps_for(flight, person->up, &role->steps, &ahead))
    return refuse(error, "that flight has no treads that face %s", DIRECTION_NAMES[person->up]);
  float climbed = glms_vec3_dot(glms_vec3_sub(role->at, role->steps.foot), unit_of(ahead));
  float left = (float)(role->steps.count - 1) * role->steps.tread_m - climbed;
  bool climbs = person->activity == ACTIVITY_CLIMB;
  role->facing = unit_of(climbs ? ahead : direction_opposite(ahead));
  if (isnan(person->ahead)) role->ahead_m = fmaxf(climbs ? left : climbed, 0);
  if (isnan(person->behind)) role->behind_m = fmaxf(climbs ? climbed : left, 0);
  return true;
}

static bool cast(const HandHall *hall, const HandPerson *person, Role *role, Error *error) {
  *role = (Role){.activity = person->activity,
                 .load = person->load,
                 .gown = person->gown,
                 .height_m = (float)person->height,
                 .shade = (float)person->tone,
                 .at = double3_to_float(person->at),
                 .up = person->up,
                 .ahead_m = (float)fmax(person->ahead, 0),
                 .behind_m = (float)fmax(person->behind, 0),
                 .partner_m = (float)person->partner,
                 .rail_m = (float)person->rail,
                 .support_m = (float)person->support,
                 .waits = !isnan(person->start),
                 .start_s = isnan(person->start) ? 0 : person->start,
                 .manner = (unsigned)person->manner};
  if ((person->activity == ACTIVITY_CLIMB || person->activity == ACTIVITY_DESCEND) !=
      (person->flight != NULL))
    return refuse(error, "those who climb or descend, and no others, name a \"flight\"");
  if (person->load != LOAD_NONE && person->activity > ACTIVITY_DESCEND)
    return refuse(error, "only those who stand, walk, climb or descend carry a \"load\"");
  if (person->flight) return put_on_flight(hall, person, role, error);
  role->facing = double3_to_float(person->facing);
  role->facing.raw[direction_axis(person->up)] = 0;
  if (!(glms_vec3_norm(role->facing) > 0.01F))
    return refuse(error, "give a \"facing\" that is not along \"up\"");
  role->facing = glms_vec3_normalize(role->facing);
  return true;
}

static void build_alone(const HandPiece *piece, int copy, Mesh *mesh) {
  MeshDraft draft;
  mesh_clear(mesh);
  Builder builder = builder_begin(&draft, mesh);
  piece_build(piece, copy, 0, builder);
  builder_end(builder);
}

static bool omitted(const World *world, const HandHall *hall, int index) {
  return world_omits(world, (Id){.hall = hall->at, .index = index});
}

void hand_hall_dress(const World *world, const HandHall *hall, Builder builder) {
  for (int i = 0; i < hall->pieces.count; i++)
    for (int copy = 0; copy < hall->pieces.items[i].copies && !omitted(world, hall, i); copy++)
      piece_build(&hall->pieces.items[i], copy, i, builder);
}

static void add_voxels(Voxels *voxels, const Voxels *more) {
  for (int z = 0; z < HALL_VOXELS; z++)
    for (int y = 0; y < HALL_VOXELS; y++) voxels->rows[z][y] |= more->rows[z][y];
}

void hand_hall_plan(const World *world, const HandHall *hall, Plan *plan) {
  Mesh mesh = {0};
  for (int i = 0; i < hall->pieces.count; i++) {
    const HandPiece *piece = &hall->pieces.items[i];
    for (int copy = 0; copy < piece->copies && !omitted(world, hall, i); copy++) {
      build_alone(piece, copy, &mesh);
      Voxels stone = {0};
      if (piece_is_masonry(piece->kind)) voxelise_inside(&mesh, &stone);
      voxelise_surface(&mesh, &stone, &plan->solid);
      add_voxels(&plan->stone, &stone);
    }
  }
  add_voxels(&plan->solid, &plan->stone);
  mesh_destroy(&mesh);
  Error checked_before;
  array_each (person, &hall->people) cast(hall, person, array_extend(&plan->roles, 1), &checked_before);
}

static bool check_inside(const Mesh *mesh, Error *error) {
  array_each (piece, &mesh->pieces)
    for (int axis = 0; axis < 3; axis++) {
      float low = piece->bounds[0].raw[axis], high = piece->bounds[1].raw[axis];
      if (low < -OVERHANG_M || high > HALL_M + OVERHANG_M)
        return refuse(error, "it reaches %c=%.2f, and a hall runs from 0 to %d", "xyz"[axis],
                      low < -OVERHANG_M ? low : high, HALL_M);
    }
  return true;
}

// Builds each copy in `scratch`, and adds to the hall's count of triangles.
static bool check_copies(const HandPiece *piece, Mesh *scratch, int *triangles, Error *error) {
  for (int copy = 0; copy < piece->copies; copy++) {
    build_alone(piece, copy, scratch);
    if (!check_inside(scratch, error)) return false;
    *triangles += scratch->indices.count / 3;
    if (*triangles > MOST_TRIANGLES)
      return refuse(error, "it takes the hall past the limit of %d triangles", MOST_TRIANGLES);
  }
  return true;
}

static bool check_gateway(const HandHall *hall, const Gateway *gateway, Error *error) {
  if (hall->walls[gateway->wall] != WALL_SOLID)
    return refuse(error, "the %s wall must be \"solid\" to have one", DIRECTION_NAMES[gateway->wall]);
  if (direction_axis(gateway->up) == direction_axis(gateway->wall))
    return refuse(error, "\"up\" must lie in the wall, and %s does not", DIRECTION_NAMES[gateway->up]);
  WallOpening opening = gateway_opening(gateway, gateway->wall);
  Box frame = opening.box;
  for (Direction side = 0; side < DIRECTION_COUNT; side++)
    if (direction_axis(side) != direction_axis(gateway->wall)) frame = box_grown(frame, side, 1);
  if (box_is_empty(opening.box) || !box_holds(voxels_whole(), frame))
    return refuse(error, "it must be at least %g m each way, and that far from the wall's edges", VOXEL_M);
  if (opening.rise > box_extent(opening.box).raw[direction_axis(gateway->up)])
    return refuse(error, "its head is higher than itself; lower its \"rise\"");
  int earlier = 0;
  for (const Gateway *other = hall->gateways.items; other < gateway; other++) {
    if (other->wall != gateway->wall) continue;
    if (!box_is_empty(box_shared(frame, gateway_opening(other, other->wall).box)))
      return refuse(error, "it touches gateways[%td]", other - hall->gateways.items);
    earlier++;
  }
  return earlier < WALL_MAX_OPENINGS || refuse(error, "the limit is %d in one wall", WALL_MAX_OPENINGS);
}

static bool blame(Error *error, const char *list, int index, const char *name) {
  return name ? error_prefix(error, "%s[%d] (%.60s)", list, index, name)
              : error_prefix(error, "%s[%d]", list, index);
}

bool hand_hall_check(const HandHall *hall, Error *error) {
  int copies = 0;
  array_each (piece, &hall->pieces) copies += piece->copies;
  if (copies > HAND_HALL_MAX_PIECES)
    return refuse(error, "it has %d pieces, with their copies, and the limit is %d", copies,
                  HAND_HALL_MAX_PIECES);
  for (int i = 0; i < hall->gateways.count; i++)
    if (!check_gateway(hall, &hall->gateways.items[i], error)) return blame(error, "gateways", i, NULL);
  Mesh mesh = {0};
  int sound = 0, triangles = 0;
  while (sound < hall->pieces.count && piece_check(&hall->pieces.items[sound], error) &&
         check_copies(&hall->pieces.items[sound], &mesh, &triangles, error))
    sound++;
  mesh_destroy(&mesh);
  if (sound < hall->pieces.count) return blame(error, "pieces", sound, hall->pieces.items[sound].name);
  for (int i = 0; i < hall->people.count; i++)
    if (!cast(hall, &hall->people.items[i], &(Role){0}, error))
      return blame(error, "inhabitants", i, hall->people.items[i].name);
  return true;
}
