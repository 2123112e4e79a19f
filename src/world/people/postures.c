#include "world/people/postures.h"

#include "world/people/loads.h"
#include "world/places.h"

static const float RAIL_AHEAD_M = 0.4F;
static const float HIPS_OVER_SEAT = 0.11F, PALM_UNDER_WRIST = 0.026F;

// From -1 to 1 and back in about `period_s`, at a phase of the role's own.
static float drift(const Role *role, Clock clock, double period_s) {
  double cycles = clock.lap_s > 0 ? round(clock.lap_s / period_s) / clock.lap_s : 1 / period_s;
  return sinf(TURN * (float)fmod(clock.time_s * cycles + role->manner % 97 * period_s / 9.7, 1));
}

// Turns the head one way, dwells, and turns it the other.
static float glance(const Role *role, Clock clock) {
  return glm_smoothstep(-0.5F, 0.5F, drift(role, clock, 11)) * 2 - 1;
}

static float breath(const Role *role, Clock clock) { return 0.012F * drift(role, clock, 4.4); }

static Side favoured_side(const Role *role) { return role->manner / STANCE_COUNT % 2 ? RIGHT : LEFT; }

static float in_own_units(const Role *role, float metres) {
  return metres * PERSON_HEIGHT_M / role->height_m;
}

static float support(const Role *role, float usual_m) {
  return in_own_units(role, role->support_m > 0 ? role->support_m : usual_m);
}

static Foot foot_at(Side side, float x, float z, float toe_out) {
  return (Foot){on_side(side, float3(x, 0, z)), side_sign(side) * toe_out, 0};
}

// Poses the trunk and the legs, with the hips no higher than the feet allow.
static void stand_on(Skeleton *skeleton, Trunk trunk, const Foot *feet) {
  for (Side side = LEFT; side < SIDE_COUNT; side++)
    trunk.hips.y = fminf(trunk.hips.y, foot_allows(feet[side], side, trunk));
  skeleton_pose_trunk(skeleton, trunk);
  for (Side side = LEFT; side < SIDE_COUNT; side++) skeleton_pose_leg(skeleton, side, feet[side]);
}

static void reach(Skeleton *skeleton, Side side, BoneName bone, Hand left) {
  skeleton_pose_arm(skeleton, side, hand_on(&skeleton->bones[side][bone], side, left));
}

// Plumb from the shoulder, and swung forward by so many radians.
static Hand hanging(const Skeleton *skeleton, Side side, float swing) {
  const Bone *chest = &skeleton->bones[side][BONE_CHEST];
  Bone shoulder = {float3_frame(AXIS_Y, chest->turn.col[2]),
                   bone_point(chest, on_side(side, float3(SHOULDER_X, SHOULDER_Y, 0)))};
  float length = 0.532F - 0.06F * fmaxf(swing, 0) * swing;
  return hand_on(&shoulder, side,
                 (Hand){.wrist = float3(0.075F, -length * cosf(swing), length * sinf(swing) + 0.02F),
                        .elbow = {{0.35F, 0, -1}},
                        .fingers = float3_aim(0, 1.3F * swing + 0.22F - TURN / 4),
                        .palm = {{-1, 0, -0.45F}},
                        .curl = 0.4F});
}

