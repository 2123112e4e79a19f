// One person in a role, as a pure function of time.
#pragma once

#include "mesh/mesh.h"
#include "world/people/route.h"

typedef struct {
  Role role;
  double loop_s;
  Route route; // empty for those who stay where they are
} Person;

// With `loop_s` above 0, all motion repeats after that time.
Person person_create(Role role, double loop_s);
void person_destroy(Person *person);

typedef struct {
  vec3s position; // on the ground below the hips, in the hall's metres
  Activity activity;
} Whereabouts;

Whereabouts person_whereabouts(const Person *person, double time_s);

// Adds them in the hall's metres, as finely as befits their height on the sheet.
void person_build(const Person *person, double time_s, float height_mm, Builder builder);

// The dark patches under the feet, without which a figure seems to hover.
void person_build_shadow(const Person *person, double time_s, Builder builder);
