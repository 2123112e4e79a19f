#include "world/people/skin.h"

// The finishes that a section is part of, a bit for each.
enum { ALL = 0xf, PLAIN_UP = 0xe, SMOOTH_UP = 0xc, PLAIN_DOWN = 0x3, PLAIN_ONLY = 0x2, ROUGH_ONLY = 0x1 };

// One hoop of the left side of the body at rest, and the bones that carry it.
typedef struct {
  unsigned finishes;
  float x, y, z; // x is from the line of its limb
  float half_width, half_depth;
  BoneName bone, other;
  float share;       // that `other` has in it
  float pitch, roll; // degrees by which its front and its outer side are raised
} Section;

// clang-format off
#define ON(name) BONE_##name, BONE_##name, 0
#define BETWEEN(name, other, share) BONE_##name, BONE_##other, share

static const Section HEAD[] = {
    {ALL,       0, 1.5F,    0.04F,  0,      0,      ON(HEAD), 16, 0},
    {PLAIN_UP,  0, 1.508F,  0.038F, 0.037F, 0.039F, ON(HEAD), 16, 0},
    {ALL,       0, 1.536F,  0.03F,  0.07F,  0.076F, ON(HEAD), 16, 0},
    {PLAIN_UP,  0, 1.58F,   0.018F, 0.093F, 0.102F, ON(HEAD), 16, 0},
    {ROUGH_ONLY, 0, 1.6F,   0.012F, 0.1F,   0.11F,  ON(HEAD), 16, 0},
    {PLAIN_UP,  0, 1.63F,   0.004F, 0.103F, 0.113F, ON(HEAD), 16, 0},
    {ALL,       0, 1.676F, -0.009F, 0.096F, 0.105F, ON(HEAD), 16, 0},
    {PLAIN_UP,  0, 1.711F, -0.019F, 0.074F, 0.081F, ON(HEAD), 16, 0},
    {ROUGH_ONLY, 0, 1.728F, -0.024F, 0.057F, 0.062F, ON(HEAD), 16, 0},
    {PLAIN_UP,  0, 1.736F, -0.026F, 0.04F,  0.044F, ON(HEAD), 16, 0},
    {ALL,       0, 1.745F, -0.029F, 0,      0,      ON(HEAD), 16, 0},
};

static const Section TRUNK[] = {
    {ALL,      0, 1.04F,   0.004F, 0.142F, 0.104F, BETWEEN(PELVIS, CHEST, 0.3F), 0, 0},
    {PLAIN_UP, 0, 1.13F,   0.008F, 0.147F, 0.109F, BETWEEN(PELVIS, CHEST, 0.8F), 0, 0},
    {ALL,      0, 1.26F,   0.008F, 0.172F, 0.128F, ON(CHEST), 0, 0},
    {PLAIN_UP, 0, 1.345F,  0.002F, 0.185F, 0.123F, ON(CHEST), 0, 0},
    {ALL,      0, 1.41F,  -0.008F, 0.17F,  0.098F, ON(CHEST), -6, 0},
    {PLAIN_UP, 0, 1.455F, -0.014F, 0.108F, 0.072F, ON(CHEST), -12, 0},
    {ALL,      0, 1.485F, -0.012F, 0.059F, 0.057F, BETWEEN(CHEST, HEAD, 0.3F), -12, 0},
    {PLAIN_UP, 0, 1.515F, -0.008F, 0.052F, 0.054F, BETWEEN(CHEST, HEAD, 0.7F), -10, 0},
    {ALL,      0, 1.575F, -0.004F, 0.064F, 0.066F, ON(HEAD), 0, 0},
};

// A skirt's sections are round one leg, and its skin spans both. It ends with its hem and its underside.
static const Section TUNIC[] = {
    {ALL,      -HIP_X,  1.04F,  0.004F, 0.142F, 0.104F, BETWEEN(PELVIS, CHEST, 0.3F), 0, 0},
    {PLAIN_UP, -0.045F, 0.99F, -0.004F, 0.116F, 0.114F, BETWEEN(PELVIS, THIGH, 0.1F), 0, 0},
    {ALL,      -0.015F, 0.92F, -0.012F, 0.107F, 0.122F, BETWEEN(PELVIS, THIGH, 0.45F), 0, 0},
    {ALL,       0,      0.81F,  0.006F, 0.11F,  0.114F, ON(THIGH), 0, 0},
    {ALL,       0,      0.82F, -0.004F, 0,      0,      ON(THIGH), 0, 0},
};

