#include "world/crowd.h"

#include "base/float3.h"
#include "world/people/casting.h"
#include "world/people/person.h"

typedef struct {
  Person person;
  Id id;
  int feature;
} Member;

struct Crowd {
  ARRAY(Member) members;
};

Crowd *crowd_create(const World *world, const Plan *plan, double loop_s) {
  Cast cast = {0};
  array_each (role, &plan->roles) array_push(&cast, (Casting){*role, NO_FEATURE});
  if (cast.count == 0) cast_hall(world, plan, &cast);

  Crowd *crowd = memory_new(1, sizeof *crowd);
  for (int i = 0; i < cast.count; i++) {
    Id id = {.hall = plan->at, .person = true, .index = i};
    Casting casting = cast.items[i];
    if (!world_omits(world, id) && !plan_omits(world, plan, casting.feature))
      array_push(&crowd->members, (Member){person_create(casting.role, loop_s), id, casting.feature});
  }
  array_free(&cast);
  return crowd;
}

void crowd_destroy(Crowd *crowd) {
  if (!crowd) return;
  array_each (member, &crowd->members) person_destroy(&member->person);
  array_free(&crowd->members);
  free(crowd);
}

int crowd_count(const Crowd *crowd) { return crowd->members.count; }

Inhabitant crowd_describe(const Crowd *crowd, int person, double time_s) {
  const Member *member = &crowd->members.items[person];
  const Role *role = &member->person.role;
  Whereabouts now = person_whereabouts(&member->person, time_s);
  return (Inhabitant){.id = member->id,
                      .feature = member->feature,
                      .activity = now.activity,
                      .load = role->load,
                      .up = role->up,
                      .position = now.position,
                      .height_m = role->height_m};
}

vec4s crowd_bounds(const Crowd *crowd, int person, double time_s) {
  const float middle = 0.46F, radius = 0.62F; // of the height; on steps a foot is well below the hips' ground
  Inhabitant who = crowd_describe(crowd, person, time_s);
  return glms_vec4(float3_along(who.position, int3_to_float(direction_step(who.up)), middle * who.height_m),
                   radius * who.height_m);
}

vec4s crowd_range(const Crowd *crowd, int person) {
  const Role *role = &crowd->members.items[person].person.role;
  const float climb = 1.5F; // a flight is this much longer than its plan
  return glms_vec4(role->at,
                   climb * (fmaxf(role->ahead_m, role->behind_m) + fabsf(role->partner_m) + role->height_m));
}

void crowd_build(const Crowd *crowd, int person, double time_s, float height_mm, Builder builder) {
  const Member *member = &crowd->members.items[person];
  builder_piece(builder, member->id.index, 0);
  person_build(&member->person, time_s, height_mm, builder);
}

void crowd_build_shadow(const Crowd *crowd, int person, double time_s, Builder builder) {
  person_build_shadow(&crowd->members.items[person].person, time_s, builder);
}
