#include "world/ornaments/foliage.h"

#include "mesh/tube.h"

static const float CROWN_SHADING = 0.9F;  // how much the crown's shape counts beside a leaf's own facing
static const float STOUT_BOUGH_M = 0.09F; // in radius

enum { SPRAY_COARSE_LEAVES = 6 };

Plant plant_begin(Builder builder, Room room, Dice *dice) {
  return (Plant){.builder = builder_new_part(builder),
                 .dice = dice,
                 .room = room,
                 .first_vertex = builder.draft->mesh->vertices.count};
}

void plant_end(const Plant *plant) {
  Builder builder = plant->builder;
  Vertex *first = builder.draft->mesh->vertices.items + plant->first_vertex;
  int count = builder.draft->mesh->vertices.count - plant->first_vertex;
  mat3s to_local = glms_mat3_inv(builder.basis);
  Room grown = plant->room;
  for (int i = 0; i < count; i++) {
    vec3s at = first[i].position = glms_mat3_mulv(to_local, glms_vec3_sub(first[i].position, builder.origin));
    grown = (Room){fmaxf(grown.radius_m, sqrtf(at.x * at.x + at.z * at.z)), fmaxf(grown.height_m, at.y)};
  }
  float across = plant->room.radius_m / grown.radius_m;
  for (int i = 0; i < count; i++) {
    vec3s at =
        glms_vec3_mul(first[i].position, float3(across, plant->room.height_m / grown.height_m, across));
    first[i].position = builder_at(builder, float3(at.x, fmaxf(at.y, 0), at.z)).origin;
  }
}

vec3s plant_stray(const Plant *plant, vec3s point, float reach) {
  for (int axis = 0; axis < 3; axis++) point.raw[axis] += dice_float(plant->dice, -reach, reach);
  return point;
}

void plant_bough(const Plant *plant, const vec3s *path, int count, float from_radius, float to_radius) {
  Builder wood = builder_in(plant->builder, MATERIAL_WOOD);
  bool stout = from_radius > STOUT_BOUGH_M;
  tube_taper(builder_for(wood, DETAIL_FINE), path, count, from_radius, to_radius,
             stout ? (Facets){8, 2} : (Facets){4, 1});
  // Leaves would hang in the air without their twigs, so those are only made straight.
  vec3s ends[] = {path[0], path[count - 1]};
  tube_taper(builder_for(wood, DETAIL_COARSE), stout ? path : ends, stout ? count : COUNT_OF(ends),
             from_radius, to_radius, (Facets){stout ? 4 : 3, 1});
}

// A convex piece of leaf, seen from both sides.
static void sheet(const Plant *plant, Builder builder, const vec3s *corners, const vec2s *hatch, int count) {
  vec3s facing = glms_vec3_normalize(
      glms_vec3_cross(glms_vec3_sub(corners[1], corners[0]), glms_vec3_sub(corners[count - 1], corners[0])));
  vec3s crown = glms_vec3_scale(float3_towards(plant->heart, corners[0]), CROWN_SHADING);
  for (int back = 0; back < 2; back++) {
    uint32_t first = (uint32_t)builder.draft->mesh->vertices.count;
    vec3s normal = float3_along(crown, facing, back ? -1 : 1);
    for (int i = 0; i < count; i++) {
      int corner = back ? count - 1 - i : i;
      builder_vertex(builder, corners[corner], normal, hatch[corner]);
      if (i >= 2) builder_triangle(builder, first, first + (uint32_t)i - 1, first + (uint32_t)i);
    }
  }
}

// Pale leaves among dark ones keep a crown readable in shade, against any wall.
static Builder new_leaf(const Plant *plant) {
  Builder builder = builder_new_part(builder_in(plant->builder, MATERIAL_FOLIAGE));
  builder.shade += dice_float(plant->dice, -0.2F, 0.2F);
  return builder;
}

// A leaf's edge from stalk to tip, as fractions of its half width and its length.
static const vec2s OVAL[] = {{{0, 0}}, {{0.72F, 0.2F}}, {{1, 0.46F}}, {{0.72F, 0.74F}}, {{0, 1}}};
static const vec2s LANCE[] = {{{0, 0}}, {{0.95F, 0.27F}}, {{0.85F, 0.62F}}, {{0, 1}}};
static const vec2s KITE[] = {{{0, 0}}, {{1.15F, 0.42F}}, {{0, 1}}};

// Folded along the midrib, with lines that slant like veins.
static void leaf_halves(const Plant *plant, Builder builder, Leaf leaf, const vec2s *edge, int count) {
  const float fold = 0.3F;
  mat3s frame = float3_frame(leaf.heading, leaf.face);
  for (int side = -1; side <= 1; side += 2) {
    vec3s corners[COUNT_OF(OVAL)];
    vec2s hatch[COUNT_OF(OVAL)];
    for (int i = 0; i < count; i++) {
      float out = edge[i].x * leaf.width / 2, along = edge[i].y * leaf.length;
      corners[i] =
          glms_vec3_add(leaf.stalk, glms_mat3_mulv(frame, float3((float)side * out, along, fold * out)));
      hatch[i] = float2((along - out) * GLM_SQRT1_2f, (along + out) * GLM_SQRT1_2f);
    }
    sheet(plant, builder, corners, hatch, count);
  }
}

