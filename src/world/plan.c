#include "world/plan.h"

#include "world/chance.h"
#include "world/features/features.h"
#include "world/handbuilt/hall.h"
#include "world/stages.h"

const char *const CHARACTER_NAMES[CHARACTER_COUNT] = {"stair_hall", "cloister", "garden_court",
                                                      "towers",     "vaults",   "void"};

static const int CHARACTER_PERCENTS[CHARACTER_COUNT] = {30, 15, 15, 15, 20, 5};

typedef struct {
  void (*define)(Yard *yard);
  int tries;                   // sites, for each one wanted
  int tenths[CHARACTER_COUNT]; // how many a hall of each character wants
} Recipe;

// clang-format off
static const Recipe RECIPES[KIND_COUNT] = {
    //                                                 stairs cloister garden towers vaults void
    [KIND_TERRACE]       = {feature_terrace,       40, {15,   10,      22,    10,    12,    3}},
    [KIND_VAULT]         = {feature_vault,         40, { 5,    4,       4,     4,    24,    0}},
    [KIND_CLOISTER]      = {feature_cloister,      80, { 2,   25,       6,     0,     2,    0}},
    [KIND_TOWER]         = {feature_tower,         60, { 5,    4,       5,    30,     5,    3}},
    [KIND_BRIDGE]        = {feature_bridge,       150, {10,   10,      10,    20,    14,   10}},
    [KIND_GALLERY]       = {feature_gallery,       30, { 8,   10,       6,     6,     6,    5}},
    [KIND_CORNER_STAIR]  = {feature_corner_stair, 250, {15,   12,      12,    10,    12,   10}},
    [KIND_FLYING_STAIR]  = {feature_flying_stair, 250, {45,   36,      32,    36,    36,   20}},
    [KIND_ARCH_STAIR]    = {feature_arch_stair,   250, {15,   10,      10,    10,    15,    5}},
    [KIND_LANDING_STAIR] = {feature_landing_stair,200, {15,    8,       6,     8,     8,    0}},
    [KIND_SPIRAL_STAIR]  = {feature_spiral_stair, 150, { 4,    3,       3,     8,     2,    0}},
    [KIND_BALCONY]       = {feature_balcony,       80, {20,   20,      20,    25,    20,   10}},
    [KIND_COLUMN]        = {feature_column,        30, { 8,   25,      10,     8,    15,    5}},
    [KIND_GARDEN]        = {feature_garden,        60, { 4,    8,      30,     5,     4,    3}},
    [KIND_DOOR]          = {feature_door,          40, {30,   30,      30,    35,    35,   20}},
    [KIND_WINDOW]        = {feature_window,        40, {35,   35,      30,    50,    45,   15}},
    [KIND_TABLE]         = {feature_table,        100, { 1,    4,      10,     1,     1,    0}},
    [KIND_BENCH]         = {feature_bench,         20, { 8,   15,      15,     6,     8,    3}},
    [KIND_STATUE]        = {feature_statue,        20, { 2,    5,       5,     2,     3,    3}},
    [KIND_URN]           = {feature_urn,           20, { 7,    8,      15,     5,     5,    3}},
};
// clang-format on

// Kinds within a stage take turns, so that none is left only the scraps. Ornaments come last, and move
// nothing.
static const Kind STAGE_ENDS[] = {KIND_BALCONY, KIND_COLUMN, KIND_TABLE, KIND_COUNT};

static Box bounds_since(const Plan *plan, Mark mark) {
  Box bounds = plan->elements.items[mark.elements].box;
  for (int i = mark.elements; i < plan->elements.count; i++)
    bounds = box_union(bounds, plan->elements.items[i].box);
  return bounds;
}

static void place(Yard *yard, Kind kind) {
  Plan *plan = yard->plan;
  Mark mark = yard_mark(yard);
  yard->feature = plan->features.count;
  for (int tried = 0; tried < RECIPES[kind].tries; tried++) {
    yard->arrives_at = -1;
    RECIPES[kind].define(yard);
    if (!yard_keep(yard, mark)) continue;
    yard_settle(yard);
    if (yard->arrives_at >= 0) yard->decks.items[yard->arrives_at].arrivals++;
    array_push(&plan->features,
               (Feature){kind, orientation_from(yard->up, yard->front), bounds_since(plan, mark)});
    return;
  }
}

