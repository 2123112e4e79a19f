#include "world/handbuilt/pieces.h"

#define THINNEST_M 0.005
#define DETAIL_M 0.05F
#define ARCH_PIER_M 0.02 // of stone left round an arch's opening, besides its voussoirs
enum { BAR_SIDES = 8 };

static Cuboid cuboid_between(Double3 from, Double3 to) {
  vec3s a = double3_to_float(from), b = double3_to_float(to);
  return (Cuboid){glms_vec3_minv(a, b), glms_vec3_maxv(a, b)};
}

// Across, up and towards the front.
static vec3s cuboid_size(Cuboid cuboid, Direction up, Direction facing) {
  vec3s size = glms_vec3_sub(cuboid.high, cuboid.low);
  int rising = direction_axis(up), deep = direction_axis(facing);
  return float3(size.raw[3 - rising - deep], size.raw[rising], size.raw[deep]);
}

static mat3s frame_of(Direction up, Direction facing) {
  return orientation_matrix(orientation_from(up, facing));
}

// In the middle of the cuboid's bottom face.
static Builder on_sill(Builder builder, Cuboid cuboid, Direction up, Direction facing) {
  builder =
      builder_turned(builder_at(builder, glms_vec3_center(cuboid.low, cuboid.high)), frame_of(up, facing));
  return builder_at(builder, float3(0, -cuboid_size(cuboid, up, facing).y / 2, 0));
}

static Builder standing(Builder builder, const HandPiece *piece) {
  builder =
      builder_turned(builder_at(builder, double3_to_float(piece->at)), frame_of(piece->up, piece->facing));
  return builder_spun(builder, float3(0, 1, 0), glm_rad((float)piece->turn));
}

static Archway archway_of(const Opening *opening) {
  vec3s size = cuboid_size(cuboid_between(opening->from, opening->to), opening->up, opening->facing);
  return (Archway){.width = size.x,
                   .height = size.y,
                   .rise = isnan(opening->rise) ? size.x / 2 : (float)opening->rise,
                   .ring = (float)opening->ring,
                   .back = -size.z / 2,
                   .front = size.z / 2,
                   .no_imposts = opening->closed != CLOSED_NOT};
}

// An arch is a wall with one opening, almost as large as itself.
static Opening arch_opening(const HandPiece *arch) {
  Cuboid whole = cuboid_between(arch->from, arch->to);
  Opening opening = {.from = double3_from_float(whole.low),
                     .to = double3_from_float(whole.high),
                     .up = arch->up,
                     .facing = arch->facing,
                     .rise = arch->rise,
                     .ring = arch->ring};
  int rising = direction_axis(arch->up), across = 3 - rising - direction_axis(arch->facing);
  double pier = arch->ring + ARCH_PIER_M;
  opening.from.raw[across] += pier;
  opening.to.raw[across] -= pier;
  (direction_sign(arch->up) > 0 ? &opening.to : &opening.from)->raw[rising] -=
      direction_sign(arch->up) * pier;
  return opening;
}

// Tones are added to finished vertices, because builders choose the shades of their own parts.
static void darken(Vertex *vertex, double tone) {
  vertex->shade = (int8_t)int_clamp(vertex->shade + (int)lround(tone * INT8_MAX), -INT8_MAX, INT8_MAX);
}

static void build_wall(Builder builder, const HandPiece *wall, const Opening *openings, int count) {
  static const NicheKind NICHES[] = {
      [CLOSED_DARK] = NICHE_DARK, [CLOSED_DOOR] = NICHE_DOOR, [CLOSED_BARRED] = NICHE_BARRED};
  Cuboid block = cuboid_between(wall->from, wall->to), cuts[PIECE_MAX_OPENINGS];
  for (int i = 0; i < count; i++) {
    const Opening *opening = &openings[i];
    int rising = direction_axis(opening->up);
    cuts[i] = cuboid_between(opening->from, opening->to);
    Archway archway = archway_of(opening);
    archway.no_sill = direction_sign(opening->up) > 0 ? cuts[i].low.raw[rising] <= block.low.raw[rising]
                                                      : cuts[i].high.raw[rising] >= block.high.raw[rising];
    Builder sill = on_sill(builder, cuts[i], opening->up, opening->facing);
    Mesh *mesh = builder.draft->mesh;
    int vertex = mesh->vertices.count;
    if (opening->closed == CLOSED_NOT)
      masonry_archway(sill, archway);
    else
      masonry_niche(sill, archway, NICHES[opening->closed]);
    for (; vertex < mesh->vertices.count; vertex++)
      if (mesh->vertices.items[vertex].material != MATERIAL_STONE)
        darken(&mesh->vertices.items[vertex], opening->tone);
  }
  masonry_block(builder, block, cuts, count, 0);
}