void plant_leaf(const Plant *plant, Leaf leaf) {
  Builder builder = new_leaf(plant);
  bool broad = leaf.width > 0.4F * leaf.length;
  leaf_halves(plant, builder_for(builder, DETAIL_FINE), leaf, broad ? OVAL : LANCE,
              broad ? COUNT_OF(OVAL) : COUNT_OF(LANCE));
  if (!leaf.minor) leaf_halves(plant, builder_for(builder, DETAIL_COARSE), leaf, KITE, COUNT_OF(KITE));
}

void plant_spray(const Plant *plant, vec3s from, vec3s tip, int leaves, float leaf_length) {
  vec3s axis = float3_towards(from, tip), outward = float3_towards(plant->heart, tip);
  mat3s frame = float3_frame(axis, plant_stray(plant, glms_vec3_zero(), 1));
  float leafy = fminf(1.1F * leaf_length, 0.7F * glms_vec3_distance(from, tip));
  for (int i = 0; i < leaves; i++) {
    float age = (float)i / (float)leaves, length = leaf_length * dice_float(plant->dice, 0.8F, 1.15F);
    vec3s heading =
        glms_mat3_mulv(frame, float3_aim(GOLDEN_ANGLE * (float)i, glm_lerp(0.9F, -0.2F, sqrtf(age))));
    plant_leaf(plant,
               (Leaf){float3_along(tip, axis, -leafy * age * age), heading, plant_stray(plant, outward, 0.7F),
                      length, 0.5F * length, .minor = i >= SPRAY_COARSE_LEAVES});
  }
}

static vec3s arc_heading(Arc arc, float t) { return float3_aim(arc.bearing, arc.rise - arc.sag * t); }
static vec3s arc_side(Arc arc) { return float3_aim(arc.bearing + TURN / 4, 0); }

// The chord of a circle.
static vec3s arc_point(Arc arc, float t) {
  float half = arc.sag * t / 2;
  return float3_along(arc.root, arc_heading(arc, t / 2),
                      arc.length * t * (half != 0 ? sinf(half) / half : 1));
}

static void frond_leaflets(const Plant *plant, Builder builder, Arc arc, int pairs, float droop, float side) {
  const float overlap = 1.25F;
  for (int pair = 0; pair < pairs; pair++) {
    float pitch = 1 / (float)pairs, from = pitch * (float)pair;
    float to = fminf(from + overlap * pitch, 1), t = from + pitch / 2;
    float length = arc.width / 2 * (0.1F + 0.35F * t + 0.9F * sinf(GLM_PIf * t)),
          sweep = glm_lerp(0.35F, 1.1F, t * t);
    vec3s heading = arc_heading(arc, t), below = glms_vec3_cross(arc_side(arc), heading);
    vec3s out = float3_along(glms_vec3_scale(below, sinf(droop)), arc_side(arc), side * cosf(droop));
    vec3s tip = float3_along(arc_point(arc, t), out, length * cosf(sweep));
    vec3s corners[] = {arc_point(arc, from), arc_point(arc, to),
                       float3_along(tip, heading, length * sinf(sweep))};
    vec2s hatch[] = {float2(from * arc.length, 0), float2(to * arc.length, 0),
                     float2(t * arc.length, length)};
    sheet(plant, builder, corners, hatch, COUNT_OF(corners));
  }
}

// Each side is a part, so that the outline between them draws the rib.
void plant_frond(const Plant *plant, Arc arc, int pairs, float droop) {
  for (int side = -1; side <= 1; side += 2) {
    Builder builder = new_leaf(plant);
    builder.shade -= 0.1F; // for the ink that its long edge brings
    frond_leaflets(plant, builder_for(builder, DETAIL_FINE), arc, pairs, droop, (float)side);
    frond_leaflets(plant, builder_for(builder, DETAIL_COARSE), arc, (pairs + 1) / 2, droop, (float)side);
  }
}

// From one edge of a blade to the other, as fractions of its half width. It is folded along its middle.
static void blade_strip(const Plant *plant, Builder builder, Arc arc, int lengths, float from, float to) {
  for (int i = 0; i < lengths; i++) {
    vec3s corners[4];
    vec2s hatch[4];
    for (int corner = 0; corner < 4; corner++) {
      float t = (float)(corner < 2 ? i : i + 1) / (float)lengths,
            edge = corner == 1 || corner == 2 ? to : from;
      float half = arc.width * (1 - t) * (0.3F + t);
      vec3s above = glms_vec3_cross(arc_heading(arc, t), arc_side(arc));
      corners[corner] = float3_along(float3_along(arc_point(arc, t), arc_side(arc), half * edge), above,
                                     0.8F * half * fabsf(edge));
      hatch[corner] = float2(half * edge, t * arc.length);
    }
    sheet(plant, builder, corners, hatch, i + 1 < lengths ? 4 : 3);
  }
}

void plant_blade(const Plant *plant, Arc arc) {
  Builder builder = new_leaf(plant);
  bool grass = arc.length < 0.5F;
  for (int side = -1; side <= 1; side += 2)
    blade_strip(plant, builder_for(builder, DETAIL_FINE), arc, grass ? 2 : 4, 0, (float)side);
  blade_strip(plant, builder_for(builder, DETAIL_COARSE), arc, grass ? 1 : 2, -1, 1);
}
