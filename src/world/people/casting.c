#include "world/people/casting.h"

#include "base/float3.h"
#include "world/chance.h"
#include "world/masonry/masonry.h"
#include "world/ornaments/ornaments.h"

// That a place is in use, at the usual density.
static const double FLIGHT_CHANCE = 0.95;
static const double SPOT_CHANCES[] = {
    [SPOT_STAND] = 0.2, [SPOT_WALK] = 0.7, [SPOT_LEAN] = 0.55, [SPOT_SEAT] = 0.55, [SPOT_TABLE] = 0.9};

// At each end of a flight, to leave room to turn clear of the newels.
enum { SPARE_TREADS = 3 };

static const float LANE_M = 0.385F; // from the middle of a flight: clear of its rails, and of the other lane
static const float HEADROOM_M = 1.95F;
static const float BODY_REACH_M = 0.43F, LOAD_REACH_M = 0.74F; // from the hips, in plan, at any moment

typedef struct {
  vec3s corners[2];
} Claim;

// A hall's people so far and the space that they move through, with those of the place in hand last.
typedef struct {
  const Plan *plan;
  Cast *cast;
  ARRAY(Claim) claims;
  Dice dice;
  int feature;
} Stage;

static vec3s axis_of(Direction direction) { return int3_to_float(direction_step(direction)); }

static vec3s left_of(const Role *role) { return glms_vec3_cross(axis_of(role->up), role->facing); }

static float reach_of(const Role *role) {
  return role->load || role->partner_m != 0 ? LOAD_REACH_M : BODY_REACH_M;
}

// The space over the ground between two points.
static void claim(Stage *stage, const Role *role, vec3s from, vec3s to) {
  vec3s up = axis_of(role->up), head = glms_vec3_scale(up, HEADROOM_M);
  vec3s margin = glms_vec3_scale(glms_vec3_sub(glms_vec3_one(), glms_vec3_abs(up)), reach_of(role));
  vec3s low = glms_vec3_add(glms_vec3_minv(from, to), glms_vec3_minv(head, glms_vec3_zero()));
  vec3s high = glms_vec3_add(glms_vec3_maxv(from, to), glms_vec3_maxv(head, glms_vec3_zero()));
  array_push(&stage->claims, (Claim){{glms_vec3_sub(low, margin), glms_vec3_add(high, margin)}});
}

static void admit(Stage *stage, Role role) {
  array_push(stage->cast, (Casting){role, stage->feature});
  float slope = role.activity == ACTIVITY_CLIMB ? 1 : role.activity == ACTIVITY_DESCEND ? -1 : 0;
  float length_m = role.behind_m + role.ahead_m;
  vec3s onward = float3_along(role.facing, axis_of(role.up), slope);
  vec3s from =
      float3_along(float3_along(role.at, left_of(&role), role.partner_m / 2), onward, -role.behind_m);
  int parts =
      slope != 0 ? (int)ceilf(length_m / (2 * STEP_M)) : 1; // one box would enclose too much of a slope
  for (int i = 0; i < parts; i++) {
    vec3s to = float3_along(from, onward, length_m / (float)parts);
    claim(stage, &role, from, to);
    from = to;
  }
}

static Role somebody(Stage *stage, Activity activity, vec3s at, Direction up, vec3s facing) {
  Role role = {.activity = activity, .at = at, .up = up, .facing = facing};
  role.gown = dice_percent(&stage->dice, activity == ACTIVITY_CLIMB || activity == ACTIVITY_DESCEND ? 0 : 25);
  role.height_m = PERSON_HEIGHT_M * dice_float(&stage->dice, 0.98F, 1.05F) * (role.gown ? 0.95F : 1);
  role.manner = (unsigned)dice_bits(&stage->dice);
  return role;
}

static Load some_load(Stage *stage) { return (Load)dice_int(&stage->dice, LOAD_SACK, LOAD_TRAY); }