// The outline as seen from the front, anticlockwise. Gives twice its area.
static float prism_outline(const HandPiece *prism, mat3s frame, vec2s *outline) {
  int count = prism->path.count;
  float area = 0;
  for (int i = 0; i < count; i++) {
    vec3s corner = double3_to_float(prism->path.items[i]);
    outline[i] = float2(glms_vec3_dot(corner, frame.col[0]), glms_vec3_dot(corner, frame.col[1]));
  }
  for (int i = 0; i < count; i++) area += glms_vec2_cross(outline[i], outline[(i + 1) % count]);
  for (int i = 0; area < 0 && i < count / 2; i++) {
    vec2s swapped = outline[i];
    outline[i] = outline[count - 1 - i];
    outline[count - 1 - i] = swapped;
  }
  return fabsf(area);
}

static mat3s prism_frame(const HandPiece *prism) {
  return frame_of(direction_of((direction_axis(prism->facing) + 1) % 3, 1), prism->facing);
}

static void build_prism(Builder builder, const HandPiece *prism) {
  vec2s outline[PIECE_MAX_POINTS];
  mat3s frame = prism_frame(prism);
  prism_outline(prism, frame, outline);
  float front = glms_vec3_dot(double3_to_float(prism->path.items[0]), frame.col[2]);
  shape_extrude(builder_turned(builder, frame), outline, prism->path.count, front - (float)prism->depth,
                front);
}

static void build_flight(Builder builder, const HandPiece *flight) {
  Stair stair = {.steps = flight->steps,
                 .tread = (float)flight->tread,
                 .riser = (float)flight->riser,
                 .width = (float)flight->width,
                 .underside = flight->underside,
                 .waist = flight->waist,
                 .landing = (float)flight->landing};
  builder = builder_spun(standing(builder, flight), float3(0, 1, 0), -GLM_PI_2f);
  masonry_stair(builder_at(builder, float3(0, 0, -stair.width / 2)), stair);
}

static void build_railing(Builder builder, const HandPiece *railing) {
  float scale = (float)railing->scale;
  mat3s frame = frame_of(railing->up, direction_of((direction_axis(railing->up) + 1) % 3, 1));
  mat3s inverse = glms_mat3_scale(glms_mat3_transpose(frame), 1 / scale);
  builder = builder_new_part(builder_scaled(builder_turned(builder, frame), scale));
  for (const Double3 *point = railing->path.items + 1; point < railing->path.items + railing->path.count;
       point++)
    masonry_railing(builder, railing->railing, glms_mat3_mulv(inverse, double3_to_float(point[-1])),
                    glms_mat3_mulv(inverse, double3_to_float(*point)), (float)railing->height / scale);
}

static void build_bar(Builder builder, const HandPiece *bar) {
  vec3s path[PIECE_MAX_POINTS];
  for (int i = 0; i < bar->path.count; i++) path[i] = double3_to_float(bar->path.items[i]);
  shape_sweep(builder_new_part(builder), path, bar->path.count, (float)bar->width / 2, BAR_SIDES);
}

// A leaf with two sunken panels, hinged on the origin.
static void build_door(Builder builder, float width, float height) {
  const float half = 0.03F, stile = 0.22F * width, lock_rail = 0.45F * height;
  Builder leaf = builder_new_part(builder);
  shape_box(leaf, float3(stile, 0.01F, -half / 3), float3(width - stile, height - 0.01F, half / 3));
  shape_box(leaf, float3(0, 0, -half), float3(stile, height, half));
  shape_box(leaf, float3(width - stile, 0, -half), float3(width, height, half));
  const float rails[] = {0, lock_rail, 0.88F * height};
  for (int i = 0; i < COUNT_OF(rails); i++)
    shape_box(leaf, float3(stile, rails[i], -half), float3(width - stile, rails[i] + 0.12F * height, half));
}

static void build_garden(Builder builder, const HandPiece *garden, Dice *dice) {
  const float verge = 0.3F, tufts_a_square_metre = 1.5F;
  float width = (float)garden->width, depth = (float)garden->depth;
  builder = builder_at(builder, float3(-width / 2, 0, -depth / 2));
  masonry_bed(builder, width, depth);
  for (int i = 0; i < (int)(tufts_a_square_metre * (width - 2 * verge) * (depth - 2 * verge)); i++) {
    float x = dice_float(dice, verge, width - verge);
    float z = dice_float(dice, verge, depth - verge);
    ornament_grass(builder_at(builder, float3(x, BED_SOIL_M, z)), (Room){verge, 0.4F}, dice);
  }
}

