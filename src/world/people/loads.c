#include "world/people/loads.h"

#include "mesh/shapes.h"
#include "world/people/wares.h"

float load_stoop(Load load) { return load == LOAD_SACK ? 0.2F : load == LOAD_BASKET ? -0.06F : 0; }

// A frame that stays level, at a point that the chest carries.
static Bone level_frame(const Skeleton *skeleton, vec3s at_rest) {
  const Bone *chest = &skeleton->bones[LEFT][BONE_CHEST];
  return (Bone){float3_frame(AXIS_Y, chest->turn.col[2]), bone_point(chest, at_rest)};
}

static Bone basket_frame(const Skeleton *skeleton) { return level_frame(skeleton, float3(0, 0.86F, 0.33F)); }
static Bone tray_frame(const Skeleton *skeleton) { return level_frame(skeleton, float3(0.33F, 1.2F, 0.35F)); }

// Its spine is along Y, and its pages face -Z.
static Bone book_frame(const Skeleton *skeleton) {
  const Bone *chest = &skeleton->bones[LEFT][BONE_CHEST];
  return (Bone){glms_mat3_mul(chest->turn, tilt_matrix((Tilt){.pitch = 0.75F})),
                bone_point(chest, float3(0, 1.22F, 0.34F))};
}

// clang-format off
static const Hand ON_SACK[SIDE_COUNT] = {
    {{{-0.02F, 1.29F, 0.2F}}, {{1, -1, 0}}, {{-1, 0.35F, 0}}, {{0, 0, -1}}, 1.2F},
    {{{0.17F, 1.36F, 0.185F}}, {{0.5F, -1, 0}}, {{-0.6F, 0.8F, -0.1F}}, {{-0.3F, 0, -1}}, 1.2F}};
static const Hand ON_BASKET = {{{BASKET_RADIUS_M + 0.02F, BASKET_HEIGHT_M - 0.08F, -0.1F}}, {{0.5F, -0.3F, -1}},
                               {{0, -0.1F, 1}}, {{-1, 0.2F, 0}}, 0.45F};
static const Hand UNDER_TRAY = {{{-0.03F, -0.03F, -0.1F}}, {{0.3F, -1, -0.5F}}, {{0.3F, 0.03F, 1}}, {{0, 1, 0}}, 0};
static const Hand ON_BOOK = {{{0.175F, -0.13F, -0.03F}}, {{0.7F, -0.7F, -0.6F}}, {{-0.2F, 1, 0.25F}}, {{-0.6F, 0, -1}}, 0.4F};
// clang-format on

bool load_hold(Skeleton *skeleton, Load load, Side side) {
  Bone frame = skeleton->bones[side][BONE_CHEST];
  Hand hand = ON_SACK[side];
  if (load == LOAD_NONE || (load == LOAD_TRAY && side == RIGHT)) return false;
  if (load == LOAD_BASKET) frame = basket_frame(skeleton), hand = ON_BASKET;
  if (load == LOAD_TRAY) frame = tray_frame(skeleton), hand = UNDER_TRAY;
  skeleton_pose_arm(skeleton, side, hand_on(&frame, side, hand));
  return true;
}

void load_hold_book(Skeleton *skeleton, Side side) {
  Bone frame = book_frame(skeleton);
  skeleton_pose_arm(skeleton, side, hand_on(&frame, side, ON_BOOK));
}

static Builder builder_on(Builder builder, Bone frame) {
  return builder_turned(builder_at(builder, frame.shift), frame.turn);
}

// From the ear of cloth in the hands, over the right shoulder, and down the back. A fold takes `girth` of the
// sack's width, and lies `across` of the way out from its middle.
static void build_fold(Builder builder, float across, float girth, Finish finish) {
  static const struct {
    vec3s centre;
    float half_width, half_depth;
  } SLICES[] = {{{{-0.09F, 1.29F, 0.17F}}, 0, 0},
                {{{-0.095F, 1.31F, 0.165F}}, 0.04F, 0.03F},
                {{{-0.115F, 1.43F, 0.125F}}, 0.025F, 0.022F},
                {{{-0.125F, 1.495F, 0}}, 0.045F, 0.032F},
                {{{-0.09F, 1.45F, -0.15F}}, 0.12F, 0.075F},
                {{{-0.04F, 1.32F, -0.245F}}, 0.195F, 0.135F},
                {{{-0.01F, 1.16F, -0.26F}}, 0.22F, 0.16F},
                {{{0, 1.03F, -0.25F}}, 0.175F, 0.13F},
                {{{0, 0.975F, -0.24F}}, 0.09F, 0.07F},
                {{{0, 0.965F, -0.24F}}, 0, 0}};
  Hoop hoops[COUNT_OF(SLICES)];
  for (int i = 0; i < COUNT_OF(SLICES); i++) {
    int before = int_max(i - 1, 0);
    vec3s heading =
        float3_towards(SLICES[before].centre, SLICES[int_min(i + 1, COUNT_OF(SLICES) - 1)].centre);
    vec3s side = float3_square_to(heading, AXIS_X);
    float gap = hypotf(glms_vec3_distance(SLICES[before].centre, SLICES[i].centre),
                       SLICES[i].half_depth - SLICES[before].half_depth);
    hoops[i] = (Hoop){
        float3_along(SLICES[i].centre, side, across * SLICES[i].half_width),
        glms_vec3_scale(side, girth * SLICES[i].half_width),
        glms_vec3_scale(glms_vec3_cross(side, heading), (1 - 0.4F * fabsf(across)) * SLICES[i].half_depth),
        i ? hoops[before].run + gap : 0};
  }
  tube_skin(builder_new_part(builder_in(builder, MATERIAL_CLOTH)), hoops, COUNT_OF(hoops),
            finish_facets(finish, 9));
}

// The outlines between folds draw its creases.
static void build_sack(Builder builder, Finish finish) {
  build_fold(builder, 0, finish == FINISH_ROUGH ? 1 : 0.7F, finish);
  for (int side = -1; side <= 1 && finish > FINISH_ROUGH; side += 2)
    build_fold(builder, 0.42F * (float)side, 0.6F, finish);
}

void load_build(Builder builder, const Skeleton *skeleton, Load load, Finish finish) {
  int wide = finish_facets(finish, 12).sides, narrow = finish_facets(finish, 7).sides;
  if (load == LOAD_SACK) build_sack(builder_on(builder, skeleton->bones[LEFT][BONE_CHEST]), finish);
  if (load == LOAD_BASKET) ware_build(builder_on(builder, basket_frame(skeleton)), WARE_BASKET, wide);
  if (load == LOAD_TRAY) {
    Builder tray = builder_on(builder, tray_frame(skeleton));
    ware_build(tray, WARE_TRAY, wide);
    ware_build(builder_at(tray, float3(0.04F, 0.01F, 0.03F)), WARE_BOTTLE, narrow);
    if (finish > FINISH_ROUGH) ware_build(builder_at(tray, float3(-0.08F, 0.01F, -0.03F)), WARE_CUP, narrow);
  }
}

void load_build_book(Builder builder, const Skeleton *skeleton) {
  const float width = 0.17F, half_height = 0.12F, thickness = 0.02F;
  builder = builder_in(builder_on(builder, book_frame(skeleton)), MATERIAL_PLASTER);
  for (Side side = LEFT; side < SIDE_COUNT; side++)
    shape_beam(builder_new_part(builder), glms_vec3_zero(), on_side(side, float3(width, 0, -0.3F * width)),
               AXIS_Y, thickness, 2 * half_height);
}