// clang-format off
static const Hand BEHIND_BACK = {{{0.085F, 0.94F, -0.17F}}, {{1, 0, -0.5F}}, {{-1, -0.7F, -0.1F}}, {{0, 0, -1}}, 0.7F};
static const Hand ON_HIP = {{{0.19F, 1.0F, -0.02F}}, {{0.7F, 0, -1}}, {{-0.35F, -0.6F, 0.8F}}, {{-1, -0.2F, 0}}, 0.4F};
static const Hand OVER_EYES = {{{0.115F, 1.635F, 0.15F}}, {{0.55F, -1, 0.3F}}, {{-1, 0.4F, 0.05F}}, {{0, -1, 0}}, 0.3F};
static const Hand ORATING = {{{0.25F, 1.33F, 0.2F}}, {{0.3F, -1, -0.2F}}, {{0.05F, 0.9F, 0.3F}}, {{-0.8F, 0.4F, 0}}, 0.25F};
static const Hand ON_THIGH = {{{HIP_X + 0.03F, 0.67F, 0.11F}}, {{1, 0.6F, 0}}, {{-0.15F, -1, -0.15F}}, {{0, 0, -1}}, 0.3F};
static const Hand AT_MOUTH = {{{0.075F, 1.44F, 0.2F}}, {{0.6F, -1, 0}}, {{-0.5F, 0.9F, -0.2F}}, {{-0.4F, 0, -1}}, 1.1F};
// From the top of a rail that runs across in front.
static const Hand GRIPPING_RAIL = {{{0.3F, 0.045F, -0.08F}}, {{0.45F, 0, -1}}, {{0.1F, -0.1F, 1}}, {{0, -1, 0}}, 0.2F};
static const Hand FOLDED_ON_RAIL = {{{0.04F, 0.045F, 0}}, {{1, -0.3F, 0}}, {{-1, 0, 0.2F}}, {{0, -1, 0}}, 0.2F};
// clang-format on

static void stand(Skeleton *skeleton, const Role *role, Clock clock) {
  enum { AT_EASE, HANDS_BEHIND, HAND_ON_HIP, GAZING, SPEAKING };
  unsigned stance = role->load ? AT_EASE : role->manner % STANCE_COUNT;
  Side bearing = favoured_side(role), idle = side_other(bearing);
  float sign = side_sign(bearing), sway = 1 + 0.25F * drift(role, clock, 7), look = glance(role, clock);
  Foot feet[SIDE_COUNT];
  feet[bearing] = foot_at(bearing, 0.085F, 0.03F, 0.16F);
  feet[idle] = foot_at(idle, 0.15F, 0.13F, 0.42F);
  Trunk trunk = {
      .hips = float3(0.035F * sign * sway, HIP_Y, 0),
      .pelvis = {-0.06F * sign, 0, 0.075F * sign * sway},
      .chest = {0.1F * look, (stance == GAZING ? -0.1F : -0.02F) + load_stoop(role->load), -0.04F * sign},
      .head = {0.45F * look, stance == GAZING ? -0.22F : 0.03F, 0.04F * sign}};
  if (stance == GAZING) trunk.head.yaw /= 2;
  stand_on(skeleton, trunk, feet);
  for (Side side = LEFT; side < SIDE_COUNT; side++) {
    if (load_hold(skeleton, role->load, side)) continue;
    if (stance == HANDS_BEHIND)
      reach(skeleton, side, BONE_PELVIS, BEHIND_BACK);
    else if (stance == HAND_ON_HIP && side == bearing)
      reach(skeleton, side, BONE_PELVIS, ON_HIP);
    else if (stance == GAZING && side == bearing)
      reach(skeleton, side, BONE_HEAD, OVER_EYES);
    else if (stance == SPEAKING && side == idle)
      reach(skeleton, side, BONE_CHEST, ORATING);
    else
      skeleton_pose_arm(skeleton, side, hanging(skeleton, side, 0));
  }
}