// Whatever stands on one spot.
static void build_standing(Builder builder, const HandPiece *piece, Dice *dice) {
  float width = (float)piece->width, height = (float)piece->height;
  Room room = {.radius_m = width / 2, .height_m = height};
  switch (piece->kind) {
  case PIECE_COLUMN:
    masonry_column(builder, width, height);
    break;
  case PIECE_DOOR:
    build_door(builder, width, height);
    break;
  case PIECE_GARDEN:
    build_garden(builder, piece, dice);
    break;
  case PIECE_TREE:
    ornament_tree(builder, piece->species, room, dice);
    break;
  case PIECE_SHRUB:
    ornament_shrub(builder, room, dice);
    break;
  case PIECE_GRASS:
    ornament_grass(builder, room, dice);
    break;
  case PIECE_POT:
    ornament_pot(builder, room, dice);
    break;
  case PIECE_URN:
    ornament_urn(builder, room, dice);
    break;
  case PIECE_STATUE:
    ornament_statue(builder, room, dice);
    break;
  case PIECE_BENCH:
    ornament_bench(builder, width, dice);
    break;
  default:
    ornament_table(builder_scaled(builder, (float)piece->scale), dice);
  }
}

static void add_tone(Mesh *mesh, int first, const HandPiece *piece) {
  for (Vertex *vertex = mesh->vertices.items + first; vertex < mesh->vertices.items + mesh->vertices.count;
       vertex++) {
    double tone = piece->tone;
    for (int axis = 0; axis < 3; axis++) {
      float lean = vertex->normal.raw[axis];
      tone += lean * lean * piece->tones[direction_of(axis, lean > 0 ? 1 : -1)];
    }
    darken(vertex, tone);
  }
}

void piece_build(const HandPiece *piece, int copy, int owner, Builder builder) {
  Mesh *mesh = builder.draft->mesh;
  int first = mesh->vertices.count;
  Dice dice = {.key = hash_add((uint64_t)piece->seed, (uint64_t)copy)};
  builder_piece(builder, owner, piece_is_masonry(piece->kind) ? DETAIL_M : ORNAMENT_DETAIL_M);
  builder =
      builder_in(builder_at(builder, double3_to_float(double3_scale(piece->step, copy))), piece->material);
  switch (piece->kind) {
  case PIECE_BLOCK:
  case PIECE_WALL:
    build_wall(builder, piece, piece->openings.items, piece->openings.count);
    break;
  case PIECE_ARCH:
    build_wall(builder, piece, (Opening[]){arch_opening(piece)}, 1);
    break;
  case PIECE_PRISM:
    build_prism(builder, piece);
    break;
  case PIECE_FLIGHT:
    build_flight(builder, piece);
    break;
  case PIECE_RAILING:
    build_railing(builder, piece);
    break;
  case PIECE_BAR:
    build_bar(builder, piece);
    break;
  default:
    build_standing(standing(builder, piece), piece, &dice);
  }
  add_tone(mesh, first, piece);
}

#define refuse(error, ...) error_set(error, ERROR_INPUT, __VA_ARGS__)

static bool check_frame(Direction up, Direction facing, Error *error) {
  return direction_axis(up) != direction_axis(facing) ||
         refuse(error, "\"up\" is %s and \"facing\" is %s; they must be at right angles", DIRECTION_NAMES[up],
                DIRECTION_NAMES[facing]);
}

static bool check_corners(Double3 from, Double3 to, Error *error) {
  for (int axis = 0; axis < 3; axis++)
    if (fabs(to.raw[axis] - from.raw[axis]) < THINNEST_M)
      return refuse(error, "\"from\" and \"to\" have the same %c, so it has no thickness", "xyz"[axis]);
  return true;
}

static bool check_opening(const Opening *opening, Cuboid wall, Error *error) {
  if (!check_frame(opening->up, opening->facing, error) || !check_corners(opening->from, opening->to, error))
    return false;
  Cuboid cut = cuboid_between(opening->from, opening->to);
  for (int axis = 0; axis < 3; axis++)
    if (cut.low.raw[axis] < wall.low.raw[axis] || cut.high.raw[axis] > wall.high.raw[axis])
      return refuse(error, "it reaches outside its wall along %c", "xyz"[axis]);
  int deep = direction_axis(opening->facing);
  bool at_low = cut.low.raw[deep] == wall.low.raw[deep], at_high = cut.high.raw[deep] == wall.high.raw[deep];
  if (!(direction_sign(opening->facing) > 0 ? at_high : at_low))
    return refuse(error, "it does not reach the wall's %s face", DIRECTION_NAMES[opening->facing]);
  if (opening->closed == CLOSED_NOT && !(at_low && at_high))
    return refuse(error, "it does not go through the wall; deepen it, or say how it is \"closed\"");
  Archway archway = archway_of(opening);
  return archway.rise <= archway.height + THINNEST_M ||
         refuse(error, "its head rises %g m, and it is only %g m high; lower its \"rise\"", archway.rise,
                archway.height);
}

