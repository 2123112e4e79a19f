#include "world/people/skeleton.h"

static const float WAIST_Y = 1.04F, NECK_Y = 1.5F, BALL_Y = 0.02F;
static const float LONGEST_REACH =
    0.9995F; // of a limb's length, so that its joint always knows which way to bend

mat3s tilt_matrix(Tilt tilt) {
  vec3s front = float3_aim(tilt.yaw, -tilt.pitch), level = float3(cosf(tilt.yaw), 0, -sinf(tilt.yaw));
  vec3s left =
      float3_along(glms_vec3_scale(level, cosf(tilt.roll)), glms_vec3_cross(front, level), sinf(tilt.roll));
  return (mat3s){.col = {left, glms_vec3_cross(front, left), front}};
}

static Bone bone_at(vec3s joint, vec3s joint_at_rest, mat3s turn) {
  return (Bone){turn, glms_vec3_sub(joint, glms_mat3_mulv(turn, joint_at_rest))};
}

static Bone bone_after(const Bone *parent, vec3s joint_at_rest, mat3s turn) {
  return bone_at(bone_point(parent, joint_at_rest), joint_at_rest, turn);
}

void skeleton_pose_trunk(Skeleton *skeleton, Trunk trunk) {
  Bone *bones = skeleton->bones[LEFT];
  bones[BONE_PELVIS] = bone_at(trunk.hips, float3(0, HIP_Y, 0), tilt_matrix(trunk.pelvis));
  bones[BONE_CHEST] = bone_after(&bones[BONE_PELVIS], float3(0, WAIST_Y, 0), tilt_matrix(trunk.chest));
  bones[BONE_HEAD] = bone_after(&bones[BONE_CHEST], float3(0, NECK_Y, 0), tilt_matrix(trunk.head));
  for (int bone = BONE_PELVIS; bone <= BONE_HEAD; bone++) skeleton->bones[RIGHT][bone] = bones[bone];
}

// The unit vectors back up a limb's two bones, from its end towards its root.
typedef struct {
  vec3s upper, lower;
} Limb;

// Bends a limb towards `bulge` so that it ends at `mark`, or as near as it can.
static Limb limb_reach(vec3s root, vec3s mark, vec3s bulge, float upper, float lower) {
  float span = glm_clamp(glms_vec3_distance(root, mark), 0.2F * upper, LONGEST_REACH * (upper + lower));
  float along = (span * span + upper * upper - lower * lower) / (2 * span);
  vec3s back = float3_towards(mark, root);
  vec3s out = glms_vec3_scale(float3_square_to(back, bulge), sqrtf(fmaxf(upper * upper - along * along, 0)));
  return (Limb){glms_vec3_scale(float3_along(glms_vec3_negate(out), back, along), 1 / upper),
                glms_vec3_scale(float3_along(out, back, span - along), 1 / lower)};
}

// The frame nearest to `frame` whose +Y is `up`.
static mat3s swung(mat3s frame, vec3s up) {
  vec3s halfway = glms_vec3_normalize(glms_vec3_add(frame.col[1], up)), front = frame.col[2];
  return float3_frame(up, float3_along(front, halfway, -2 * glms_vec3_dot(front, halfway)));
}

vec3s foot_ankle(Foot foot) {
  vec3s pivot = foot.pitch > 0 ? float3(0, BALL_Y, BALL_Z) : float3(0, BALL_Y, HEEL_Z + BALL_Y);
  vec3s lever = glms_vec3_sub(float3(0, ANKLE_Y, 0), pivot);
  vec3s flat = float3_along(foot.ground, float3_aim(foot.yaw, 0), pivot.z - (HEEL_Z + TOE_Z) / 2);
  return glms_vec3_add(float3_along(flat, AXIS_Y, pivot.y),
                       glms_mat3_mulv(tilt_matrix((Tilt){foot.yaw, foot.pitch, 0}), lever));
}

float foot_allows(Foot foot, Side side, Trunk trunk) {
  vec3s hip = glms_vec3_scale(tilt_matrix(trunk.pelvis).col[0], side_sign(side) * HIP_X);
  vec3s ankle = foot_ankle(foot), apart = glms_vec3_sub(glms_vec3_add(trunk.hips, hip), ankle);
  float leg = LONGEST_REACH * (HIP_Y - ANKLE_Y);
  return ankle.y - hip.y + sqrtf(fmaxf(leg * leg - apart.x * apart.x - apart.z * apart.z, 0));
}

