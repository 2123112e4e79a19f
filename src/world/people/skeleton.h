// The bones of a figure of the usual height. At rest it stands straight on the origin and faces +Z, with its
// arms hanging and its left on +X. Pose the trunk first, and then the limbs, which reach for their marks.
#pragma once

#include "base/float3.h"

typedef enum { LEFT, RIGHT, SIDE_COUNT } Side;

static inline float side_sign(Side side) { return side == LEFT ? 1 : -1; }
static inline Side side_other(Side side) { return side == LEFT ? RIGHT : LEFT; }

// A point or a direction given for the left side, on either.
static inline vec3s on_side(Side side, vec3s left) {
  return float3(side_sign(side) * left.x, left.y, left.z);
}

// Where the left joints are at rest.
#define HIP_X 0.088F
#define HIP_Y 0.915F
#define KNEE_Y 0.49F
#define ANKLE_Y 0.08F
#define SHOULDER_X 0.185F
#define SHOULDER_Y 1.385F
#define ELBOW_Y 1.09F
#define WRIST_Y 0.835F
#define KNUCKLE_Y 0.735F

// A foot's reach from its ankle.
#define HEEL_Z (-0.062F)
#define BALL_Z 0.12F
#define TOE_Z 0.186F
#define FOOT_HALF_WIDTH 0.048F

typedef enum {
  BONE_PELVIS,
  BONE_CHEST,
  BONE_HEAD,
  BONE_THIGH,
  BONE_SHIN,
  BONE_FOOT,
  BONE_TOES,
  BONE_ARM,
  BONE_FOREARM,
  BONE_WRIST, // lies along the forearm, and twists with the hand
  BONE_HAND,
  BONE_FINGERS,
  BONE_COUNT,
} BoneName;

// From the pose at rest to this one.
typedef struct {
  mat3s turn;
  vec3s shift;
} Bone;

typedef struct {
  Bone bones[SIDE_COUNT][BONE_COUNT]; // both sides hold the trunk's
} Skeleton;

static inline vec3s bone_point(const Bone *bone, vec3s at_rest) {
  return glms_vec3_add(glms_mat3_mulv(bone->turn, at_rest), bone->shift);
}

// Radians: to the left, then forward, then leaning to the right.
typedef struct {
  float yaw, pitch, roll;
} Tilt;

mat3s tilt_matrix(Tilt tilt);

typedef struct {
  vec3s hips;               // midway between the joints
  Tilt pelvis, chest, head; // each from upright, not from its parent
} Trunk;

void skeleton_pose_trunk(Skeleton *skeleton, Trunk trunk);

typedef struct {
  vec3s ground; // under the middle of the sole, were it flat
  float yaw;
  float pitch; // above 0 it rocks on to its ball, and below on to its heel
} Foot;

vec3s foot_ankle(Foot foot);
// The highest that the hips can be over `trunk.hips` with a leg reaching this foot.
float foot_allows(Foot foot, Side side, Trunk trunk);

void skeleton_pose_leg(Skeleton *skeleton, Side side, Foot foot);

// The directions need not be unit or square to one another.
typedef struct {
  vec3s wrist;
  vec3s elbow;   // the way that it points
  vec3s fingers; // likewise; all zeros follows the forearm
  vec3s palm;
  float curl; // of the fingers, in radians
} Hand;

void skeleton_pose_arm(Skeleton *skeleton, Side side, Hand hand);

Hand hand_between(Hand from, Hand to, float t);

// A left hand's marks, on either side; and the same carried by a bone.
Hand hand_for(Side side, Hand left);
Hand hand_on(const Bone *bone, Side side, Hand left);