static const Section GOWN[] = {
    {ALL,      -HIP_X,  1.04F,  0.004F, 0.142F, 0.104F, BETWEEN(PELVIS, CHEST, 0.3F), 0, 0},
    {PLAIN_UP, -0.045F, 0.99F, -0.004F, 0.119F, 0.114F, BETWEEN(PELVIS, THIGH, 0.1F), 0, 0},
    {ALL,      -0.015F, 0.92F, -0.012F, 0.112F, 0.122F, BETWEEN(PELVIS, THIGH, 0.45F), 0, 0},
    {PLAIN_UP,  0,      0.8F,   0.004F, 0.112F, 0.11F, ON(THIGH), 0, 0},
    {PLAIN_UP,  0,      0.64F,  0.012F, 0.117F, 0.098F, ON(THIGH), 0, 0},
    {ALL,       0,      0.49F,  0.008F, 0.127F, 0.096F, BETWEEN(THIGH, SHIN, 0.5F), 0, 0},
    {ALL,       0,      0.27F,  0.004F, 0.15F,  0.12F, ON(SHIN), 0, 0},
    {ALL,       0,      0.3F,  -0.005F, 0,      0,      ON(SHIN), 0, 0},
};

// Down the leg, round the heel like a stocking, and out to the toes.
static const Section LEG[] = {
    {ALL,        0,      0.87F,   0,      0.08F,  0.086F, ON(THIGH), 0, 0},
    {PLAIN_UP,   0,      0.77F,   0.002F, 0.089F, 0.097F, ON(THIGH), 0, 0},
    {PLAIN_UP,   0,      0.67F,   0.008F, 0.082F, 0.088F, ON(THIGH), 0, 0},
    {PLAIN_UP,   0,      0.565F,  0.006F, 0.065F, 0.069F, ON(THIGH), 0, 0},
    {ALL,        0,      0.49F,   0.006F, 0.057F, 0.062F, BETWEEN(THIGH, SHIN, 0.5F), 0, 0},
    {PLAIN_UP,   0,      0.42F,  -0.006F, 0.057F, 0.061F, ON(SHIN), 0, 0},
    {ALL,        0.003F, 0.335F, -0.016F, 0.064F, 0.07F,  ON(SHIN), 0, 0},
    {PLAIN_UP,   0,      0.235F, -0.01F,  0.051F, 0.055F, ON(SHIN), 0, 0},
    {ALL,        0,      0.13F,  -0.004F, 0.036F, 0.04F,  ON(SHIN), 0, 0},
    {SMOOTH_UP,  0,      0.08F,  -0.001F, 0.038F, 0.054F, BETWEEN(SHIN, FOOT, 0.7F), 24, 0},
    {ALL,        0,      0.052F, -0.002F, 0.041F, 0.074F, ON(FOOT), 37, 0},
    {PLAIN_UP,   0,      0.043F,  0.016F, 0.043F, 0.063F, ON(FOOT), 44, 0},
    {SMOOTH_UP,  0,      0.034F,  0.07F,  0.045F, 0.034F, ON(FOOT), 76, 0},
    {ALL,        0,      0.024F,  BALL_Z, FOOT_HALF_WIDTH, 0.025F, BETWEEN(FOOT, TOES, 0.5F), 90, 0},
    {PLAIN_UP,  -0.005F, 0.017F,  0.168F, 0.038F, 0.017F, ON(TOES), 90, 0},
    {ALL,       -0.01F,  0.013F,  TOE_Z,  0,      0,      ON(TOES), 90, 0},
};

