#include "world/people/gait.h"

static const float TOE_OUT = 0.11F, HEEL_OFF = 0.6F, HEEL_STRIKE = -0.25F, TOE_STRIKE = 0.3F; // radians
static const float FULL_SWING_M = 1.1F; // a shorter one rocks the foot less
static const float FOOT_LIFT_M = 0.045F, SWAY_M = 0.018F;

static float yaw_between(float from, float to, float t) { return from + remainderf(to - from, TURN) * t; }

// A quadratic B-spline, over each footprint in the middle of its time alone on the ground.
Passage gait_passage(const Route *route, float phase) {
  float along = phase - BOTH_DOWN / 2, whole = floorf(along), t = along - whole;
  const Footprint *here = route_print(route, (int)whole);
  Passage passage = {here->body, here->yaw, 0};
  for (int side = -1; side <= 1; side += 2) {
    const Footprint *beside = route_print(route, (int)whole + side);
    float nearness = side < 0 ? 1 - t : t, weight = nearness * nearness / 2;
    passage.ground = float3_along(passage.ground, glms_vec3_sub(beside->body, here->body), weight);
    passage.yaw += yaw_between(here->yaw, beside->yaw, weight) - here->yaw;
    passage.climb_m += (float)side * nearness * (beside->body.y - here->body.y);
  }
  return passage;
}

// A foot's flight to footprint k from the one that it made before.
typedef struct {
  vec3s from, to;
  float leaving_pitch, landing_pitch;
  float vigour; // from 0 on the spot to 1 in full stride
  float change; // the share of the swing in which it changes level
} Swing;

static Swing swing_to(const Route *route, int k, float scale) {
  const Footprint *from = route_print(route, k - 2), *to = route_print(route, k);
  Swing swing = {.from = glms_vec3_divs(from->ground, scale), .to = glms_vec3_divs(to->ground, scale)};
  vec3s travel = glms_vec3_sub(swing.to, swing.from);
  float onward = glms_vec3_dot(travel, float3_aim(to->yaw, 0));
  swing.vigour = glm_clamp_zo((onward + fabsf(travel.y)) / FULL_SWING_M);
  // At either end of a flight one long stride passes a single edge, which must be given a wider berth.
  float between = route_print(route, k - 1)->ground.y;
  swing.change = between == from->ground.y || between == to->ground.y ? 0.38F : travel.y > 0 ? 0.66F : 0.8F;
  swing.leaving_pitch = HEEL_OFF * swing.vigour;
  swing.landing_pitch = swing.vigour * (travel.y < 0 ? TOE_STRIKE : travel.y > 0 ? 0 : HEEL_STRIKE);
  return swing;
}

// On steps a foot rises before it goes forward, and goes forward before it falls, to clear their edges.
static vec3s swing_point(Swing swing, float t) {
  float rise = swing.to.y - swing.from.y,
        onward = glm_smoothstep(rise > 0 ? 0.22F : 0, rise < 0 ? 0.76F : 1, t);
  float upward = rise > 0 ? glm_smoothstep(0, swing.change, t) : glm_smoothstep(1 - swing.change, 1, t);
  vec3s point = glms_vec3_lerp(swing.from, swing.to, onward);
  point.y = swing.from.y + rise * upward + (rise < 0 ? 0.5F : 1) * FOOT_LIFT_M * sinf(GLM_PIf * t);
  return point;
}

// The foot that struck footprint k, `since` steps ago.
static Foot foot_after(const Route *route, int k, float since, float scale) {
  const float leaves = 1 + BOTH_DOWN;
  Swing next = swing_to(route, k + 2, scale);
  float yaw = route_print(route, k)->yaw, toe_out = side_sign(route_foot(route, k)) * TOE_OUT;
  if (since < leaves) {
    float landing = swing_to(route, k, scale).landing_pitch * (1 - glm_smoothstep(0, 0.3F, since));
    float push = glm_clamp_zo((since - 0.6F) / (leaves - 0.6F));
    return (Foot){next.from, yaw + toe_out, landing + next.leaving_pitch * push * push};
  }
  float t = (since - leaves) / (2 - leaves), flick = 0.5F * next.leaving_pitch * sinf(GLM_PIf * t) * (1 - t);
  return (Foot){swing_point(next, t),
                yaw_between(yaw, route_print(route, k + 2)->yaw, glm_smoothstep(0.1F, 0.9F, t)) + toe_out,
                glm_lerp(next.leaving_pitch, next.landing_pitch, glm_smoothstep(0, 1, t)) + flick};
}

// Never above either, and without a corner where they cross.
static float soft_min(float a, float b) {
  const float blend_m = 0.03F;
  float overlap = fmaxf(blend_m - fabsf(a - b), 0);
  return fminf(a, b) - overlap * overlap / (4 * blend_m);
}

Gait gait_at(const Route *route, float phase, float scale) {
  int k = (int)floorf(phase);
  float since = phase - (float)k;
  Side standing = route_foot(route, k);
  Gait gait;
  gait.feet[standing] = foot_after(route, k, since, scale);
  gait.feet[side_other(standing)] = foot_after(route, k - 1, since + 1, scale);

  Passage passage = gait.passage = gait_passage(route, phase);
  float yaw = passage.yaw, climb = passage.climb_m / scale;
  float weight = side_sign(standing) * sinf(GLM_PIf * (since - BOTH_DOWN / 2)); // 1 on the left foot alone
  float lean = 0.04F + fmaxf(0.75F * climb, 0);
  gait.stride =
      glms_vec3_dot(glms_vec3_sub(gait.feet[LEFT].ground, gait.feet[RIGHT].ground), float3_aim(yaw, 0));
  gait.trunk = (Trunk){.hips = float3_along(glms_vec3_divs(passage.ground, scale),
                                            float3_aim(yaw + TURN / 4, 0), SWAY_M * weight),
                       .pelvis = {yaw - 0.16F * gait.stride, 0.8F * lean, 0.035F * weight},
                       .chest = {yaw + 0.14F * gait.stride, lean, -0.012F * weight},
                       .head = {yaw, 0.04F + fmaxf(-1.1F * climb, 0), 0}};
  gait.trunk.hips = float3_along(gait.trunk.hips, float3_aim(yaw, 0), -0.3F * fmaxf(climb, 0));
  float height = gait.trunk.hips.y + HIP_Y - 0.002F - (climb > 0 ? 0.14F : -0.06F) * climb;
  for (Side side = LEFT; side < SIDE_COUNT; side++)
    height = soft_min(height, foot_allows(gait.feet[side], side, gait.trunk));
  gait.trunk.hips.y = height;
  return gait;
}