static void place_stage(Yard *yard, const World *world, Kind first, Kind end) {
  Dice dice[KIND_COUNT];
  int wanted[KIND_COUNT], most = 0;
  for (Kind kind = first; kind < end; kind++) {
    dice[kind] = chance_dice(world, yard->plan->at, CHANCE_FEATURE, (int)kind);
    double mean = RECIPES[kind].tenths[yard->plan->character] * world->density * world->weights[kind] / 10;
    wanted[kind] = (int)(mean + dice_float(&dice[kind], 0, 1));
    most = int_max(most, wanted[kind]);
  }
  for (int round = 0; round < most; round++)
    for (Kind kind = first; kind < end; kind++) {
      if (round >= wanted[kind]) continue;
      yard->dice = (Dice){.key = dice_bits(&dice[kind])};
      place(yard, kind);
    }
}

static Character choose_character(const World *world, Int3 at) {
  Dice dice = chance_dice(world, at, CHANCE_CHARACTER, 0);
  Character character = 0;
  for (int roll = dice_int(&dice, 0, 99); (roll -= CHARACTER_PERCENTS[character]) >= 0;) character++;
  return character;
}

static void furnish(Yard *yard, const World *world) {
  Kind first = 0;
  for (int stage = 0; stage < COUNT_OF(STAGE_ENDS); first = STAGE_ENDS[stage++]) {
    if (first == KIND_COLUMN) trim_lay(yard);
    place_stage(yard, world, first, STAGE_ENDS[stage]);
  }
  yard->dice = chance_dice(world, yard->plan->at, CHANCE_SPOTS, 0);
  spots_find(yard);
}

static void take_out_omitted(Plan *plan, const World *world) {
  array_each (claim, &plan->claims) {
    if (!claim_is_body(claim->role) || !plan_omits(world, plan, claim->feature)) continue;
    voxels_remove(&plan->stone, claim->box);
    voxels_remove(&plan->solid, claim->box);
  }
}

Plan *plan_create(const World *world, Int3 at) {
  Plan *plan = memory_new(1, sizeof *plan);
  plan->at = at;
  if (!world_has_hall(world, at)) {
    for (Direction side = 0; side < DIRECTION_COUNT; side++) plan->walls[side] = wall_absent(side);
    return plan;
  }
  plan->character = choose_character(world, at);
  Yard *yard = memory_new(1, sizeof *yard);
  yard->plan = plan;
  shell_lay(yard, world);
  const HandHall *by_hand = hand_hall_find(world, at);
  if (!by_hand) furnish(yard, world);
  plan->stone = yard->sets[SET_STONE];
  plan->solid = yard->sets[SET_SOLID];
  array_free(&yard->decks);
  free(yard);
  if (by_hand) hand_hall_plan(world, by_hand, plan);
  if (world->omit.count) take_out_omitted(plan, world);
  return plan;
}

void plan_destroy(Plan *plan) {
  if (!plan) return;
  array_free(&plan->features);
  array_free(&plan->elements);
  array_free(&plan->claims);
  array_free(&plan->flights);
  array_free(&plan->spots);
  array_free(&plan->roles);
  free(plan);
}

int plan_owner(const Plan *plan, Int3 voxel) {
  array_each (claim, &plan->claims) {
    if (claim_is_body(claim->role) && box_holds(claim->box, box_of(voxel.x, voxel.y, voxel.z, 1, 1, 1)))
      return claim->feature;
  }
  return NO_FEATURE;
}

int plan_portals(const Plan *plan, Direction side, vec3s boxes[PLAN_PORTAL_LIMIT][2]) {
  const Wall *wall = &plan->walls[side];
  for (int i = 0; i < wall->opening_count; i++) {
    Box face = box_beside(wall->openings[i].box, side, 0);
    boxes[i][0] = voxels_to_metres(face.low);
    boxes[i][1] = voxels_to_metres(face.high);
  }
  return wall->opening_count;
}

static uint64_t hash_voxels(uint64_t hash, const Voxels *voxels) {
  for (int z = 0; z < HALL_VOXELS; z++)
    for (int y = 0; y < HALL_VOXELS; y++) hash = hash_add(hash, voxels->rows[z][y]);
  return hash;
}

uint64_t plan_hash(const Plan *plan) {
  uint64_t hash = hash_voxels(hash_voxels(hash_int3(0, plan->at), &plan->stone), &plan->solid);
  for (Direction side = 0; side < DIRECTION_COUNT; side++) hash = hash_add(hash, plan->walls[side].style);
  array_each (feature, &plan->features) {
    hash = hash_add(hash_add(hash, feature->kind), (uint64_t)feature->orientation);
    hash = hash_int3(hash_int3(hash, feature->box.low), feature->box.high);
  }
  return hash;
}