// From inside the chest, over the shoulder and down. Small hands are mittens.
static const Section ARM[] = {
    {ALL,        -0.125F, 1.395F, -0.012F, 0.064F, 0.07F,  ON(CHEST), 0, 74},
    {PLAIN_UP,   -0.05F,  1.382F, -0.006F, 0.063F, 0.072F, BETWEEN(CHEST, ARM, 0.25F), 0, 60},
    {ALL,        -0.012F, 1.358F, -0.002F, 0.063F, 0.069F, BETWEEN(CHEST, ARM, 0.65F), 0, 36},
    {PLAIN_UP,    0.003F, 1.29F,   0,      0.057F, 0.062F, ON(ARM), 0, 8},
    {SMOOTH_UP,   0,      1.18F,   0,      0.049F, 0.054F, ON(ARM), 0, 0},
    {ALL,         0,      ELBOW_Y, 0,      0.044F, 0.046F, BETWEEN(ARM, FOREARM, 0.5F), 0, 0},
    {PLAIN_UP,    0,      1.01F,   0,      0.046F, 0.048F, BETWEEN(FOREARM, WRIST, 0.25F), 0, 0},
    {SMOOTH_UP,   0,      0.92F,   0,      0.035F, 0.039F, BETWEEN(FOREARM, WRIST, 0.7F), 0, 0},
    {ALL,         0,      0.845F,  0,      0.026F, 0.031F, BETWEEN(WRIST, HAND, 0.4F), 0, 0},
    {PLAIN_UP,    0,      0.79F,   0.003F, 0.025F, 0.045F, ON(HAND), 0, 0},
    {ALL,         0,      0.738F,  0,      0.02F,  0.048F, BETWEEN(HAND, FINGERS, 0.4F), 0, 0},
    {SMOOTH_UP,   0,      0.705F,   0,      0,      0,      ON(FINGERS), 0, 0},
    {PLAIN_ONLY, -0.004F, 0.675F,  0.002F, 0.014F, 0.038F, ON(FINGERS), 0, 0},
    {PLAIN_DOWN, -0.012F, 0.645F,  0.005F, 0,      0,      ON(FINGERS), 0, 0},
};

static const Section THUMB[] = {
    {ALL,       -0.004F, 0.815F, 0.014F, 0.018F, 0.018F, ON(HAND), 40, 0},
    {SMOOTH_UP, -0.013F, 0.778F, 0.05F,  0.015F, 0.015F, ON(HAND), 30, 0},
    {ALL,       -0.02F,  0.745F, 0.066F, 0.012F, 0.012F, ON(HAND), 15, 0},
    {ALL,       -0.023F, 0.728F, 0.069F, 0,      0,      ON(HAND), 15, 0},
};

static const Section FINGER[] = {
    {ALL,  0,      0.755F, 0, 0.014F, 0.012F, ON(HAND), 0, 0},
    {ALL,  0,      0.725F, 0, 0.013F, 0.012F, BETWEEN(HAND, FINGERS, 0.7F), 0, 0},
    {ALL, -0.003F, 0.688F, 0, 0.012F, 0.0115F, ON(FINGERS), 0, -14},
    {ALL, -0.016F, 0.655F, 0, 0.01F,  0.01F,  ON(FINGERS), 0, -28},
    {ALL, -0.021F, 0.646F, 0, 0,      0,      ON(FINGERS), 0, -28},
};
// clang-format on

Finish finish_for(float height_mm) {
  static const float TALLEST_MM[] = {13, 36, 90};
  Finish finish = FINISH_ROUGH;
  while (finish < FINISH_POLISHED && height_mm > TALLEST_MM[finish]) finish++;
  return finish;
}

Facets finish_facets(Finish finish, int plain_sides) {
  static const int TENTHS[] = {7, 10, 15, 24}, SPLITS[] = {1, 1, 2, 3};
  return (Facets){int_clamp(plain_sides * TENTHS[finish] / 10, 3, TUBE_MAX_SIDES), SPLITS[finish]};
}

// The sections of one member of the body.
typedef struct {
  const Section *sections;
  int count;
  float x; // of its line at rest
  int plain_sides;
} Member;

#define MEMBER(sections, x, plain_sides) ((Member){sections, COUNT_OF(sections), x, plain_sides})

// A blend of two turns would shrink the axis, and pinch a bent joint.
static vec3s carry_axis(const Bone *bones, const Section *section, vec3s axis, float length) {
  vec3s turned = glms_vec3_lerp(glms_mat3_mulv(bones[section->bone].turn, axis),
                                glms_mat3_mulv(bones[section->other].turn, axis), section->share);
  return glms_vec3_scale_as(turned, length);
}