static bool overlap(Cuboid a, Cuboid b) {
  return glms_vec3_min(glms_vec3_sub(glms_vec3_minv(a.high, b.high), glms_vec3_maxv(a.low, b.low))) > 0;
}

static bool check_wall(const HandPiece *wall, Error *error) {
  if (!check_corners(wall->from, wall->to, error)) return false;
  const Opening *openings = wall->openings.items;
  for (int i = 0; i < wall->openings.count; i++) {
    if (!check_opening(&openings[i], cuboid_between(wall->from, wall->to), error))
      return error_prefix(error, "openings[%d]", i);
    for (int j = 0; j < i; j++)
      if (overlap(cuboid_between(openings[i].from, openings[i].to),
                  cuboid_between(openings[j].from, openings[j].to)))
        return refuse(error, "openings[%d] and openings[%d] overlap", j, i);
  }
  return true;
}

static bool check_arch(const HandPiece *arch, Error *error) {
  if (!check_corners(arch->from, arch->to, error) || !check_frame(arch->up, arch->facing, error))
    return false;
  Cuboid whole = cuboid_between(arch->from, arch->to);
  vec3s size = cuboid_size(whole, arch->up, arch->facing);
  if (fminf(size.x / 2, size.y) <= arch->ring + ARCH_PIER_M)
    return refuse(error, "a \"ring\" of %g m leaves no opening", arch->ring);
  return check_opening((Opening[]){arch_opening(arch)}, whole, error);
}

static bool straddles(vec2s from, vec2s to, vec2s a, vec2s b) {
  vec2s side = glms_vec2_sub(to, from);
  return glms_vec2_cross(side, glms_vec2_sub(a, from)) * glms_vec2_cross(side, glms_vec2_sub(b, from)) < 0;
}

static bool check_prism(const HandPiece *prism, Error *error) {
  int axis = direction_axis(prism->facing), count = prism->path.count;
  array_each (corner, &prism->path)
    if (fabs(corner->raw[axis] - prism->path.items[0].raw[axis]) > THINNEST_M)
      return refuse(error, "it faces %s, so every corner must have the same %c",
                    DIRECTION_NAMES[prism->facing], "xyz"[axis]);
  vec2s outline[PIECE_MAX_POINTS];
  float area = prism_outline(prism, prism_frame(prism), outline);
  for (int i = 0; i < count; i++)
    for (int j = 0; j < i; j++) {
      vec2s a = outline[i], b = outline[(i + 1) % count], c = outline[j], d = outline[j + 1];
      if (straddles(a, b, c, d) && straddles(c, d, a, b)) return refuse(error, "its outline crosses itself");
    }
  return area > THINNEST_M * THINNEST_M || refuse(error, "its outline has no area");
}

static bool check_path(const HandPiece *piece, Error *error) {
  for (int i = 1; i < piece->path.count; i++) {
    Double3 span = double3_sub(piece->path.items[i], piece->path.items[i - 1]);
    if (piece->kind == PIECE_RAILING) span.raw[direction_axis(piece->up)] = 0;
    if (double3_length(span) < THINNEST_M)
      return refuse(error, "points %d and %d stand on the same spot", i - 1, i);
  }
  return true;
}

static bool check_flight(const HandPiece *flight, Error *error) {
  if (flight->underside != UNDERSIDE_SOLID && flight->waist >= flight->steps)
    return refuse(error, "a \"waist\" of %d needs more than %d steps; make it \"solid\"", flight->waist,
                  flight->steps);
  if (flight->underside != UNDERSIDE_SOLID && flight->landing > 0)
    return refuse(error, "only a \"solid\" flight has a \"landing\"; add a block");
  return check_frame(flight->up, flight->facing, error);
}

bool piece_check(const HandPiece *piece, Error *error) {
  if (piece->copies > 1 && double3_length(piece->step) < THINNEST_M)
    return refuse(error, "its copies need a \"step\" from one to the next");
  switch (piece->kind) {
  case PIECE_BLOCK:
  case PIECE_WALL:
    return check_wall(piece, error);
  case PIECE_ARCH:
    return check_arch(piece, error);
  case PIECE_PRISM:
    return check_path(piece, error) && check_prism(piece, error);
  case PIECE_FLIGHT:
    return check_flight(piece, error);
  case PIECE_RAILING:
  case PIECE_BAR:
    return check_path(piece, error);
  default:
    return check_frame(piece->up, piece->facing, error);
  }
}