static void lean(Skeleton *skeleton, const Role *role, Clock clock) {
  float rail = support(role, RAIL_M), ahead = in_own_units(role, RAIL_AHEAD_M);
  bool folded = role->manner % 2 && rail > 0.9F && rail < 1.15F;
  float stoop = glm_clamp((folded ? 0.58F : 0.3F) + 1.6F * (1 - rail), 0.1F, 0.9F),
        near = ahead - (folded ? 0.44F : 0.4F);
  Side bearing = favoured_side(role), idle = side_other(bearing);
  Foot feet[SIDE_COUNT];
  feet[bearing] = foot_at(bearing, 0.095F, near + 0.08F, 0.15F);
  feet[idle] = foot_at(idle, 0.12F, near - 0.14F, 0.3F);
  feet[idle].pitch = 0.5F;
  float look = glance(role, clock);
  stand_on(skeleton,
           (Trunk){.hips = float3(0.025F * side_sign(bearing), HIP_Y, near),
                   .pelvis = {0, 0.65F * stoop, 0.05F * side_sign(bearing)},
                   .chest = {0.04F * look, stoop + breath(role, clock), 0},
                   .head = {0.4F * look, 0.4F, 0}},
           feet);
  for (Side side = LEFT; side < SIDE_COUNT; side++) {
    Hand hand = folded ? FOLDED_ON_RAIL : GRIPPING_RAIL;
    hand.wrist = glms_vec3_add(hand.wrist, float3(0, rail, ahead + (folded && side == bearing ? 0.08F : 0)));
    skeleton_pose_arm(skeleton, side, hand_for(side, hand));
  }
}

static void sit_down(Skeleton *skeleton, const Role *role, float stoop, Tilt head) {
  Side near = favoured_side(role), far = side_other(near);
  Foot feet[SIDE_COUNT];
  feet[near] = foot_at(near, 0.11F, 0.38F, 0.15F);
  feet[far] = foot_at(far, 0.14F, 0.47F, 0.25F);
  stand_on(skeleton,
           (Trunk){.hips = float3(0, support(role, SEAT_M) + HIPS_OVER_SEAT, -0.03F),
                   .pelvis = {0, 0.4F * stoop - 0.1F, 0},
                   .chest = {0.2F * head.yaw, stoop, 0},
                   .head = head},
           feet);
}

static void sit(Skeleton *skeleton, const Role *role, Clock clock) {
  bool pensive = role->manner % 3 == 0;
  sit_down(skeleton, role, (pensive ? 0.72F : 0.08F) + breath(role, clock),
           (Tilt){(pensive ? 0.1F : 0.5F) * glance(role, clock), pensive ? 0.5F : 0, 0});
  for (Side side = LEFT; side < SIDE_COUNT; side++) {
    if (pensive && side == favoured_side(role))
      reach(skeleton, side, BONE_HEAD, AT_MOUTH);
    else
      reach(skeleton, side, BONE_THIGH, ON_THIGH);
  }
}

static void read_book(Skeleton *skeleton, const Role *role, Clock clock) {
  sit_down(skeleton, role, 0.1F + breath(role, clock), (Tilt){0.1F * drift(role, clock, 3.5), 0.5F, 0});
  for (Side side = LEFT; side < SIDE_COUNT; side++) load_hold_book(skeleton, side);
}

static void dine(Skeleton *skeleton, const Role *role, Clock clock) {
  float size = support(role, SEAT_M) / SEAT_M, bite = glm_smoothstep(0.1F, 0.85F, drift(role, clock, 6));
  sit_down(skeleton, role, 0.2F + 0.06F * bite + breath(role, clock),
           (Tilt){0.3F * glance(role, clock) * (1 - bite), 0.22F - 0.1F * bite, 0});
  Hand resting = {float3(0.21F, TABLE_M * size + PALM_UNDER_WRIST + 0.02F, TABLE_AHEAD_M * size + 0.07F),
                  {{0.6F, -0.6F, -1}},
                  {{-0.3F, -0.05F, 1}},
                  {{-0.4F, -1, 0}},
                  0.3F};
  Hand eating = hand_on(&skeleton->bones[RIGHT][BONE_HEAD], RIGHT, AT_MOUTH);
  skeleton_pose_arm(skeleton, LEFT, resting);
  skeleton_pose_arm(skeleton, RIGHT, hand_between(hand_for(RIGHT, resting), eating, bite));
}

void posture_at_rest(Skeleton *skeleton, const Role *role, Clock clock) {
  switch (role->activity) {
  case ACTIVITY_LEAN:
    lean(skeleton, role, clock);
    break;
  case ACTIVITY_SIT:
    sit(skeleton, role, clock);
    break;
  case ACTIVITY_READ:
    read_book(skeleton, role, clock);
    break;
  case ACTIVITY_DINE:
    dine(skeleton, role, clock);
    break;
  default:
    stand(skeleton, role, clock);
  }
}

