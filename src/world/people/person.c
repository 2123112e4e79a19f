#include "world/people/person.h"

#include "mesh/shapes.h"
#include "world/people/loads.h"
#include "world/people/postures.h"

static const double WAKING_S = 1; // from holding still to full speed
static const double INSTANT_S = 1e-6;

// The role's own time after `since_s` of the film's.
static double woken(double since_s) {
  if (since_s <= 0) return 0;
  return since_s < WAKING_S ? since_s * since_s / (2 * WAKING_S) : since_s - WAKING_S / 2;
}

// One who waits in a loop waits again each time round, and must be back in place by then.
static Clock clock_of(const Role *role, double loop_s, double time_s) {
  if (!role->waits) return (Clock){time_s - role->start_s, loop_s};
  if (loop_s <= 0) return (Clock){woken(time_s - role->start_s), 0};
  double start_s = fmax(role->start_s, 0), within_s = time_s - loop_s * floor(time_s / loop_s);
  return (Clock){woken(within_s - start_s), fmax(woken(loop_s - start_s), INSTANT_S)};
}

static bool walks(Activity activity) { return activity >= ACTIVITY_WALK && activity <= ACTIVITY_STROLL; }

Person person_create(Role role, double loop_s) {
  if (role.activity > ACTIVITY_DESCEND) role.load = LOAD_NONE;
  if (role.activity != ACTIVITY_CLIMB && role.activity != ACTIVITY_DESCEND) role.steps = (Steps){0};
  if (role.activity != ACTIVITY_STROLL) role.partner_m = 0;
  Person person = {.role = role, .loop_s = loop_s};
  if (walks(role.activity)) person.route = route_create(&role, clock_of(&role, loop_s, 0).lap_s);
  // Stopped by a loop too short to walk in, a figure in mid-stride would look frozen.
  if (role.activity == ACTIVITY_WALK && role.ahead_m + role.behind_m > 0 && !role.waits && loop_s > 0 &&
      person.route.steps_per_s == 0)
    person.role.activity = ACTIVITY_STAND;
  return person;
}

void person_destroy(Person *person) { route_destroy(&person->route); }

static mat3s role_frame(const Role *role) {
  return float3_frame(int3_to_float(direction_step(role->up)), role->facing);
}

Whereabouts person_whereabouts(const Person *person, double time_s) {
  const Role *role = &person->role;
  if (!walks(role->activity)) return (Whereabouts){role->at, role->activity};
  float phase = route_phase(&person->route, clock_of(role, person->loop_s, time_s).time_s);
  Passage passage = gait_passage(&person->route, phase);
  Activity activity = role->activity;
  if (cosf(passage.yaw) < 0 && activity == ACTIVITY_CLIMB)
    activity = ACTIVITY_DESCEND;
  else if (cosf(passage.yaw) < 0 && activity == ACTIVITY_DESCEND)
    activity = ACTIVITY_CLIMB;
  return (Whereabouts){glms_vec3_add(role->at, glms_mat3_mulv(role_frame(role), passage.ground)), activity};
}

// Gives the builder of the figure's own frame.
static Builder pose(Skeleton *skeleton, const Person *person, double time_s, Builder builder) {
  const Role *role = &person->role;
  Clock clock = clock_of(role, person->loop_s, time_s);
  if (walks(role->activity))
    posture_walking(skeleton, role, &person->route, clock.time_s);
  else
    posture_at_rest(skeleton, role, clock);
  return builder_scaled(builder_turned(builder_at(builder, role->at), role_frame(role)),
                        role->height_m / PERSON_HEIGHT_M);
}

void person_build(const Person *person, double time_s, float height_mm, Builder builder) {
  const Role *role = &person->role;
  Skeleton skeleton;
  Finish finish = finish_for(height_mm);
  builder = pose(&skeleton, person, time_s, builder);
  builder.shade += role->shade;
  skin_build(builder_in(builder, MATERIAL_SKIN), &skeleton, role->gown, finish);
  load_build(builder, &skeleton, role->load, finish);
  if (role->activity == ACTIVITY_READ) load_build_book(builder, &skeleton);
}

void person_build_shadow(const Person *person, double time_s, Builder builder) {
  const float radius_m = 0.21F, gone_by_m = 0.3F, lift_m = 0.002F;
  // On a flight a patch would overhang the treads.
  if (person->role.activity == ACTIVITY_CLIMB || person->role.activity == ACTIVITY_DESCEND) return;
  Skeleton skeleton;
  builder = builder_in(pose(&skeleton, person, time_s, builder), MATERIAL_SHADOW);
  builder.shade = 0.24F;
  for (Side side = LEFT; side < SIDE_COUNT; side++) {
    vec3s sole = bone_point(&skeleton.bones[side][BONE_FOOT], on_side(side, float3(HIP_X, 0, BALL_Z / 2))),
          rim[10];
    float radius = radius_m * (1 - sole.y / gone_by_m);
    for (int i = 0; i < COUNT_OF(rim); i++)
      rim[i] = float3_along(float3(sole.x, lift_m, sole.z),
                            float3_aim(TURN * (float)i / (float)COUNT_OF(rim), 0), radius);
    if (radius > 0) shape_face(builder, rim, COUNT_OF(rim));
  }
}