// Gives a climber any handrail of their own people's that runs beside them all the way.
static void find_handrail(const Plan *plan, Role *role, Flight flight) {
  const float arm_m = 0.55F;
  array_each (rail, &plan->elements) {
    if (rail->type != ELEMENT_STAIR_RAIL || rail->style == RAILING_POSTS ||
        rail->orientation != orientation_from(flight.up, direction_opposite(flight.ahead)))
      continue;
    // In the rail's frame it descends towards +Z, from the top of its box to the bottom.
    vec3s size = voxels_to_metres(box_size(rail->box, rail->orientation));
    vec3s at =
        glms_mat3_mulv(glms_mat3_transpose(orientation_matrix(rail->orientation)),
                       glms_vec3_sub(role->at, voxels_to_metres(box_origin(rail->box, rail->orientation))));
    bool down = role->activity == ACTIVITY_DESCEND;
    float aside_m = (rail->flags & ELEMENT_MIRRORED ? size.x - RAIL_INSET_M : RAIL_INSET_M) - at.x;
    if (fabsf(aside_m) > arm_m || fabsf(at.y + at.z - size.y) > STEP_M ||
        at.z < (down ? role->behind_m : role->ahead_m) ||
        size.z - at.z < (down ? role->ahead_m : role->behind_m))
      continue;
    role->rail_m = down ? aside_m : -aside_m;
    role->support_m = STAIR_RAIL_M;
  }
}

// Astride the given riser, `left_m` to the left of the flight's middle as one looks up it.
static Role climber(Stage *stage, Flight flight, bool upward, int riser, float left_m, Load load) {
  vec3s foot = steps_to_metres(flight.foot), up = axis_of(flight.up), ahead = axis_of(flight.ahead);
  vec3s at = float3_along(foot, glms_vec3_add(up, ahead), (float)riser * STEP_M);
  at = float3_along(float3_along(at, up, STEP_M / 2), glms_vec3_cross(up, ahead), left_m);
  Role role = somebody(stage, upward ? ACTIVITY_CLIMB : ACTIVITY_DESCEND, at, flight.up,
                       upward ? ahead : glms_vec3_negate(ahead));
  float below_m = (float)(riser - SPARE_TREADS) * STEP_M;
  float above_m = (float)(flight.steps - SPARE_TREADS - riser) * STEP_M;
  role.load = load;
  role.steps = (Steps){foot, flight.steps, STEP_M, STEP_M};
  role.ahead_m = upward ? above_m : below_m;
  role.behind_m = upward ? below_m : above_m;
  find_handrail(stage->plan, &role, flight);
  return role;
}

static int some_riser(Stage *stage, Flight flight) {
  return dice_int(&stage->dice, SPARE_TREADS + 2, flight.steps - SPARE_TREADS - 2);
}

static void cast_flight(Stage *stage, Flight flight) {
  enum { SHORTEST = 2 * SPARE_TREADS + 4, LONG = 16, WIDE = 8 }; // steps
  if (flight.steps < SHORTEST || flight.width < WIDE) return;
  if (dice_percent(&stage->dice, 50)) flight = flight_other_way(flight);
  bool upward = dice_percent(&stage->dice, 55);
  float lane_m = dice_percent(&stage->dice, 50) ? LANE_M : -LANE_M;
  int company = dice_int(&stage->dice, 0, 99);
  Load load = company >= 60 ? some_load(stage) : LOAD_NONE;
  int riser = some_riser(stage, flight);
  Role first = climber(stage, flight, upward, riser, load ? 0 : lane_m, load);
  admit(stage, first);

  // The other people's left is the first's right.
  if (company < 22) {
    Role abreast = climber(stage, flight_other_way(flight), !upward, flight.steps - riser, lane_m, LOAD_NONE);
    abreast.manner = first.manner; // and so the same pace
    admit(stage, abreast);
  } else if (!load && flight.steps >= LONG) {
    admit(stage, climber(stage, flight_other_way(flight), upward, some_riser(stage, flight), lane_m, load));
  }
}

static void cast_couple(Stage *stage, Role first) {
  first.activity = ACTIVITY_STROLL;
  first.load = LOAD_NONE;
  first.partner_m = dice_percent(&stage->dice, 50) ? COUPLE_APART_M : -COUPLE_APART_M;
  first.at = float3_along(first.at, left_of(&first), -first.partner_m / 2);
  first.gown = false;
  first.height_m = PERSON_HEIGHT_M;
  Role second = first;
  second.at = float3_along(first.at, left_of(&first), first.partner_m);
  second.partner_m = -first.partner_m;
  second.gown = true;
  second.height_m = 0.95F * PERSON_HEIGHT_M;
  admit(stage, first);
  admit(stage, second);
}