void skeleton_pose_leg(Skeleton *skeleton, Side side, Foot foot) {
  Bone *bones = skeleton->bones[side];
  float x = side_sign(side) * HIP_X;
  vec3s hip = bone_point(&bones[BONE_PELVIS], float3(x, HIP_Y, 0));
  vec3s kneecap = glms_vec3_add(float3_aim(foot.yaw, 0), float3_aim(foot.yaw, 0));
  kneecap = glms_vec3_add(kneecap, bones[BONE_PELVIS].turn.col[2]);
  Limb leg = limb_reach(hip, foot_ankle(foot), kneecap, HIP_Y - KNEE_Y, KNEE_Y - ANKLE_Y);
  vec3s hinge = glms_vec3_cross(AXIS_Y, kneecap);
  bones[BONE_THIGH] =
      bone_at(hip, float3(x, HIP_Y, 0), float3_frame(leg.upper, glms_vec3_cross(hinge, leg.upper)));
  bones[BONE_SHIN] =
      bone_after(&bones[BONE_THIGH], float3(x, KNEE_Y, 0), swung(bones[BONE_THIGH].turn, leg.lower));
  bones[BONE_FOOT] =
      bone_after(&bones[BONE_SHIN], float3(x, ANKLE_Y, 0), tilt_matrix((Tilt){foot.yaw, foot.pitch, 0}));
  bones[BONE_TOES] = bone_after(&bones[BONE_FOOT], float3(x, BALL_Y, BALL_Z),
                                tilt_matrix((Tilt){foot.yaw, fminf(foot.pitch, 0), 0}));
}

void skeleton_pose_arm(Skeleton *skeleton, Side side, Hand hand) {
  Bone *bones = skeleton->bones[side];
  float sign = side_sign(side), x = sign * SHOULDER_X;
  vec3s shoulder = bone_point(&bones[BONE_CHEST], float3(x, SHOULDER_Y, 0));
  Limb arm = limb_reach(shoulder, hand.wrist, hand.elbow, SHOULDER_Y - ELBOW_Y, ELBOW_Y - WRIST_Y);
  vec3s back = glms_vec3_norm2(hand.fingers) > 0 ? float3_towards(hand.fingers, glms_vec3_zero()) : arm.lower;
  // At rest the palm is towards the thigh and the thumb in front.
  mat3s grip = float3_frame(back, glms_vec3_scale(glms_vec3_cross(back, hand.palm), sign));
  bones[BONE_ARM] = bone_at(shoulder, float3(x, SHOULDER_Y, 0), swung(bones[BONE_CHEST].turn, arm.upper));
  bones[BONE_FOREARM] =
      bone_after(&bones[BONE_ARM], float3(x, ELBOW_Y, 0), swung(bones[BONE_ARM].turn, arm.lower));
  bones[BONE_WRIST] = bone_after(&bones[BONE_FOREARM], float3(x, WRIST_Y, 0), swung(grip, arm.lower));
  bones[BONE_HAND] = bone_after(&bones[BONE_FOREARM], float3(x, WRIST_Y, 0), grip);
  bones[BONE_FINGERS] = bone_after(&bones[BONE_HAND], float3(x, KNUCKLE_Y, 0),
                                   glms_mat3_mul(grip, tilt_matrix((Tilt){.roll = -sign * hand.curl})));
}

Hand hand_between(Hand from, Hand to, float t) {
  return (Hand){glms_vec3_lerp(from.wrist, to.wrist, t), glms_vec3_lerp(from.elbow, to.elbow, t),
                glms_vec3_lerp(from.fingers, to.fingers, t), glms_vec3_lerp(from.palm, to.palm, t),
                glm_lerp(from.curl, to.curl, t)};
}

Hand hand_for(Side side, Hand left) {
  return (Hand){on_side(side, left.wrist), on_side(side, left.elbow), on_side(side, left.fingers),
                on_side(side, left.palm), left.curl};
}

Hand hand_on(const Bone *bone, Side side, Hand left) {
  Hand hand = hand_for(side, left);
  return (Hand){bone_point(bone, hand.wrist), glms_mat3_mulv(bone->turn, hand.elbow),
                glms_mat3_mulv(bone->turn, hand.fingers), glms_mat3_mulv(bone->turn, hand.palm), hand.curl};
}