static Hoop carry_section(const Skeleton *skeleton, Side side, const Section *section, float line_x) {
  const Bone *bones = skeleton->bones[side];
  vec3s centre = on_side(side, float3(line_x + section->x, section->y, section->z));
  vec3s across = section->roll != 0 ? float3_aim(TURN / 4, side_sign(side) * glm_rad(section->roll)) : AXIS_X;
  vec3s front = section->pitch != 0 ? float3_aim(0, glm_rad(section->pitch)) : AXIS_Z;
  return (Hoop){.centre = glms_vec3_lerp(bone_point(&bones[section->bone], centre),
                                         bone_point(&bones[section->other], centre), section->share),
                .side = carry_axis(bones, section, across, section->half_width),
                .front = carry_axis(bones, section, front, section->half_depth)};
}

static float section_gap(const Section *a, const Section *b) {
  float swell = (b->half_width + b->half_depth - a->half_width - a->half_depth) / 2;
  return glms_vec4_norm((vec4s){{b->x - a->x, b->y - a->y, b->z - a->z, swell}});
}

// The run counts every section, so that lines stay put when the finish changes.
static int member_hoops(const Skeleton *skeleton, Side side, Member member, Finish finish, Hoop *hoops) {
  int count = 0;
  float run = 0;
  for (int i = 0; i < member.count; i++) {
    run += section_gap(&member.sections[int_max(i - 1, 0)], &member.sections[i]);
    if (!(member.sections[i].finishes >> finish & 1)) continue;
    hoops[count] = carry_section(skeleton, side, &member.sections[i], member.x);
    hoops[count++].run = run;
  }
  return count;
}

static void build_member(Builder builder, const Skeleton *skeleton, Side side, Member member, Finish finish) {
  Hoop hoops[TUBE_MAX_HOOPS];
  int count = member_hoops(skeleton, side, member, finish, hoops);
  tube_skin(builder, hoops, count, finish_facets(finish, member.plain_sides));
}

static void build_skirt(Builder builder, const Skeleton *skeleton, Member skirt, Finish finish) {
  Hoop hoops[SIDE_COUNT][TUBE_MAX_HOOPS];
  int count = 0;
  for (Side side = LEFT; side < SIDE_COUNT; side++)
    count = member_hoops(skeleton, side, skirt, finish, hoops[side]);
  Facets facets = finish_facets(finish, skirt.plain_sides);
  tube_span(builder, hoops[LEFT], hoops[RIGHT], count - 1, facets);
  // Apart, so that the hem keeps its edge.
  tube_span(builder, hoops[LEFT] + count - 2, hoops[RIGHT] + count - 2, 2, (Facets){facets.sides, 1});
}

static void build_fingers(Builder builder, const Skeleton *skeleton, Side side) {
  static const float LENGTHS[] = {0.8F, 1, 1.05F, 0.95F}; // from the little finger to the first
  for (int finger = 0; finger < COUNT_OF(LENGTHS); finger++) {
    Section sections[COUNT_OF(FINGER)];
    for (int i = 0; i < COUNT_OF(FINGER); i++) {
      sections[i] = FINGER[i];
      sections[i].y = glm_lerp(FINGER[0].y, FINGER[i].y, LENGTHS[finger]);
      sections[i].z = ((float)finger - 1.5F) * (0.022F + 0.001F * (float)i);
    }
    build_member(builder, skeleton, side, MEMBER(sections, SHOULDER_X, 6), FINISH_PLAIN);
  }
}

void skin_build(Builder builder, const Skeleton *skeleton, bool gown, Finish finish) {
  Builder body = builder_new_part(builder);
  build_member(body, skeleton, LEFT, MEMBER(HEAD, 0, 12), finish);
  build_member(body, skeleton, LEFT, MEMBER(TRUNK, 0, 10), finish);
  build_skirt(builder_new_part(builder), skeleton, gown ? MEMBER(GOWN, HIP_X, 12) : MEMBER(TUNIC, HIP_X, 12),
              finish);
  for (Side side = LEFT; side < SIDE_COUNT; side++) {
    Member leg = MEMBER(LEG, HIP_X, 8);
    while (gown && leg.sections[1].y > GOWN[COUNT_OF(GOWN) - 2].y) leg.sections++, leg.count--;
    build_member(builder_new_part(builder), skeleton, side, leg, finish);
    build_member(body, skeleton, side, MEMBER(ARM, SHOULDER_X, 6), finish);
    if (finish >= FINISH_PLAIN) build_member(body, skeleton, side, MEMBER(THUMB, SHOULDER_X, 4), finish);
    if (finish >= FINISH_SMOOTH) build_fingers(body, skeleton, side);
  }
}