static void cast_walk(Stage *stage, Spot spot) {
  const float least_m = 0.5F; // on either side of the start
  float length_m = (float)spot.length * STEP_M - 2 * LOAD_REACH_M;
  if (length_m < 2 * least_m) return;
  float along_m = dice_float(&stage->dice, least_m, length_m - least_m);
  bool back = dice_percent(&stage->dice, 50);
  Role role = somebody(stage, ACTIVITY_WALK,
                       float3_along(steps_to_metres(spot.at), axis_of(spot.facing), LOAD_REACH_M + along_m),
                       spot.up, axis_of(back ? direction_opposite(spot.facing) : spot.facing));
  role.behind_m = back ? length_m - along_m : along_m;
  role.ahead_m = length_m - role.behind_m;
  if (dice_percent(&stage->dice, 45)) role.load = some_load(stage);
  if (dice_percent(&stage->dice, 30))
    cast_couple(stage, role);
  else
    admit(stage, role);
}

static void cast_table(Stage *stage, Spot spot) {
  mat3s frame = orientation_matrix(orientation_from(spot.up, spot.facing));
  int empty = dice_int(&stage->dice, 1, TABLE_CHAIRS); // or none is
  for (int i = 0; i < TABLE_CHAIRS; i++) {
    Chair chair = ornament_table_chair(i);
    vec3s at = glms_vec3_add(steps_to_metres(spot.at), glms_mat3_mulv(frame, chair.at));
    if (i != empty)
      admit(stage, somebody(stage, ACTIVITY_DINE, at, spot.up, glms_mat3_mulv(frame, chair.facing)));
  }
}

static void cast_spot(Stage *stage, Spot spot) {
  Role role = somebody(stage, ACTIVITY_STAND, steps_to_metres(spot.at), spot.up, axis_of(spot.facing));
  switch (spot.kind) {
  case SPOT_WALK:
    cast_walk(stage, spot);
    return;
  case SPOT_TABLE:
    cast_table(stage, spot);
    return;
  case SPOT_LEAN:
    role.activity = ACTIVITY_LEAN;
    break;
  case SPOT_SEAT:
    role.activity = dice_percent(&stage->dice, 55) ? ACTIVITY_READ : ACTIVITY_SIT;
    break;
  case SPOT_STAND:
    role.facing = glms_vec3_rotate(role.facing, dice_float(&stage->dice, -0.7F, 0.7F), axis_of(spot.up));
    break;
  }
  admit(stage, role);
}

static bool claims_clash(const Stage *stage, int settled) {
  for (int own = settled; own < stage->claims.count; own++)
    for (int other = 0; other < settled; other++)
      if (glms_aabb_aabb(stage->claims.items[own].corners, stage->claims.items[other].corners)) return true;
  return false;
}

void cast_hall(const World *world, const Plan *plan, Cast *cast) {
  Stage stage = {.plan = plan, .cast = cast};
  for (int place = 0; place < plan->flights.count + plan->spots.count; place++) {
    const Flight *flight = place < plan->flights.count ? &plan->flights.items[place] : NULL;
    const Spot *spot = flight ? NULL : &plan->spots.items[place - plan->flights.count];
    stage.dice = chance_dice(world, plan->at, flight ? CHANCE_FLIGHT_PEOPLE : CHANCE_SPOT_PEOPLE,
                             flight ? place : place - plan->flights.count);
    stage.feature = flight ? flight->feature : spot->feature;
    double chance = flight ? FLIGHT_CHANCE : SPOT_CHANCES[spot->kind];
    if (dice_float(&stage.dice, 0, 1) >= chance * world->inhabitants) continue;

    int people = cast->count, claims = stage.claims.count;
    if (flight)
      cast_flight(&stage, *flight);
    else
      cast_spot(&stage, *spot);
    if (claims_clash(&stage, claims)) cast->count = people, stage.claims.count = claims;
  }
  array_free(&stage.claims);
}