// Round the partner's back. The arm of the one on the left crosses above the other's.
static void embrace(Skeleton *skeleton, const Role *role, Side side, float yaw) {
  Bone hips = {tilt_matrix((Tilt){.yaw = yaw}),
               bone_point(&skeleton->bones[side][BONE_PELVIS], float3(0, HIP_Y, 0))};
  float apart = in_own_units(role, fabsf(role->partner_m));
  Hand hand = {float3(apart - 0.01F, side == RIGHT ? 0.24F : 0.14F, side == RIGHT ? -0.135F : -0.145F),
               {{0, -0.5F, -1}},
               {{1, -0.2F, 0.15F}},
               {{0, 0, 1}},
               0.5F};
  skeleton_pose_arm(skeleton, side, hand_on(&hips, side, hand));
}

// A little ahead of the hips, and further when going up.
static Hand on_handrail(const Role *role, const Route *route, Passage body) {
  const float hand_m = 0.1F;
  float onward = cosf(body.yaw), outward = copysignf(1, role->rail_m), z = body.ground.z + 0.18F * onward;
  float slope = (route_height(route, z + hand_m) - route_height(route, z - hand_m)) / (2 * hand_m);
  z += 0.05F * slope * onward * onward;
  vec3s rail =
      float3(in_own_units(role, role->rail_m),
             in_own_units(role, route_height(route, z)) + support(role, RAIL_M), in_own_units(role, z));
  return (Hand){glms_vec3_add(rail, float3(-0.04F * outward, 0.05F + 0.025F * fabsf(slope), 0)),
                float3(0.2F * outward, -0.4F - slope * onward, -onward),
                float3(0.08F * outward, slope * onward - 0.15F, onward), float3(0, -1, slope), 0.3F};
}

// It swings, or takes the rail as the walker comes round to have it on that side.
static Hand free_hand(const Skeleton *skeleton, const Role *role, const Route *route, Side side, Gait gait) {
  Hand swinging = hanging(skeleton, side, -0.55F * side_sign(side) * gait.stride);
  float beside = side_sign(side) * copysignf(1, role->rail_m) * cosf(gait.passage.yaw);
  if (role->rail_m == 0 || beside <= 0) return swinging;
  // It is lifted before it reaches out, so as to come down on the rail from above.
  Hand holding = on_handrail(role, route, gait.passage);
  Hand hand = hand_between(swinging, holding, glm_smoothstep(0, 0.8F, beside));
  float hips_x = in_own_units(role, gait.passage.ground.x);
  hand.wrist.x = glm_lerp(glm_lerp(swinging.wrist.x, hips_x, 0.25F * sinf(GLM_PIf * beside)), holding.wrist.x,
                          glm_smoothstep(0.6F, 1, beside));
  return hand;
}

void posture_walking(Skeleton *skeleton, const Role *role, const Route *route, double time_s) {
  Gait gait = gait_at(route, route_phase(route, time_s), role->height_m / PERSON_HEIGHT_M);
  Side inner = role->partner_m > 0 ? LEFT : RIGHT;
  float yaw = gait.passage.yaw;
  gait.trunk.chest.pitch += load_stoop(role->load);
  gait.trunk.head.pitch += load_stoop(role->load) / 2;
  if (role->partner_m != 0) {
    gait.trunk.head.yaw += 0.35F * side_sign(inner);
    gait.trunk.chest.yaw = yaw;
  }
  stand_on(skeleton, gait.trunk, gait.feet);
  for (Side side = LEFT; side < SIDE_COUNT; side++) {
    if (role->partner_m != 0 && side == inner)
      embrace(skeleton, role, side, yaw);
    else if (!load_hold(skeleton, role->load, side))
      skeleton_pose_arm(skeleton, side, free_hand(skeleton, role, route, side, gait));
  }
}
